import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { baseOf } from "../base/games.ts";
import { bellyBlock } from "../mechanics/captives.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { ADJACENT, isWithin } from "../mechanics/distance.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { settleAfterHelp } from "../packets/dying/vitality.ts";

/** A full round's work. The d20 base asks for a Heal check. */
export function firstAid(action: Action, { by, target }: IntentOf<"firstAid">): Result {
  const healer = action.creature(by);
  const patient = action.creature(target);
  const between = { on: by, other: target };
  action.forbid(conditionBlock(action, healer, "act") ?? bellyBlock(healer, patient));
  if (!has(patient, "dying")) action.refuse({ reason: "notDying", ...between });
  if (!isWithin(action.field, healer, patient, ADJACENT)) action.forbid({ reason: "outOfReach", ...between });
  const check = baseOf(action.rules).firstAid(healer.profile.healSkill);
  if (!check || rollCheck(action, healer, "firstAid", check).success) settleAfterHelp(action, patient, "stable");
  return "done";
}
