/** Undead that a cleric holds at bay can neither approach nor attack, and the hold runs on the cleric's turns. */
import type { Action } from "../../../engine/action.ts";
import type { Block } from "../../../engine/block.ts";
import { countTurn } from "../../../engine/expiry.ts";
import type { Id, Place } from "../../../engine/values.ts";
import { isBoundTo } from "../../mechanics/condition-effects.ts";
import { distance } from "../../mechanics/distance.ts";
import type { Creature } from "../../model/creature.ts";

export function bayBlock(by: Creature, target: Creature): Block | null {
  return isBoundTo(by, "heldAtBay", target) ? { reason: "heldAtBay", on: by.id, other: target.id } : null;
}

export function approachBlock(action: Pick<Action, "field" | "peek">, by: Creature, to: Place | null): Block | null {
  for (const { name, other } of by.conditions) {
    const cleric = name === "heldAtBay" && other ? action.peek(other) : undefined;
    if (
      cleric &&
      (distance(action.field, { ...by, at: to }, cleric) ?? Infinity) < (distance(action.field, by, cleric) ?? 0)
    ) {
      return { reason: "heldAtBay", on: by.id, other: cleric.id };
    }
  }
  return null;
}

/** The undead that each cleric holds at bay. */
export type Held = ReadonlyMap<Id | undefined, ReadonlySet<Id>>;

export function heldAtBay(action: Action): Held {
  const held = new Map<Id | undefined, Set<Id>>();
  for (const { id, conditions } of action.everyone())
    for (const { name, other } of conditions)
      if (name === "heldAtBay") held.set(other, (held.get(other) ?? new Set<Id>()).add(id));
  return held;
}

export function mayHoldAtBay(creature: Creature): boolean {
  return creature.profile.turningLevel > 0;
}

/** `held` saves looking at everyone, for a caller that plays many turns. */
export function countHolds(action: Action, cleric: Creature, held?: Held): void {
  if (!mayHoldAtBay(cleric)) return;
  for (const id of (held ?? heldAtBay(action)).get(cleric.id) ?? []) {
    for (const hold of action.peek(id)?.conditions ?? [])
      if (hold.name === "heldAtBay" && hold.other === cleric.id) countTurn(action, action.creature(id), hold);
  }
}
