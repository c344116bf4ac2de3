/** Release 1 wrote an ability as one flat record, any part of which may be blank. Sheets and scenarios still may. */
import * as v from "valibot";
import { Size, Whole } from "../../engine/values.ts";
import { type Ability, AFFECTED, type Effect, type TARGET_CHOICES } from "../model/ability.ts";
import { ModifiersSchema } from "../model/condition.ts";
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
  dc: v.nullable(Whole),
  onSave: v.picklist(["none", "half"]),
  affects: v.picklist(AFFECTED),
  maxHitDice: v.nullable(Size),
});
export interface FlatEffect extends Readonly<v.InferOutput<typeof FlatEffectFieldsSchema>> {
  readonly condition: string | null;
  readonly ends: readonly string[];
}

type Takes = (typeof TARGET_CHOICES)[number];

export function isBlankEffect({ damage, healing, condition, ends }: FlatEffect): boolean {
  return !damage && !healing && !condition && !ends.length;
}

export function damageEffect(formula: string, damageType: string | undefined, isHalvedBySave: boolean): Effect {
  return { type: "damage", formula, ...(damageType && { damageType }), ...(isHalvedBySave && { onSave: "half" }) };
}

function effectsIn(flat: FlatEffect): Effect[] {
  const { damage, damageType, onSave, healing, ends, condition, rounds, label, save } = flat;
  const grants = Object.fromEntries(Object.entries(flat.modifiers).filter(([, value]) => value));
  const effects: Effect[] = [];
  if (damage) effects.push(damageEffect(damage, damageType, save !== null && onSave === "half"));
  if (healing) effects.push({ type: "healing", formula: healing });
  if (ends.length) effects.push({ type: "cure", conditions: ends });
  if (condition) {
    const details = { ...(rounds && { lasts: rounds }), ...(label && { label }) };
    effects.push({ type: "condition", condition, ...details, ...(Object.keys(grants).length > 0 && { grants }) });
  }
  return effects;
}

function abilityOf(flat: FlatEffect, trigger: Ability["trigger"]): Ability {
  const { affects, maxHitDice, save, saveModifier: modifier, dc } = flat;
  return {
    trigger,
    ...(affects !== "anyone" && { affects }),
    ...(maxHitDice !== null && { maxHitDice }),
    ...(save && { save: { save, ...(modifier !== 0 && { modifier }), ...(dc !== null && { dc }) } }),
    effects: effectsIn(flat),
  };
}

/** A spell's or a potion's. */
export function usedAbility(flat: FlatEffect, takes: Takes): Ability {
  return { ...abilityOf(flat, "use"), ...(takes !== "one" && { takes }) };
}

/** The record cannot say that it is a venom. A hit that poisons, or kills the living unless they save against Death, is one. */
export function weaponAbility(flat: FlatEffect): Ability {
  const { condition, save, affects } = flat;
  const isDeadly = condition === "dead" && affects === "living" && (save === "death" || save === "fortitude");
  return { ...abilityOf(flat, "hit"), ...((isDeadly || condition === "poisoned") && { nature: "poison" }) };
}
