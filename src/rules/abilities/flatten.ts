import { type Ability, effectsOf } from "../model/ability.ts";
import type { FlatEffect } from "./flat-effect.ts";
import { USUAL_DC } from "./use.ts";

/** As much of it as the record can hold. */
export function flatEffectOf(ability: Ability): FlatEffect {
  const { save, affects = "anyone", maxHitDice = null } = ability;
  const [harm] = effectsOf(ability, "damage");
  const [affliction] = effectsOf(ability, "condition");
  const { attack = 0, damage = 0, ac = 0, saves = 0 } = affliction?.grants ?? {};
  return {
    damage: harm?.formula ?? "",
    damageType: harm?.damageType ?? "",
    onSave: harm?.onSave === "half" ? "half" : "none",
    healing: effectsOf(ability, "healing")[0]?.formula ?? "",
    ends: effectsOf(ability, "cure")[0]?.conditions ?? [],
    condition: affliction?.condition ?? null,
    rounds: affliction?.lasts ?? "",
    label: affliction?.label ?? "",
    modifiers: { attack, damage, ac, saves },
    save: save?.save ?? null,
    saveModifier: save?.modifier ?? 0,
    dc: save?.dc ?? USUAL_DC,
    affects,
    maxHitDice,
  };
}
