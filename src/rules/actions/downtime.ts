import type { Action } from "../../engine/action.ts";
import { end } from "../base/conditions.ts";
import { changeItem } from "../base/hands.ts";
import { heal } from "../base/healing.ts";
import { has, levelOf } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

/** A day's rest: 1d3 hit points, or in the d20 base one a Hit Die, and every spell and turning back. */
export function rest(action: Action, { by }: IntentOf<"rest">): Result {
  const sleeper = action.creature(by);
  // No death clock may disappear unseen.
  const urgent = (["dead", "dying", "mortalWound", "bleeding"] as const).find((name) => has(sleeper, name));
  if (urgent) action.refuse({ reason: "condition", on: by, condition: urgent });
  action.tell({ type: "rested", on: by });
  for (const { id, name, turnsLeft, untilCombatEnds } of sleeper.conditions) {
    if (turnsLeft !== undefined || untilCombatEnds || name === "lostAttack" || name === "prone")
      end(action, sleeper, id);
  }
  for (const item of sleeper.items) if (item.type === "spell") changeItem(sleeper, item, { quantity: item.prepared });
  sleeper.turningsUsed = 0;
  if (sleeper.hp < sleeper.maxHp) {
    heal(action, sleeper, action.rules.base === "d20" ? levelOf(sleeper) : action.roll("rest", sleeper, 3));
  }
  return "done";
}

export function award(action: Action, { who, xp }: IntentOf<"award">): Result {
  for (const earner of action.creatures(who)) {
    earner.xp += xp;
    action.tell({ type: "gainedXp", on: earner.id, amount: xp });
  }
  return "done";
}
