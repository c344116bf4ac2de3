import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };

export interface Document {
  readonly _id: string;
  readonly name?: string;
  readonly [field: string]: unknown;
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ID_LENGTH = 16;
const SORT_STEP = 100_000;

/** A later core version than the running one is an error in Foundry, and an earlier one is migrated. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

/** An address is a pack and a slug, then the slug of anything embedded: `monsters/orc/sword`. Worlds link to these ids. */
export function idAt(address: string): string {
  const bytes = createHash("sha256").update(address).digest().subarray(0, ID_LENGTH);
  return Array.from(bytes, (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
}

export function documentAt(address: string, fields: Record<string, unknown>): Document {
  return { _id: idAt(address), ...fields, _stats: STATS };
}

/** Keeps documents in the order written, since a pack stores them by id. */
export function inOrder(documents: readonly Document[]): Document[] {
  return documents.map((document, index) => ({ ...document, sort: (index + 1) * SORT_STEP }));
}
