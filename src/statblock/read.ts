import { readCreature } from "./creature.ts";
import { findBlocks } from "./text/blocks.ts";
import type { ReadOptions, ReadResult } from "./types.ts";

export const MAX_BYTES = 200 * 1024;

/** The size as UTF-8, in which each half of a surrogate pair comes to two bytes. */
function isTooLong(text: string): boolean {
  if (text.length > MAX_BYTES) return true;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + count(/[\u0080-\uffff]/g) + count(/[\u0800-\ud7ff\ue000-\uffff]/g) > MAX_BYTES;
}

/** Reads every stat block in a paste, whatever their formats and the prose between them. */
export function readStatBlocks(text: string, { format, formats = {} }: ReadOptions = {}): ReadResult {
  if (isTooLong(text)) return { ok: false, problem: "tooLong" };
  const creatures = findBlocks(text).map((block, index) => readCreature(block, formats[index] ?? format));
  return creatures.length ? { ok: true, creatures } : { ok: false, problem: "noStatBlock" };
}
