/** The one file that the import window takes: the old actors as they were, with their folders. */
import { existsSync, statSync } from "node:fs";
import { readFile, realpath, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { type Batch, sizeProblem, type Source } from "../../src/convert/batch.ts";
import { MOST_FILE_MEGABYTES } from "../../src/convert/model/limits.ts";
import { UserError } from "../shared/user-error.ts";

const OPENING = '{"writtenBy":"what-price-glory convert",';

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Throws unless the file is outside every folder that is read, and is new or one that this command wrote. */
export async function checkDestination(file: string, folders: readonly string[]): Promise<void> {
  const isThere = existsSync(file);
  const real = isThere ? await realpath(file) : join(await realpath(dirname(file)), basename(file));
  for (const folder of folders)
    if (isWithin(await realpath(folder), real))
      throw new UserError(`${file} is inside ${folder}, which is never written to. Name another file with --out.`);
  if (isThere && !(statSync(file).isFile() && (await readFile(file, "utf8")).startsWith(OPENING)))
    throw new UserError(`${file} is there already, and this command did not write it. Name another file with --out.`);
}

export async function writeBundle(file: string, sources: readonly Source[], { folders }: Batch): Promise<void> {
  const contents = {
    actors: sources.map(({ actor }) => actor.value),
    folders: [...folders.values()].map(({ value }) => value),
  };
  const text = OPENING + JSON.stringify(contents).slice(1);
  if (sizeProblem(Buffer.byteLength(text)))
    throw new UserError(
      `${file} was not written: it would be over the limit of ${MOST_FILE_MEGABYTES} MB. Bring the actors over in parts.`,
    );
  await writeFile(file, text);
}
