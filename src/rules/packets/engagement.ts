import { can, isBoundTo, isHelpless } from "../base/condition-effects.ts";
import { ADJACENT, isWithin } from "../base/distance.ts";
import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Id } from "../model/values.ts";

export const FREE_ATTACK_BONUS = 1;
export const ENGAGED_MISSILE_PENALTY = -4;

/** The condition stands alone only when a scenario or the GM put it there, with no engager. */
export function isEngaged(creature: Creature): boolean {
  return creature.engagedBy.length > 0 || has(creature, "engaged");
}

export function eitherEngages(a: Creature, b: Creature): boolean {
  return a.engaging.includes(b.id) || b.engaging.includes(a.id);
}

export function release(fight: Fight, engagerId: Id, foeId: Id): void {
  const engager = fight.peek(engagerId) && fight.fighter(engagerId);
  const foe = fight.peek(foeId) && fight.fighter(foeId);
  if (engager) engager.engaging = engager.engaging.filter((id) => id !== foeId);
  if (foe) foe.engagedBy = foe.engagedBy.filter((id) => id !== engagerId);
  if (engager && foe) fight.tell({ type: "released", on: engagerId, other: foeId });
}

function holds(fight: Fight, engager: Creature | undefined, foe: Creature | undefined): boolean {
  if (!engager || !foe || !can(engager, "attack") || isHelpless(foe)) return false;
  if (has(foe, "fled") || isBoundTo(engager, "heldAtBay", foe)) return false;
  return isWithin(fight.field, engager, foe, ADJACENT);
}

/** A melee attack or maneuver within 5 ft engages, hit or miss. Going over the limit releases the first engaged. */
export function engage(fight: Fight, by: Fighter, foe: Fighter): void {
  if (!fight.packets.engagement || !fight.clock?.round || !by.engagementLimit) return;
  if (by.engaging.includes(foe.id) || !holds(fight, by, foe)) return;
  if (!fight.ask({ ask: "engage", by: by.id, other: foe.id })) return;
  by.engaging = [...by.engaging, foe.id];
  foe.engagedBy = [...foe.engagedBy, by.id];
  fight.tell({ type: "engaged", on: by.id, other: foe.id });
  for (const first of by.engaging.slice(0, -by.engagementLimit)) release(fight, by.id, first);
}

/** Ends those of a creature's engagements, either way, that no longer hold; or all of them. */
export function settleEngagements(fight: Fight, creature: Creature, endAll: boolean): void {
  for (const foe of creature.engaging) {
    if (endAll || !holds(fight, creature, fight.peek(foe))) release(fight, creature.id, foe);
  }
  for (const engager of creature.engagedBy) {
    if (endAll || !holds(fight, fight.peek(engager), creature)) release(fight, engager, creature.id);
  }
}
