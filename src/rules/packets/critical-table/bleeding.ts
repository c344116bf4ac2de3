import type { Action } from "../../../engine/action.ts";
import { clockOf, isDue } from "../../../engine/expiry.ts";
import type { Id } from "../../../engine/values.ts";
import { die } from "../../mechanics/death.ts";
import { rollCheck } from "../../mechanics/roll-check.ts";
import type { Condition } from "../../model/condition.ts";
import type { MutableCreature } from "../../model/creature.ts";

/** A mortal wound whose rounds have run out kills as the round ends. */
export function succumb(action: Action, victim: Id, { name, turnsLeft, counted }: Condition): void {
  if (name === "mortalWound" && turnsLeft === 0 && isDue(counted, clockOf(action)))
    die(action, action.creature(victim), "wound");
}

/** As its rounds of shock end, a bleeding wound proves fatal one time in six. */
export function bleedOut(action: Action, victim: MutableCreature, ended: Condition): void {
  if (ended.name === "bleeding" && !rollCheck(action, victim, "bleed", { dice: [6], atLeast: 2 }).success)
    die(action, victim, "bleeding");
}
