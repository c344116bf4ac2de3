/** Tables of wandering monsters, written as any GM could write one: a number and a link. */
import * as v from "valibot";
import { readFormula } from "../../src/engine/formula.ts";
import { SYSTEM_ID } from "../../src/foundry/core/system.ts";
import { numberAppearing } from "../../src/rules/campaign/table-words.ts";
import type { Role } from "./actors.ts";
import { Slug, Words } from "./sources.ts";

const Amount = v.pipe(
  v.union([Words, v.number()]),
  v.transform(String),
  v.check((number) => readFormula(number).ok, "it is not a number or dice"),
);

export const MeetingSource = v.union([
  v.strictObject({ monster: Slug, number: v.optional(Amount) }),
  v.strictObject({ text: Words }),
]);

const Monster = v.object({ _id: v.string(), name: Words, img: Words, system: v.object({ appearing: v.string() }) });

export interface MeetingRow {
  readonly key: string;
  readonly wording: readonly [name: string, description: string];
  readonly img?: string;
}

export function meetingRow(
  source: v.InferOutput<typeof MeetingSource>,
  monsters: ReadonlyMap<string, Role>,
): MeetingRow {
  if ("text" in source) return { key: source.text, wording: ["", source.text] };
  const role = monsters.get(source.monster);
  if (!role) throw new Error(`there is no monster "${source.monster}"`);
  const { _id, name, img, system } = v.parse(Monster, role.actorAt(`monsters/${source.monster}`));
  const { number = numberAppearing(system.appearing) } = source;
  const link = `@UUID[Compendium.${SYSTEM_ID}.monsters.Actor.${_id}]{${name}}`;
  return { key: source.monster, wording: [name, `${number} ${link}`], img };
}
