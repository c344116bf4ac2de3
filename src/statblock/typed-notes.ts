import type { PastedBlock } from "./text/blocks.ts";
import { flatten } from "./text/flatten.ts";
import type { LabelledValue } from "./text/labelled-value.ts";
import { BEFORE_BULLET, BULLET, tokensOf } from "./text/words.ts";

function isProse(line: string): boolean {
  return BULLET.test(line) || /\p{L}: .*\.$/u.test(line);
}

function asField(line: string): LabelledValue {
  const label = /^(?:skills and )?feats/i.exec(line)?.[0] ?? "";
  return { key: "special", label, text: line.slice(label.length), shaped: false, rest: "", bare: false };
}

/** The block as its powers are read once the GM has retyped its notes. A line that is unchanged is read as it was. */
export function withTypedNotes(block: PastedBlock, before: string, typed: string): PastedBlock {
  if (typed === before) return block;
  const old = new Set(before.split("\n"));
  const lines = typed.split("\n").filter((line) => line.trim());
  const squashed = (text: string): string => tokensOf(text).join("");
  const kept = squashed(lines.filter((line) => old.has(line)).join(" "));
  const isKept = (text: string): boolean => kept.includes(squashed(text));
  const added = lines.filter((line) => !old.has(line)).map((line) => flatten(line).text);
  return {
    ...block,
    fields: [
      ...block.fields.filter(({ text, rest }) => isKept(text + rest)),
      ...added.filter((line) => !isProse(line)).map(asField),
    ],
    leftover: [...block.leftover.flatMap((text) => text.split(BEFORE_BULLET)).filter(isKept), ...added.filter(isProse)],
  };
}
