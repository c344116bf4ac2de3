import type { Fight } from "../fight.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Id } from "../model/values.ts";
import { settleEngagements } from "../packets/engagement.ts";
import { can, conditionBlock } from "./condition-effects.ts";
import { end } from "./conditions.ts";
import { ADJACENT, isWithin } from "./distance.ts";
import { drop, isLoose } from "./hands.ts";
import { interruptSpell } from "./harm.ts";
import { wasPushed } from "./push.ts";

export function isGrip({ name, other }: Condition): boolean {
  return other !== undefined && (name === "grappling" || name === "pinned" || name === "clinging");
}

/** Ends the grapple between the two, and any pin in it. */
export function endGrapple(fight: Fight, a: Id, b: Id): void {
  for (const [one, other] of [
    [a, b],
    [b, a],
  ] as const) {
    for (const grip of fight.peek(one)?.conditions ?? []) {
      if (isGrip(grip) && grip.name !== "clinging" && grip.other === other) end(fight, fight.fighter(one), grip.id);
    }
  }
}

/** A cling is its holder's alone, and a grapple is both creatures'. */
export function endGrip(fight: Fight, holder: Id, { id, name, other = "" }: Condition): void {
  if (name === "clinging") end(fight, fight.fighter(holder), id);
  else endGrapple(fight, holder, other);
}

function gripHolds(fight: Fight, creature: Creature, grip: Condition): boolean {
  const other = fight.peek(grip.other ?? "");
  if (
    !other ||
    has(other, "dead") ||
    !isWithin(fight.field, creature, other, Math.max(ADJACENT, creature.reach, other.reach))
  )
    return false;
  if (!creature.at && (wasPushed(fight, creature) || wasPushed(fight, other))) return false;
  if (grip.name === "clinging") return can(creature, "act");
  const twin = other.conditions.find(({ name, other: id }) => name === "grappling" && id === creature.id);
  if (!twin) return false;
  return !conditionBlock(twin.holder ? other : creature, "act", "pinned");
}

/** A pin needs someone able to keep it, even when that is not the one who began the grapple. */
function endPinBy(fight: Fight, pinner: Creature, heldId: string): void {
  for (const { id, name, other } of fight.peek(heldId)?.conditions ?? []) {
    if (name === "pinned" && other === pinner.id) end(fight, fight.fighter(heldId), id);
  }
}

function settleGrips(fight: Fight, creature: Creature): void {
  for (const grip of creature.conditions) {
    if (!isGrip(grip)) continue;
    const { other = "" } = grip;
    if (!gripHolds(fight, creature, grip)) endGrip(fight, creature.id, grip);
    else if (conditionBlock(creature, "act", "pinned")) endPinBy(fight, creature, other);
  }
}

/** Whether the action in hand gave the creature that condition. */
export function isNewly(fight: Fight, creature: Creature, name: ConditionName): boolean {
  const before = fight.situation.creatures.get(creature.id);
  return has(creature, name) && !(before && has(before, name));
}

/**
 * Ends whatever the action has made impossible: spells, engagements and holds. `fromScratch` trusts nothing to be as it
 * was, and `changed` is those who may have changed since it was last settled.
 */
export function settle(fight: Fight, fromScratch = false, changed: Iterable<Fighter> = fight.touched.values()): void {
  let shaken = fromScratch;
  for (const creature of changed) {
    if (creature.conditions.length) {
      if (!can(creature, "attack")) interruptSpell(fight, creature);
      if (isNewly(fight, creature, "panicked"))
        for (const item of creature.items.filter(isLoose)) drop(fight, creature, item);
      settleGrips(fight, creature);
    }
    const before = fight.situation.creatures.get(creature.id);
    const hasMoved = creature.at !== before?.at;
    if (!fromScratch && !hasMoved && creature.conditions === before.conditions) continue;
    settleEngagements(fight, creature, false);
    shaken ||= hasMoved || isNewly(fight, creature, "dead");
  }
  if (!shaken) return;
  // Neither the dead nor those clung to carry a record of who holds them.
  const { creatures, gripping } = fight.situation;
  if (gripping) for (const id of gripping) settleGrips(fight, fight.fighter(id));
  else
    for (const { id, conditions } of creatures.values())
      if (conditions.length && conditions.some(isGrip)) settleGrips(fight, fight.fighter(id));
}

/** With no map, a push only ends engagements. */
export function settleAfterPush(fight: Fight, creature: Creature, since: number): void {
  if (!creature.at && wasPushed(fight, creature, since)) settleEngagements(fight, creature, true);
}
