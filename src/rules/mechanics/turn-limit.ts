import type { ConditionRules } from "../../engine/action.ts";
import type { Creature } from "../model/creature.ts";
import { conditionWith } from "./condition-effects.ts";

/** What is left of a turn: a full attack; one action, which is a move or a single blow; or nothing. */
export type Allowance = "full" | "oneAction" | "nothing";

export function allowanceOf(book: ConditionRules, creature: Creature): Allowance {
  return conditionWith(book, creature, "oneAction") ? "oneAction" : "full";
}

/** Standing up and drawing a weapon are moves too. */
export function afterMove(allowance: Allowance): Allowance {
  return allowance === "full" ? "oneAction" : "nothing";
}

export function blowsWithin<Blow>(allowance: Allowance, fullAttack: readonly Blow[]): readonly Blow[] {
  return allowance === "full" ? fullAttack : fullAttack.slice(0, allowance === "oneAction" ? 1 : 0);
}
