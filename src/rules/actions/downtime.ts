import type { Action } from "../../engine/action.ts";
import { formulaOf, rollAmount } from "../../engine/amounts.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import { ROUNDS_PER_DAY } from "../../engine/durations.ts";
import { endWithRest } from "../../engine/expiry.ts";
import { keysOf } from "../../engine/records.ts";
import { recharge } from "../abilities/cost.ts";
import { comeDue } from "../abilities/lingering.ts";
import { baseOf } from "../base/games.ts";
import { heal } from "../combat/healing.ts";
import { regenerate } from "../combat/regeneration.ts";
import { levelOf } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

/** A day's rest heals a little, and gives back every spell, turning and daily charge. */
export function rest(action: Action, { by }: IntentOf<"rest">): Result {
  const sleeper = action.creature(by);
  // No death clock may disappear unseen.
  const urgent = keysOf(action.conditionRules).find((name) => ruleOf(action, name).grave && has(sleeper, name));
  if (urgent) action.refuse({ reason: "condition", on: by, condition: urgent });
  action.tell({ type: "rested", on: by });
  const before = sleeper.conditions;
  endWithRest(action, sleeper);
  comeDue(action, sleeper, before);
  if (has(sleeper, "dead")) return "done";
  recharge(sleeper);
  regenerate(action, sleeper, ROUNDS_PER_DAY);
  sleeper.turningsUsed = 0;
  if (sleeper.hp < sleeper.maxHp) {
    const healing = formulaOf(action, sleeper, baseOf(action.rules).restHealing(levelOf(sleeper.profile)));
    heal(action, sleeper, rollAmount(action, "rest", sleeper, healing).total);
  }
  return "done";
}
