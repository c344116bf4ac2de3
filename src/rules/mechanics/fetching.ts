import type { Action } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import type { Id } from "../../engine/values.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { isWithin, naturalReach } from "./distance.ts";

export function forgetDrop(owner: MutableCreature, item: Id): void {
  if (!owner.memory.dropped) return;
  const { dropped, ...rest } = owner.memory;
  const others = dropped.filter((drop) => drop.item !== item);
  if (others.length < dropped.length) owner.memory = others.length ? { ...rest, dropped: others } : rest;
}

/** A thing lies in the space where its owner stood, and is picked up from within reach of that. */
export function fetchBlock({ clock, field }: Action, owner: Creature, item: Id, taker: Creature): Block | null {
  const drop = owner.memory.dropped?.find((candidate) => candidate.item === item && candidate.combat === clock?.combat);
  const reach = naturalReach(taker);
  return !drop || isWithin(field, taker, { at: drop.at, profile: owner.profile }, reach)
    ? null
    : { reason: "liesOutOfReach", on: taker.id, other: owner.id, item };
}
