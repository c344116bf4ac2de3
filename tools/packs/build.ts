import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readCompendia } from "./compendia.ts";
import type { Document } from "./document.ts";

/** Each type's name in a pack's keys, and those of its fields that are stored as records of their own. */
const COLLECTIONS: Record<string, readonly [string, ...string[]]> = {
  Actor: ["actors", "items", "effects"],
  Adventure: ["adventures"],
  Item: ["items"],
  JournalEntry: ["journal", "pages"],
  Macro: ["macros"],
  RollTable: ["tables", "results"],
};

/** The compiler skips a document with no key, in silence. */
function keyed(type: string, document: Document): Document {
  const [collection, ...embedded] = COLLECTIONS[type] ?? [];
  if (!collection) throw new Error(`A pack cannot hold documents of type ${type}.`);
  const children = embedded.map((field): [string, Document[]] => [
    field,
    (document[field] as Document[]).map((child) => ({
      ...child,
      _key: `!${collection}.${field}!${document._id}.${child._id}`,
    })),
  ]);
  return { ...document, ...Object.fromEntries(children), _key: `!${collection}!${document._id}` };
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Writes the `packs` and `icons` folders of the built system. */
export async function buildPacks(outDir: string): Promise<void> {
  const { packs, icons } = readCompendia();
  for (const [path, svg] of icons.files) write(join(outDir, path), svg);
  const scratch = mkdtempSync(join(tmpdir(), "what-price-glory-packs-"));
  try {
    for (const { name, type, documents } of packs) {
      for (const document of documents)
        write(join(scratch, name, `${document._id}.json`), JSON.stringify(keyed(type, document)));
      await compilePack(join(scratch, name), join(outDir, "packs", name));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
