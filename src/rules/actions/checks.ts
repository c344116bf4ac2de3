import type { Action } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { makesSave } from "../mechanics/saves.ts";
import { spendTurning } from "../mechanics/turning.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

export function save(action: Action, intent: IntentOf<"save">): Result {
  const modifiers = [{ source: "situational", value: intent.modifier ?? 0 }] as const;
  makesSave(action, action.creature(intent.by), {
    save: intent.save,
    reason: "asked",
    purpose: "save",
    modifiers,
    dc: intent.dc,
  });
  return "done";
}

export const CHECK_DIE = { ability: 20, percent: 100, inSix: 6, d20: 20 };

/** A d20 check adds its value; the others roll at or under theirs. A plus modifier always helps. */
export function check(action: Action, { by, kind, value, modifier = 0 }: IntentOf<"check">): Result {
  const against = kind === "d20" ? { bonus: value + modifier } : { atMost: value + modifier };
  rollCheck(action, action.creature(by), "check", { dice: [CHECK_DIE[kind]], ...against });
  return "done";
}

/** With the Turn Undead packet off, the base game's dice, for the GM to read on their own table. */
export function turningRoll(action: Action, { by }: IntentOf<"turningRoll">): Result {
  const cleric = action.creature(by);
  action.forbid(conditionBlock(action, cleric, "act"));
  spendTurning(action, cleric);
  const [check, amount] = baseOf(action.rules).turningRolls(cleric);
  rollCheck(action, cleric, "turningCheck", check);
  rollCheck(action, cleric, "turningAmount", amount);
  return "done";
}
