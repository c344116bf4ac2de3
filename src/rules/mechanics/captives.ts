/** Conditions that last only while whoever caused them can keep them up. */
import type { Action, ConditionRules } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import { end, firstNamed, has, ruleOf } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import { isBoundTo, isHelpless } from "./condition-effects.ts";
import { ADJACENT, isWithin, naturalReach } from "./distance.ts";

export function isKept(book: ConditionRules, { name, other }: Condition): boolean {
  return other !== undefined && ruleOf(book, name).keptBy !== undefined;
}

export function swallowerOf(creature: Creature): Id | undefined {
  return creature.conditions.length ? firstNamed(creature, "swallowed")?.other : undefined;
}

/** The swallowed can reach only themselves and what they are in, and nobody else can reach them. */
export function bellyBlock(by: Creature, target: Creature): Block | null {
  if (by.id === target.id) return null;
  if ((swallowerOf(by) ?? target.id) !== target.id) return { reason: "condition", on: by.id, condition: "swallowed" };
  return swallowerOf(target) ? { reason: "swallowed", on: by.id, other: target.id } : null;
}

/** What stops a blow: a belly between them, or a charm, since the charmed spare their charmer. */
export function captivityBlock(by: Creature, target: Creature): Block | null {
  if (isBoundTo(by, "charmed", target)) return { reason: "condition", on: by.id, condition: "charmed" };
  return bellyBlock(by, target);
}

function stillHolds(action: Action, captive: Id, { name, other = "" }: Condition): boolean {
  const { keptBy } = ruleOf(action, name);
  const keeper = action.peek(other);
  // One who is not here may be anywhere, and a charm needs no nearness.
  if (!keeper) return keptBy === "life";
  if (has(keeper, "dead")) return false;
  const reach = naturalReach(keeper);
  return (
    keptBy !== "grip" ||
    (!isHelpless(action, keeper) && isWithin(action.field, keeper, action.creature(captive), reach))
  );
}

/** One who was swallowed comes out wherever the monster has got to. */
export function settleCaptivity(action: Action, { id, conditions }: Creature): void {
  for (const condition of conditions) {
    if (!isKept(action, condition) || stillHolds(action, id, condition)) continue;
    const captive = action.creature(id);
    const keeper = condition.name === "swallowed" ? action.peek(condition.other ?? "") : undefined;
    if (captive.at && keeper?.at && !isWithin(action.field, keeper, captive, ADJACENT)) captive.at = keeper.at;
    end(action, captive, condition.id);
  }
}
