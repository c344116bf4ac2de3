/** Sheets and copied scenarios write an ability as one flat record, any part of which may be blank. */
import * as v from "valibot";
import { Size, Whole } from "../../engine/values.ts";
import { type Ability, AFFECTED, type Effect, effectsOf, type Targeting } from "../model/ability.ts";
import { type ConditionModifiers, type ConditionName, ModifiersSchema } from "../model/condition.ts";
import { SAVE_NAMES } from "../model/saves.ts";

export const FlatEffectFieldsSchema = v.object({
  damage: v.string(),
  damageType: v.string(),
  healing: v.string(),
  rounds: v.string(),
  label: v.string(),
  modifiers: ModifiersSchema,
  save: v.nullable(v.picklist(SAVE_NAMES)),
  saveModifier: Whole,
  dc: Whole,
  onSave: v.picklist(["none", "half"]),
  affects: v.picklist(AFFECTED),
  maxHitDice: v.nullable(Size),
});
export interface FlatEffect extends Readonly<v.InferOutput<typeof FlatEffectFieldsSchema>> {
  readonly condition: ConditionName | null;
  readonly ends: readonly ConditionName[];
}

export const USUAL_DC = 10;
export const NO_MODIFIERS: ConditionModifiers = { attack: 0, damage: 0, ac: 0, saves: 0 };

function effectsIn({
  damage,
  damageType,
  onSave,
  healing,
  ends,
  condition,
  rounds,
  label,
  modifiers,
}: FlatEffect): Effect[] {
  const effects: Effect[] = [];
  if (damage) effects.push({ type: "damage", formula: damage, damageType, onSave });
  if (healing) effects.push({ type: "healing", formula: healing });
  if (ends.length) effects.push({ type: "cure", conditions: ends });
  if (condition) effects.push({ type: "condition", condition, formula: rounds, label, modifiers });
  return effects;
}

function abilityOf(flat: FlatEffect, trigger: Ability["trigger"], uses: number, takes: Targeting["takes"]): Ability {
  const { affects, maxHitDice, save, saveModifier: modifier, dc } = flat;
  return {
    trigger,
    cost: { uses },
    targeting: { takes, affects, maxHitDice },
    save: save && { save, modifier, dc },
    effects: effectsIn(flat),
  };
}

/** A spell's or a potion's. */
export function usedAbility(flat: FlatEffect, takes: Targeting["takes"]): Ability {
  return abilityOf(flat, "use", 1, takes);
}

export function weaponAbility(flat: FlatEffect): Ability {
  return abilityOf(flat, "hit", 0, "one");
}

export function flatEffectOf(ability: Ability): FlatEffect {
  const { save, targeting } = ability;
  const [damage] = effectsOf(ability, "damage");
  const [affliction] = effectsOf(ability, "condition");
  return {
    damage: damage?.formula ?? "",
    damageType: damage?.damageType ?? "",
    onSave: damage?.onSave ?? "none",
    healing: effectsOf(ability, "healing")[0]?.formula ?? "",
    ends: effectsOf(ability, "cure")[0]?.conditions ?? [],
    condition: affliction?.condition ?? null,
    rounds: affliction?.formula ?? "",
    label: affliction?.label ?? "",
    modifiers: affliction?.modifiers ?? NO_MODIFIERS,
    save: save?.save ?? null,
    saveModifier: save?.modifier ?? 0,
    dc: save?.dc ?? USUAL_DC,
    affects: targeting.affects,
    maxHitDice: targeting.maxHitDice,
  };
}
