import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import type { MutableCreature } from "../model/creature.ts";
import { rosterOf } from "../sheets/party.ts";
import type { Books } from "./books.ts";

export interface Sharer {
  readonly member: MutableCreature;
  /** 1 for a player's character. A retainer's may be any fraction, or 0. */
  readonly share: number;
  /** Null unless it is a retainer. */
  readonly employer: Id | null;
}

/** A party's members in marching order, beasts and the dead included. */
export function membersIn(action: Action, books: Books, party: Id): MutableCreature[] {
  const data = books.party(party) ?? action.refuse({ reason: "gone", on: party });
  const mayJoin = (id: Id): boolean => books.sheet(id) !== null;
  return action.creatures(rosterOf(data, { mayJoin, retainers: (id) => books.retainers(id) }));
}

/** The characters who live, in marching order. A beast has no purse, and so no share. */
export function sharersIn(action: Action, books: Books, party: Id): Sharer[] {
  return membersIn(action, books, party).flatMap((member) => {
    const { affairs } = member;
    if (!affairs || has(member, "dead")) return [];
    return { member, share: affairs.employer ? affairs.share : 1, employer: affairs.employer || null };
  });
}
