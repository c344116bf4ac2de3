import type { Action } from "../../engine/action.ts";
import type { Id } from "../../engine/values.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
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
export function endGrapple(action: Action, a: Id, b: Id): void {
  for (const [one, other] of [
    [a, b],
    [b, a],
  ] as const) {
    for (const grip of action.peek(one)?.conditions ?? []) {
      if (isGrip(grip) && grip.name !== "clinging" && grip.other === other) end(action, action.creature(one), grip.id);
    }
  }
}

/** A cling is its holder's alone, and a grapple is both creatures'. */
export function endGrip(action: Action, holder: Id, { id, name, other = "" }: Condition): void {
  if (name === "clinging") end(action, action.creature(holder), id);
  else endGrapple(action, holder, other);
}

function gripHolds(action: Action, creature: Creature, grip: Condition): boolean {
  const other = action.peek(grip.other ?? "");
  if (
    !other ||
    has(other, "dead") ||
    !isWithin(action.field, creature, other, Math.max(ADJACENT, creature.reach, other.reach))
  )
    return false;
  if (!creature.at && (wasPushed(action, creature) || wasPushed(action, other))) return false;
  if (grip.name === "clinging") return can(creature, "act");
  const twin = other.conditions.find(({ name, other: id }) => name === "grappling" && id === creature.id);
  if (!twin) return false;
  return !conditionBlock(twin.holder ? other : creature, "act", "pinned");
}

/** A pin needs someone able to keep it, even when that is not the one who began the grapple. */
function endPinBy(action: Action, pinner: Creature, heldId: string): void {
  for (const { id, name, other } of action.peek(heldId)?.conditions ?? []) {
    if (name === "pinned" && other === pinner.id) end(action, action.creature(heldId), id);
  }
}

function settleGrips(action: Action, creature: Creature): void {
  for (const grip of creature.conditions) {
    if (!isGrip(grip)) continue;
    const { other = "" } = grip;
    if (!gripHolds(action, creature, grip)) endGrip(action, creature.id, grip);
    else if (conditionBlock(creature, "act", "pinned")) endPinBy(action, creature, other);
  }
}

/** Whether the action in hand gave the creature that condition. */
export function isNewly(action: Action, creature: Creature, name: ConditionName): boolean {
  const before = action.situation.creatures.get(creature.id);
  return has(creature, name) && !(before && has(before, name));
}

/**
 * Ends whatever the action has made impossible: spells, engagements and holds. `fromScratch` trusts nothing to be as it
 * was, and `changed` is those who may have changed since it was last settled.
 */
export function settle(
  action: Action,
  fromScratch = false,
  changed: Iterable<MutableCreature> = action.touched.values(),
): void {
  let shaken = fromScratch;
  for (const creature of changed) {
    if (creature.conditions.length) {
      if (!can(creature, "attack")) interruptSpell(action, creature);
      if (isNewly(action, creature, "panicked"))
        for (const item of creature.items.filter(isLoose)) drop(action, creature, item);
      settleGrips(action, creature);
    }
    const before = action.situation.creatures.get(creature.id);
    const hasMoved = creature.at !== before?.at;
    if (!fromScratch && !hasMoved && creature.conditions === before.conditions) continue;
    settleEngagements(action, creature, false);
    shaken ||= hasMoved || isNewly(action, creature, "dead");
  }
  if (!shaken) return;
  // Neither the dead nor those clung to carry a record of who holds them.
  const { creatures, gripping } = action.situation;
  if (gripping) for (const id of gripping) settleGrips(action, action.creature(id));
  else
    for (const { id, conditions } of creatures.values())
      if (conditions.length && conditions.some(isGrip)) settleGrips(action, action.creature(id));
}

/** With no map, a push only ends engagements. */
export function settleAfterPush(action: Action, creature: Creature, since: number): void {
  if (!creature.at && wasPushed(action, creature, since)) settleEngagements(action, creature, true);
}
