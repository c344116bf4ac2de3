/** Hands stored text to the stat block reader, as fields that are already cut apart. */
import { Ledger } from "../statblock/ledger.ts";
import type { Speed } from "../statblock/model/types.ts";
import type { PastedBlock } from "../statblock/text/blocks.ts";
import { flatten } from "../statblock/text/flatten.ts";
import type { Key } from "../statblock/text/labels.ts";
import type { Title } from "../statblock/text/names.ts";
import { mainSpeed } from "../statblock/to-monster.ts";
import type { Context } from "../statblock/values/context.ts";
import { readSpeeds } from "../statblock/values/movement.ts";
import type { ForeignCreature, SystemName } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

const LONGEST_NAME = 200;
const LONGEST_FIELD = 2000;
/** A little more than the reader looks at, so that it knows that the end is missing. */
const LONGEST_PROSE = 16_000;

export function flat(text: string, longest = LONGEST_FIELD): string {
  return text && flatten(text.slice(0, longest)).text;
}

export function blockOf(name: string, texts: Partial<Record<Key, string>>, prose: readonly string[] = []): PastedBlock {
  const fields = Object.entries(texts)
    .filter(([, text]) => text)
    .map(([key, text]) => ({ key: key as Key, label: key, text: flat(text), shaped: true, rest: "", bare: false }));
  const title = {
    name: flat(name, LONGEST_NAME).replace(/\*+$/, ""),
    note: "",
    count: null,
    guessed: false,
    start: 0,
    description: "",
  };
  const leftover = prose.filter(Boolean).map((text) => flat(text, LONGEST_PROSE));
  return { title: { ...title, starred: false }, fields, leftover, source: "", columns: 1, undecoded: [] };
}

/** What one of the reader's parts makes of one field, and whether it had any doubt. */
export function readField<Read>(
  key: Key,
  text: string,
  from: SystemName,
  read: (context: Context, title: Title) => Read,
): [Read, isDoubted: boolean] {
  const { fields, title } = blockOf("", { [key]: text });
  const ledger = new Ledger(fields, from);
  const result = read(ledger, title);
  ledger.close();
  return [result, ledger.warnings.length > 0];
}

/** Feet a round: the stored number, or else what its words come to. */
export function paceOf(
  { speed, movement }: ForeignCreature,
  from: SystemName,
  remarks: Remarks,
): { speed: number | null; speeds: Speed[] } {
  const [speeds, isDoubted] = readField("move", movement, from, readSpeeds);
  if (speed !== null) return { speed, speeds };
  const feet = mainSpeed({ speeds })?.feetPerRound ?? null;
  if (!movement) remarks.add("missing", {}, "movement");
  else if (feet === null || isDoubted) remarks.doubt("movement", movement, feet);
  return { speed: feet, speeds };
}
