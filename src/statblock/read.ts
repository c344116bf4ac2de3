import { readCreature } from "./creature.ts";
import { MAX_BLOCKS, MAX_MEGABYTES } from "./model/limits.ts";
import { type PastedBlock, findBlocks } from "./text/blocks.ts";
import { garbledIn } from "./text/garbled.ts";
import type { ReadOptions, ReadResult, Refusal } from "./model/types.ts";

const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** The size as UTF-8, in which each half of a surrogate pair comes to two bytes. */
function isTooLong(text: string): boolean {
  if (text.length > MAX_BYTES) return true;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + count(/[\u0080-\uffff]/g) + count(/[\u0800-\ud7ff\ue000-\uffff]/g) > MAX_BYTES;
}

/** The blocks of a paste, cut apart but not yet understood. */
export function blocksIn(text: string): PastedBlock[] | Refusal {
  if (isTooLong(text)) return { problem: "tooLong", limit: MAX_MEGABYTES };
  // UTF-16 taken for UTF-8 has a NUL beside each plain letter. Those letters are sound, but any others are lost.
  const blocks = findBlocks(text.replaceAll("\0", ""), MAX_BLOCKS);
  if (!blocks) return { problem: "tooManyBlocks", limit: MAX_BLOCKS };
  if (!blocks.length) {
    const [lost] = garbledIn(text);
    return lost ? { problem: "undecoded", character: lost.character } : { problem: "noStatBlock" };
  }
  const nulAt = text.indexOf("\0");
  const nul = nulAt < 0 ? [] : garbledIn(text.slice(Math.max(0, nulAt - 1), nulAt + 8)).slice(0, 1);
  return blocks.map((block) => ({ ...block, undecoded: [...nul, ...block.undecoded] }));
}

/** Reads every stat block in a paste, whatever their formats and the prose between them. */
export function readStatBlocks(text: string, { format, formats = {} }: ReadOptions = {}): ReadResult {
  const blocks = blocksIn(text);
  if ("problem" in blocks) return { ok: false, ...blocks };
  return { ok: true, creatures: blocks.map((block, index) => readCreature(block, formats[index] ?? format)) };
}
