import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import { COINS } from "../model/coins.ts";
import { COMMONER, type Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { affairsOf } from "./affairs-of.ts";
import { count, each, group, records, text } from "./fields.ts";
import { itemOf, NOBODY } from "./item-of.ts";
import type { ItemSheet } from "./items.ts";

/** Its items and coins are the loot that has yet to be shared out. */
export const PARTY_SHEET = group({
  /** Each is `{ uuid }` of an actor, in marching order. One marked `retainer` is there only while its employer is. */
  members: records(),
  coins: group(each(COINS, count())),
  /** What has yet to be paid out as XP: gold pieces of treasure, and monsters' XP. */
  unpaid: group({ gold: count(), xp: count() }),
  notes: text(),
});
export type PartyData = v.InferOutput<typeof PARTY_SHEET>;

const MemberSchema = v.object({ uuid: v.string(), retainer: v.optional(v.boolean()) });

/** What a roster needs to know of the world's actors. */
export interface Census {
  /** False for one that is missing, and for a party. */
  mayJoin(id: Id): boolean;
  retainers(employer: Id): readonly Id[];
}

/** The members in marching order, each once. Their retainers come with them, at the rear until they are given a place. */
export function rosterOf({ members }: PartyData, census: Census): Id[] {
  const listed = members.flatMap((member) => (v.is(MemberSchema, member) && census.mayJoin(member.uuid) ? member : []));
  const present = new Set(listed.flatMap(({ uuid, retainer }) => (retainer ? [] : uuid)));
  for (const id of present) for (const retainer of census.retainers(id)) present.add(retainer);
  return [...new Set([...listed.map(({ uuid }) => uuid), ...present])].filter((id) => present.has(id));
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
