import * as v from "valibot";
import { COINS } from "../model/coins.ts";
import { COMMONER, type Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { affairsOf } from "./affairs-of.ts";
import { count, each, group, records, text } from "./fields.ts";
import { itemOf, NOBODY } from "./item-of.ts";
import type { ItemSheet } from "./items.ts";

/** Its items and coins are the loot that has yet to be shared out. */
export const PARTY_SHEET = group({
  /** Each is `{ uuid }` of an actor, in marching order. */
  members: records(),
  coins: group(each(COINS, count())),
  notes: text(),
});
export type PartyData = v.InferOutput<typeof PARTY_SHEET>;

const MemberSchema = v.object({ uuid: v.string() });

export function membersOf({ members }: PartyData): string[] {
  return [...new Set(members.flatMap((member) => (v.is(MemberSchema, member) ? member.uuid : [])))];
}

/** A party is no creature, and the rules refuse to treat it as one. It has this record so that its loot can change and be undone. */
export function holdingsOf(rules: Rules, id: string, data: PartyData, items: readonly ItemSheet[]): Creature {
  return {
    ...COMMONER,
    id,
    profile: { ...COMMONER.profile, isParty: true },
    affairs: affairsOf(data),
    items: items.flatMap((item) => itemOf(rules, item, NOBODY) ?? []),
  };
}
