import type { Action } from "../../engine/action.ts";
import type { Id } from "../../engine/values.ts";
import { can, isBoundTo, isHelpless } from "../mechanics/condition-effects.ts";
import { ADJACENT, isWithin } from "../mechanics/distance.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";

export const FREE_ATTACK_BONUS = 1;
export const ENGAGED_MISSILE_PENALTY = -4;

/** The condition stands alone only when a scenario or the GM put it there, with no engager. */
export function isEngaged(creature: Creature): boolean {
  return creature.engagedBy.length > 0 || has(creature, "engaged");
}

export function eitherEngages(a: Creature, b: Creature): boolean {
  return a.engaging.includes(b.id) || b.engaging.includes(a.id);
}

export function release(action: Action, engagerId: Id, foeId: Id): void {
  const engager = action.peek(engagerId) && action.creature(engagerId);
  const foe = action.peek(foeId) && action.creature(foeId);
  if (engager) engager.engaging = engager.engaging.filter((id) => id !== foeId);
  if (foe) foe.engagedBy = foe.engagedBy.filter((id) => id !== engagerId);
  if (engager && foe) action.tell({ type: "released", on: engagerId, other: foeId });
}

function holds(action: Action, engager: Creature | undefined, foe: Creature | undefined): boolean {
  if (!engager || !foe || !can(engager, "attack") || isHelpless(foe)) return false;
  if (has(foe, "fled") || isBoundTo(engager, "heldAtBay", foe)) return false;
  return isWithin(action.field, engager, foe, ADJACENT);
}

/** A melee attack or maneuver within 5 ft engages, hit or miss. Going over the limit releases the first engaged. */
export function engage(action: Action, by: MutableCreature, foe: MutableCreature): void {
  if (!action.rules.engagement || !action.clock?.round || !by.engagementLimit) return;
  if (by.engaging.includes(foe.id) || !holds(action, by, foe)) return;
  if (!action.ask({ ask: "engage", by: by.id, other: foe.id })) return;
  by.engaging = [...by.engaging, foe.id];
  foe.engagedBy = [...foe.engagedBy, by.id];
  action.tell({ type: "engaged", on: by.id, other: foe.id });
  for (const first of by.engaging.slice(0, -by.engagementLimit)) release(action, by.id, first);
}

/** Ends those of a creature's engagements, either way, that no longer hold; or all of them. */
export function settleEngagements(action: Action, creature: Creature, endAll: boolean): void {
  for (const foe of creature.engaging) {
    if (endAll || !holds(action, creature, action.peek(foe))) release(action, creature.id, foe);
  }
  for (const engager of creature.engagedBy) {
    if (endAll || !holds(action, action.peek(engager), creature)) release(action, engager, creature.id);
  }
}
