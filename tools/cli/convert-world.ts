/** Another world's actors. Opening a LevelDB writes to it, so only a copy is ever opened. */
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Documents, documentsIn } from "../../src/convert/documents.ts";
import { UserError } from "../shared/user-error.ts";
import { documentsInFile } from "./convert-sources.ts";

/** The lock is left, since a running Foundry holds it. */
const DATABASE_FILE = /^(?:CURRENT|MANIFEST-\d+|\d+\.(?:ldb|sst|log))$/;

export function isDatabase(folder: string): boolean {
  return existsSync(join(folder, "CURRENT"));
}

export function isWorld(folder: string): boolean {
  return ["world.json", "data/actors", "data/actors.db"].some((path) => existsSync(join(folder, path)));
}

/** The world that a database belongs to, if it is in one. */
export function worldAround(folder: string): string | null {
  if (existsSync(join(folder, "world.json"))) return folder;
  return dirname(folder) === folder ? null : worldAround(dirname(folder));
}

export async function documentsInDatabase(folder: string): Promise<Documents> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(join(tmpdir(), "what-price-glory-convert-"));
  const documents: unknown[] = [];
  const transformEntry = (entry: object): Promise<false> => {
    documents.push(entry);
    return Promise.resolve(false);
  };
  try {
    const copy = join(scratch, "copy");
    await mkdir(copy);
    // By their contents, so that a link does not lead back to the original and a read-only file's copy is not so.
    for (const name of await readdir(folder))
      if (DATABASE_FILE.test(name)) await writeFile(join(copy, name), await readFile(join(folder, name)));
    await extractPack(copy, join(scratch, "unused"), { transformEntry }).catch((error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new UserError(`Foundry's CLI cannot read its database (${cause}). Shut Foundry down, and try again`);
    });
    return documentsIn(documents);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Before Foundry 11, a collection was one file. */
async function collectionIn(world: string, name: string): Promise<Documents | null> {
  const path = join(world, "data", name);
  if (isDatabase(path)) return documentsInDatabase(path);
  return existsSync(`${path}.db`) ? documentsInFile(`${path}.db`) : null;
}

export async function documentsInWorld(world: string): Promise<Documents> {
  const actors = await collectionIn(world, "actors");
  if (!actors) throw new UserError("it has no database of actors in data/actors");
  // The actors matter more than their filing, so they still come if the folders cannot be read.
  const filing = await collectionIn(world, "folders").catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    console.error(`${world}: its folders are left behind: ${error.message}.`);
    return null;
  });
  return { ...actors, folders: filing?.folders.filter((folder) => folder.text("type") === "Actor") ?? [] };
}
