/** What conditions go on doing to their bearers. */
import type { Action } from "../../engine/action.ts";
import { begin, has } from "../../engine/conditions.ts";
import { settleCaptivity } from "../mechanics/captives.ts";
import { can } from "../mechanics/condition-effects.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { makesSave, saveInBase } from "../mechanics/saves.ts";
import type { Condition } from "../model/condition.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import { applyAbility, USUAL_DC } from "./use.ts";

/** Up to these Hit Dice, the confused get no save. */
const TOO_WEAK_TO_RESIST = 2;

export function actsEachTurn({ name, each }: Condition): boolean {
  return each !== undefined || name === "confused";
}

/** 2d6: to 5 it attacks the caster's side, to 8 it does nothing, and above that it attacks its own. */
function rave(action: Action, victim: MutableCreature): void {
  const call = {
    save: saveInBase(action.rules, "spells"),
    reason: "confusion",
    purpose: "save",
    dc: USUAL_DC,
  } as const;
  if (victim.profile.hitDice > TOO_WEAK_TO_RESIST && makesSave(action, victim, call)) return;
  const { total } = rollCheck(action, victim, "confusion", { dice: [6, 6] });
  if (total <= 5) action.tell({ type: "attacksFoes", on: victim.id });
  else if (total <= 8) begin(action, victim, "stunned", { until: "roundEnd" });
  else action.tell({ type: "attacksFriends", on: victim.id });
}

/** As its turn starts: a belly's acid, a python's coils, a stirge's thirst. */
export function suffer(action: Action, victim: MutableCreature, adjust?: Adjustment): void {
  if (!victim.conditions.some(actsEachTurn)) return;
  settleCaptivity(action, victim);
  for (const condition of victim.conditions) {
    const { each, other = "" } = condition;
    if (!each || has(victim, "dead")) continue;
    action.tell({ type: "clockRunning", on: victim.id, condition });
    const ability = { trigger: "use", effects: [{ type: "damage", ...each }] } as const;
    applyAbility({ action, by: action.peek(other) ?? victim, ability, adjust }, [victim]);
  }
  if (has(victim, "confused") && can(action, victim, "act")) rave(action, victim);
}

/** Plays what was to follow each of `before` that time has just ended. A cure ends one with nothing to follow. */
export function comeDue(action: Action, victim: MutableCreature, before: readonly Condition[]): void {
  for (const { id, later, nature } of before) {
    if (!later || has(victim, "dead") || victim.conditions.some((condition) => condition.id === id)) continue;
    applyAbility({ action, by: victim, ability: { trigger: "use", ...later, ...(nature && { nature }) } }, [victim]);
  }
}
