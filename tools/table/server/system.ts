import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asList, type Data, messageOf } from "../common/data.ts";
import type { Manifest } from "../common/protocol.ts";
import { TableError } from "./errors.ts";

export interface BuiltSystem {
  manifest: Manifest;
  /** Each pack's documents, by the pack's name. */
  packs: Map<string, Data[]>;
}

/** Opening a LevelDB folder rewrites it, so a copy is opened. */
async function readPack(folder: string): Promise<Data[]> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-pack-"));
  const documents: Data[] = [];
  const transformEntry = (entry: Data): Promise<false> => {
    if (!String(entry["_key"]).startsWith("!folders!")) documents.push(entry);
    return Promise.resolve(false);
  };
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return asList(JSON.parse(JSON.stringify(documents, (key, value: unknown) => (key === "_key" ? undefined : value))));
}

async function readSystem(systemDir: string): Promise<BuiltSystem> {
  try {
    const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
    const packs = new Map<string, Data[]>();
    for (const { name, path } of manifest.packs ?? []) packs.set(name, await readPack(join(systemDir, path)));
    return { manifest, packs };
  } catch (error) {
    throw new TableError(`Cannot load the built system in ${systemDir} (${messageOf(error)}). Run "npm run build".`);
  }
}

const loaded = new Map<string, Promise<BuiltSystem>>();

/** Reads a built system, once for each process. */
export function loadSystem(systemDir: string): Promise<BuiltSystem> {
  const system = loaded.get(systemDir) ?? readSystem(systemDir);
  loaded.set(systemDir, system);
  return system;
}
