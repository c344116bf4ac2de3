import type { Action } from "../../engine/action.ts";
import { begin, type ConditionDetails, has, lapsingFirst } from "../../engine/conditions.ts";
import type { MutableCreature } from "../model/creature.ts";

/** It lapses at the end of the round after the one in which it came. */
export function loseAttack(action: Action, on: MutableCreature, details?: ConditionDetails): void {
  begin(action, on, "lostAttack", { until: "nextRoundEnd" }, details);
}

/** Spends the attack or maneuver in hand on a lost attack, if there is one: the one that would lapse first. */
export function spendLostAttack(action: Action, by: MutableCreature): boolean {
  if (!has(by, "lostAttack")) return false;
  const [lost] = lapsingFirst(by, "lostAttack");
  by.conditions = by.conditions.filter((condition) => condition !== lost);
  action.tell({ type: "attackLost", on: by.id });
  return true;
}
