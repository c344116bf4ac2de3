import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { isDefeated, isHelpless } from "../mechanics/condition-effects.ts";
import { forget } from "../mechanics/forget.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import { isAffected } from "./affected.ts";
import { closeTo, targetsOf } from "./targets.ts";
import { applyAbility, comesOff } from "./use.ts";

/** An aura or a gaze says nothing when it finds nobody to affect. The helpless and the beaten turn no gaze on anyone. */
export function setOffByTurn(action: Action, by: MutableCreature, adjust?: Adjustment): void {
  for (const { item, nth, ability } of by.profile.reflexes) {
    if (ability.trigger !== "turnStart" || has(by, "dead") || has(by, "petrified")) continue;
    if (ability.nature === "gaze" && (isHelpless(action, by) || isDefeated(action, by))) continue;
    const named = by.at && ability.area ? [] : closeTo(action, by, ability);
    const targets = targetsOf(action, by, ability, { targets: named }, { item, ability: nth }).filter((target) =>
      isAffected(ability, target),
    );
    const use = { action, by, ability, adjust };
    if (!targets.length || !comesOff(use)) continue;
    action.tell({ type: "abilityUsed", on: by.id, item });
    applyAbility(use, targets);
  }
  if (by.memory.near) forget(by, "near");
}
