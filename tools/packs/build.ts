import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readCompendia } from "./compendia.ts";
import type { Document } from "./document.ts";
import type { Pack } from "./links.ts";

/** Each type's name in a pack's keys. */
const COLLECTIONS: Partial<Record<string, string>> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
};

/** The fields that are stored as records of their own. An Adventure is stored whole. */
const EMBEDDED: Partial<Record<string, readonly string[]>> = {
  actors: ["items", "effects"],
  delta: ["items", "effects"],
  items: ["effects"],
  journal: ["pages", "categories"],
  regions: ["behaviors"],
  scenes: ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "tokens", "walls"],
  tables: ["results"],
  tokens: ["delta"],
};

/** The compiler skips a document with no key, in silence. */
function keyed(document: Document, collections: readonly string[], parents: readonly string[] = []): Document {
  const ids = [...parents, document._id];
  const children = (EMBEDDED[collections.at(-1) ?? ""] ?? []).flatMap((field): [string, unknown][] => {
    const held = document[field] as Document | Document[] | null | undefined;
    const key = (child: Document): Document => keyed(child, [...collections, field], ids);
    return held ? [[field, Array.isArray(held) ? held.map(key) : key(held)]] : [];
  });
  return { ...document, ...Object.fromEntries(children), _key: `!${collections.join(".")}!${ids.join(".")}` };
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export async function writePack({ type, documents, folders = [] }: Omit<Pack, "name">, outDir: string): Promise<void> {
  const collection = COLLECTIONS[type];
  if (!collection) throw new Error(`A pack cannot hold documents of type ${type}.`);
  const records = [
    ...folders.map((folder) => keyed(folder, ["folders"])),
    ...documents.map((document) => keyed(document, [collection])),
  ];
  const scratch = mkdtempSync(join(tmpdir(), "what-price-glory-pack-"));
  try {
    for (const record of records) write(join(scratch, `${record._id}.json`), JSON.stringify(record));
    await compilePack(scratch, outDir);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Writes the `packs` and `icons` folders of the built system. */
export async function buildPacks(outDir: string): Promise<void> {
  const { packs, icons } = readCompendia();
  for (const [path, svg] of icons.files) write(join(outDir, path), svg);
  for (const pack of packs) await writePack(pack, join(outDir, "packs", pack.name));
}
