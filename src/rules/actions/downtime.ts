import type { Action } from "../../engine/action.ts";
import { formulaOf, rollAmount } from "../../engine/amounts.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import { ROUNDS_PER_DAY } from "../../engine/durations.ts";
import { endWithRest } from "../../engine/expiry.ts";
import type { Formula } from "../../engine/formula.ts";
import { keysOf } from "../../engine/records.ts";
import { recharge } from "../abilities/cost.ts";
import { comeDue } from "../abilities/lingering.ts";
import { baseOf } from "../base/games.ts";
import { heal } from "../combat/healing.ts";
import { regenerate } from "../combat/regenerate.ts";
import type { ConditionName } from "../model/condition.ts";
import { type Creature, levelOf, type MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

/** What bars a rest, since no death clock may disappear unseen. */
export function perilOf(action: Action, creature: Creature): ConditionName | undefined {
  return keysOf(action.conditionRules).find((name) => ruleOf(action, name).grave && has(creature, name));
}

/** All that a day does, but for its healing. Poison and disease run their course, and may kill. */
export function sleep(action: Action, sleeper: MutableCreature): void {
  const before = sleeper.conditions;
  endWithRest(action, sleeper);
  comeDue(action, sleeper, before);
  if (has(sleeper, "dead")) return;
  recharge(sleeper);
  regenerate(action, sleeper, ROUNDS_PER_DAY);
  sleeper.turningsUsed = 0;
}

export function dailyHealing(action: Action, sleeper: Creature): Formula {
  return formulaOf(action, sleeper, baseOf(action.rules).restHealing(levelOf(sleeper.profile)));
}

/** A day's rest heals a little, and gives back every spell, turning and daily charge. */
export function rest(action: Action, { by }: IntentOf<"rest">): Result {
  const sleeper = action.creature(by);
  const urgent = perilOf(action, sleeper);
  if (urgent) action.refuse({ reason: "condition", on: by, condition: urgent });
  action.tell({ type: "rested", on: by });
  sleep(action, sleeper);
  if (sleeper.hp < sleeper.maxHp && !has(sleeper, "dead"))
    heal(action, sleeper, rollAmount(action, "rest", sleeper, dailyHealing(action, sleeper)).total);
  return "done";
}
