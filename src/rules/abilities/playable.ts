/** What reading an ability needs to know of its words. Judging all of it is for `faults.ts`. */
import type { ConditionRules } from "../../engine/action.ts";
import { isConditionName } from "../../engine/conditions.ts";
import { type Ability, type Effect, everyEffectOf } from "../model/ability.ts";
import { DAMAGE_TYPES, NATURES, OTHER_IMMUNITIES } from "../model/defences.ts";

export function immunityWords({ conditionRules }: ConditionRules): string[] {
  const conditions = Object.keys(conditionRules).map((name) => name.toLowerCase());
  return [...new Set([...DAMAGE_TYPES, ...NATURES, ...OTHER_IMMUNITIES, ...conditions])];
}

export function conditionsIn(effect: Effect): readonly string[] {
  return effect.type === "condition" ? [effect.condition] : effect.type === "cure" ? (effect.conditions ?? []) : [];
}

/** The least that play needs: that the rules know each condition that it names. */
export function isPlayable(book: ConditionRules, ability: Ability): boolean {
  return everyEffectOf(ability).every((effect) => conditionsIn(effect).every((name) => isConditionName(book, name)));
}
