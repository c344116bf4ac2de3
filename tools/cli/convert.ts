import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { Batch, type FileProblem } from "../../src/convert/batch.ts";
import type { Documents } from "../../src/convert/documents.ts";
import { problemText } from "../../src/convert/wording.ts";
import { causeOf } from "../shared/error-code.ts";
import { UserError } from "../shared/user-error.ts";
import { type Command, typedPath } from "./command.ts";
import { checkDestination, writeBundle } from "./convert-bundle.ts";
import { inEnglish, reportOf } from "./convert-report.ts";
import { documentsInFile } from "./convert-sources.ts";
import { documentsInDatabase, documentsInWorld, isDatabase, isWorld, worldAround } from "./convert-world.ts";

const SOURCE_FILE = /\.(?:json|ya?ml|db)$/i;

interface Input {
  readonly name: string;
  readonly read: () => Promise<Documents>;
  /** A database, which the import window cannot read. */
  readonly isClosed?: boolean;
}

function isFolder(name: string): boolean {
  return name !== "-" && existsSync(typedPath(name)) && statSync(typedPath(name)).isDirectory();
}

function unreadable(name: string, cause: string): Input {
  return { name, read: () => Promise.reject(new UserError(cause)) };
}

/** Any other folder stands for the sources in it, in the order of their paths. */
async function inputsOf(name: string): Promise<Input[]> {
  if (basename(name) === "world.json" && isDatabase(join(typedPath(dirname(name)), "data/actors")))
    return inputsOf(dirname(name));
  if (!isFolder(name)) return [{ name, read: () => documentsInFile(name) }];
  const folder = typedPath(name);
  if (isWorld(folder)) return [{ name, read: () => documentsInWorld(folder), isClosed: true }];
  if (isDatabase(folder)) return [{ name, read: () => documentsInDatabase(folder), isClosed: true }];
  const paths = await readdir(folder, { recursive: true }).catch((error: unknown) => causeOf(error));
  if (typeof paths === "string") return [unreadable(name, paths)];
  const files = paths.filter((path) => SOURCE_FILE.test(path)).sort();
  if (!files.length) return [unreadable(name, "it is no world, and holds no JSON or YAML file")];
  return files.map((path) => ({ name: join(name, path), read: () => documentsInFile(join(name, path)) }));
}

/** Gives how many could not be read at all. */
async function readInto(batch: Batch, inputs: readonly Input[]): Promise<number> {
  let unread = 0;
  for (const { name, read } of inputs) {
    const documents = await read().catch((error: unknown) => {
      console.error(`Cannot read ${name}: ${causeOf(error)}.`);
      unread++;
    });
    if (documents && !batch.add(name, documents))
      throw new UserError(batch.problems.map((problem) => problemText(inEnglish, problem)).join("\n"));
  }
  return unread;
}

async function convert(args: string[], reports: object[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { out: { type: "string" } }, allowPositionals: true });
  if (!positionals.length) throw new UserError("Give one or more FILEs of exported actors, or a world's folder.");
  const inputs = (await Promise.all(positionals.map(inputsOf))).flat();
  const closed = inputs.filter(({ isClosed }) => isClosed).map(({ name }) => name);
  const out = values.out ?? (closed[0] === undefined ? undefined : `${basename(typedPath(closed[0]))}-actors.json`);
  const untouched = closed.map(typedPath).map((folder) => worldAround(folder) ?? folder);
  if (out !== undefined) await checkDestination(typedPath(out), untouched);

  const batch = new Batch();
  const unread = await readInto(batch, inputs);
  const converted = batch.sources.flatMap((source) => {
    const conversion = batch.convert(source);
    return conversion ? { source, conversion } : [];
  });
  reports.push(...converted.map(({ conversion }) => reportOf(conversion)));
  for (const problem of batch.problems) console.error(problemText(inEnglish, problem));
  if (batch.others) console.error(inEnglish("Convert.others", { count: batch.others }));
  if (!converted.length && !unread && !batch.problems.length) console.error(inEnglish("Convert.none"));
  if (converted.length && out !== undefined) {
    await writeBundle(
      typedPath(out),
      converted.map(({ source }) => source),
      batch,
    );
    console.error(`Wrote ${typedPath(out)}. Drop it on the import window.`);
  }
  // A world's wagons and chests are named, but nobody gave them by mistake.
  const isFault = ({ code, file }: FileProblem): boolean => code !== "otherType" || !closed.includes(file);
  return unread || !converted.length || batch.problems.some(isFault) ? 1 : 0;
}

/** Whatever goes wrong, a script that reads the output finds one list. */
export const run: Command = async (args) => {
  const reports: object[] = [];
  try {
    return await convert(args, reports);
  } finally {
    console.log(JSON.stringify(reports, null, 2));
  }
};
