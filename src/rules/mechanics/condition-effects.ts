/** What a creature's conditions do to it, read from their records. */
import type { ConditionRules } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import type { Activity, ConditionRule } from "../model/declarations.ts";
import { SPEED_ON_A_FALSE_LEG, walksOnAFalseLeg } from "./false-limbs.ts";

/** The condition that stops the activity, if one does. */
export function conditionBlock(
  book: ConditionRules,
  creature: Creature,
  activity: Activity,
  excused?: ConditionName,
): Block | null {
  for (const { name } of creature.conditions) {
    if (name !== excused && ruleOf(book, name).forbids?.includes(activity)) {
      return { reason: "condition", on: creature.id, condition: name };
    }
  }
  return null;
}

export function can(book: ConditionRules, creature: Creature, activity: Activity): boolean {
  return !creature.conditions.length || !conditionBlock(book, creature, activity);
}

/** The first of its conditions whose record has that mark. */
export function conditionWith(
  book: ConditionRules,
  creature: Creature,
  mark: keyof ConditionRule,
): ConditionName | undefined {
  for (const { name } of creature.conditions) if (ruleOf(book, name)[mark]) return name;
  return undefined;
}

/** True of the dead too. */
export function isHelpless(book: ConditionRules, creature: Creature): boolean {
  for (const { name } of creature.conditions) if (ruleOf(book, name).helpless) return true;
  return false;
}

export function isDefeated(book: ConditionRules, creature: Creature): boolean {
  for (const { name } of creature.conditions) if (ruleOf(book, name).defeated) return true;
  return false;
}

export function speedOf(book: ConditionRules, creature: Creature): number {
  const speed = creature.profile.speed * (has(creature, "hasted") ? 2 : 1);
  if (!conditionWith(book, creature, "halvesSpeed")) return speed;
  const isOnlyLame = creature.conditions.every(({ name }) => name === "legLost" || !ruleOf(book, name).halvesSpeed);
  return isOnlyLame && walksOnAFalseLeg(creature) ? Math.floor(speed * SPEED_ON_A_FALSE_LEG) : speed / 2;
}

export function sideAfter(conditions: readonly Condition[], own: string): string {
  let latest = own;
  for (const { side } of conditions) latest = side ?? latest;
  return latest;
}

export function sideOf({ conditions, profile }: Creature): string {
  return conditions.length ? sideAfter(conditions, profile.side) : profile.side;
}

export function isBoundTo(creature: Creature, name: ConditionName, other: Creature): boolean {
  for (const condition of creature.conditions) if (condition.name === name && condition.other === other.id) return true;
  return false;
}
