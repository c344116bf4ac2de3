/** The short form of a trap, which the dialog and the API share, and the ability that it stands for. */
import * as v from "valibot";
import { Whole } from "../../engine/values.ts";
import { faultsOf, type Problem } from "../../rules/abilities/faults.ts";
import { damageEffect } from "../../rules/abilities/flat-effect.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Ability, Effect } from "../../rules/model/ability.ts";
import { DAMAGE_TYPES } from "../../rules/model/defences.ts";
import { SAVE_NAMES } from "../../rules/model/saves.ts";

export const LONGEST_LABEL = 100;

const maybe = v.optional;
const Dice = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim());

export const SaveTermsSchema = v.strictObject({
  label: maybe(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_LABEL))),
  save: maybe(v.picklist(SAVE_NAMES)),
  modifier: maybe(Whole),
  dc: maybe(Whole),
  damage: maybe(Dice),
  damageType: maybe(v.picklist(DAMAGE_TYPES)),
  onSave: maybe(v.picklist(["none", "half"])),
  condition: maybe(v.picklist(CONDITION_NAMES)),
  lasts: maybe(Dice),
});
export type SaveTerms = v.InferOutput<typeof SaveTermsSchema>;

export interface TermFault {
  readonly name: keyof SaveTerms;
  readonly problem: Problem | "needsDamage" | "needsCondition" | "needsSomething";
}

export function abilityOfTerms(terms: SaveTerms): Ability {
  const { label, save, modifier, dc, damage, damageType, onSave, condition, lasts } = terms;
  const effects: Effect[] = [];
  if (damage) effects.push(damageEffect(damage, damageType, onSave === "half"));
  if (condition)
    effects.push({
      type: "condition",
      condition,
      ...(lasts && { lasts }),
      ...(condition === "custom" && label && { label }),
    });
  return {
    trigger: "use",
    takes: "many",
    ...(save && { save: { save, ...(modifier && { modifier }), ...(dc !== undefined && { dc }) } }),
    effects,
  };
}

/** Each term that means nothing without another. */
const NEEDS = [
  { name: "modifier", needs: "save", problem: "needsSave" },
  { name: "dc", needs: "save", problem: "needsSave" },
  { name: "damageType", needs: "damage", problem: "needsDamage" },
  { name: "lasts", needs: "condition", problem: "needsCondition" },
] as const;

export function faultInTerms(terms: SaveTerms): TermFault | null {
  const { save, damage, condition, onSave } = terms;
  if (!save && !damage && !condition) return { name: "damage", problem: "needsSomething" };
  const lacking = NEEDS.find(({ name, needs }) => terms[name] && !terms[needs]);
  if (lacking) return lacking;
  if (onSave === "half" && !damage) return { name: "onSave", problem: "needsDamage" };
  const [fault] = faultsOf(RULEBOOK, abilityOfTerms(terms), false);
  if (!fault) return null;
  const term = (["lasts", "onSave"] as const).find((each) => fault.path.endsWith(each));
  return { name: term ?? "damage", problem: fault.problem };
}
