/** Hands stored text to the stat block reader, as fields that are already cut apart. */
import { readFigures } from "../statblock/creature.ts";
import type { Reading } from "../statblock/model/types.ts";
import type { PastedBlock } from "../statblock/text/blocks.ts";
import { flatten } from "../statblock/text/flatten.ts";
import type { Key } from "../statblock/text/labels.ts";
import { mainSpeed } from "../statblock/to-monster.ts";
import type { ForeignCreature, SystemName } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

const LONGEST_NAME = 200;
const LONGEST_FIELD = 2000;
/** A little more than the reader looks at, so that it knows that the end is missing. */
const LONGEST_PROSE = 16_000;

export function flat(text: string, longest = LONGEST_FIELD): string {
  return flatten(text.slice(0, longest)).text;
}

export function blockOf(name: string, texts: Partial<Record<Key, string>>, prose: readonly string[] = []): PastedBlock {
  const fields = Object.entries(texts)
    .filter(([, text]) => text)
    .map(([key, text]) => ({ key: key as Key, label: key, text: flat(text), shaped: true, rest: "", bare: false }));
  const title = { name: flat(name, LONGEST_NAME).replace(/\*+$/, ""), note: "", count: null, guessed: false, start: 0, description: "" };
  const leftover = prose.filter(Boolean).map((text) => flat(text, LONGEST_PROSE));
  return { title: { ...title, starred: false }, fields, leftover, source: "", columns: 1, undecoded: [] };
}

/** Whether the reader had a doubt about the one field that it was given. */
export function isDoubted({ warnings }: Reading): boolean {
  return warnings.some(({ code }) => code !== "missing");
}

/** Feet a round: the stored number, or else what its words come to. */
export function speedOf({ speed, movement }: ForeignCreature, from: SystemName, remarks: Remarks): number | null {
  if (speed !== null) return speed;
  const reading = readFigures(blockOf("", { move: movement }), from);
  const feet = mainSpeed(reading)?.feetPerRound ?? null;
  if (!movement) remarks.add("missing", {}, "movement");
  else if (feet === null || isDoubted(reading)) remarks.doubt("movement", movement, feet);
  return feet;
}
