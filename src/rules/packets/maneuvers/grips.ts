import type { Action } from "../../../engine/action.ts";
import { end, has } from "../../../engine/conditions.ts";
import type { Id } from "../../../engine/values.ts";
import { can, conditionBlock } from "../../mechanics/condition-effects.ts";
import { ADJACENT, isWithin } from "../../mechanics/distance.ts";
import { wasPushed } from "../../mechanics/push.ts";
import type { Condition } from "../../model/condition.ts";
import type { Creature } from "../../model/creature.ts";

export function isGrip({ name, other }: Condition): boolean {
  return other !== undefined && (name === "grappling" || name === "pinned" || name === "clinging");
}

export function isGrappling(creature: Creature): boolean {
  return has(creature, "grappling") || has(creature, "pinned");
}

/** The holds that it began, and so may let go of. */
export function holdsOf({ conditions }: Creature): Condition[] {
  return conditions.filter((grip) => isGrip(grip) && (grip.holder === true || grip.name === "clinging"));
}

/** Whom a grapple check is made against: a partner who is targeted, else the one who pins it, else the first. */
export function partnerOf({ conditions }: Creature, targeted: readonly Id[]): Id | undefined {
  const partners = conditions
    .filter((grip) => isGrip(grip) && grip.name !== "clinging")
    .toSorted((a, b) => Number(b.name === "pinned") - Number(a.name === "pinned"))
    .flatMap(({ other }) => other ?? []);
  return partners.find((id) => targeted.includes(id)) ?? partners[0];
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
    !isWithin(action.field, creature, other, Math.max(ADJACENT, creature.profile.reach, other.profile.reach))
  )
    return false;
  if (!creature.at && (wasPushed(action, creature) || wasPushed(action, other))) return false;
  if (grip.name === "clinging") return can(action, creature, "act");
  const twin = other.conditions.find(({ name, other: id }) => name === "grappling" && id === creature.id);
  if (!twin) return false;
  return !conditionBlock(action, twin.holder ? other : creature, "act", "pinned");
}

/** A pin needs someone able to keep it, even when that is not the one who began the grapple. */
function endPinBy(action: Action, pinner: Creature, heldId: string): void {
  for (const { id, name, other } of action.peek(heldId)?.conditions ?? []) {
    if (name === "pinned" && other === pinner.id) end(action, action.creature(heldId), id);
  }
}

export function settleGrips(action: Action, creature: Creature): void {
  for (const grip of creature.conditions) {
    if (!isGrip(grip)) continue;
    const { other = "" } = grip;
    if (!gripHolds(action, creature, grip)) endGrip(action, creature.id, grip);
    else if (conditionBlock(action, creature, "act", "pinned")) endPinBy(action, creature, other);
  }
}
