import type { Action } from "../../engine/action.ts";
import { totalOf } from "../../engine/dice.ts";
import type { Check } from "../base/base-game.ts";
import type { Creature } from "../model/creature.ts";
import type { CheckRolled } from "../model/events.ts";

/** Throws and tells a roll that is neither an attack nor a save. */
export function rollCheck(
  action: Action,
  by: Creature,
  reason: CheckRolled["reason"],
  { dice, bonus = 0, atLeast, atMost }: Check,
  side: Pick<CheckRolled, "members"> = {},
): CheckRolled {
  const faces = action.throw({ purpose: reason, by: by.id, dice });
  const total = totalOf(faces) + bonus;
  const target = atLeast ?? atMost ?? null;
  const success = target === null ? null : atLeast === undefined ? total <= target : total >= target;
  const rolled: CheckRolled = { type: "rolled", on: by.id, reason, faces, total, target, success, ...side };
  action.tell(rolled);
  return rolled;
}
