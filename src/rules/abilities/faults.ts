/** What makes no sense in an ability that has the right shape. */
import type { ConditionRules } from "../../engine/action.ts";
import { isConditionName, ruleOf } from "../../engine/conditions.ts";
import { type FormulaProblem, readFormula } from "../../engine/formula.ts";
import { readRounds } from "../mechanics/read-rounds.ts";
import { type Ability, type Effect, takesOf } from "../model/ability.ts";
import { DAMAGE_TYPES } from "../model/defences.ts";
import type { Grants } from "../model/grants.ts";
import { atLevel } from "./at-level.ts";
import { atHitPoints } from "./effects.ts";
import { conditionsIn, immunityWords } from "./playable.ts";

export type Problem =
  | FormulaProblem
  | "blank"
  | "notTime"
  | "unknown"
  | "needsSave"
  | "needsDuration"
  | "needsWeapon"
  | "needsEffect"
  | "needsOthers"
  | "needsSeveral"
  | "notHalved"
  | "notForTrigger";

export interface Fault {
  /** Of the field, such as `effects.0.formula`. */
  readonly path: string;
  readonly problem: Problem;
}

export const STANDING: readonly Effect["type"][] = ["grant", "regenerate", "bane"];
export const HALVED: readonly Effect["type"][] = ["damage", "healing", "abilityDamage"];

/** The fields that mean nothing but under these triggers. */
const ONLY_FOR: Partial<Record<keyof Ability, readonly Ability["trigger"][]>> = {
  cost: ["use", "hit"],
  range: ["use"],
  touch: ["use"],
  area: ["use", "turnStart"],
  budget: ["use", "turnStart"],
  when: ["use", "hit", "struck", "turnStart"],
  save: ["use", "hit", "struck", "turnStart"],
};

/** A light can shine all the time, or from some moment. */
export function suitsTrigger(type: Effect["type"], trigger: Ability["trigger"]): boolean {
  return type === "light" || STANDING.includes(type) === (trigger === "always");
}

function faultIf(isSo: unknown, path: string, problem: Problem): Fault[] {
  return isSo ? [{ path, problem }] : [];
}

function formulaFaults(path: string, text: string | undefined, isTime = false): Fault[] {
  if (text === undefined) return [];
  const plain = atLevel(isTime ? text : atHitPoints(text, { hp: 1 }), 1);
  const reading = readFormula(plain);
  if (!reading.ok) return [{ path, problem: reading.problem }];
  if (plain.includes("@")) return [{ path, problem: "unreadable" }];
  return isTime ? faultIf(!readRounds(plain), path, "notTime") : faultIf(!text.trim(), path, "blank");
}

function wordFaults(path: string, words: readonly (string | undefined)[] = [], known: readonly string[]): Fault[] {
  return faultIf(
    words.some((word) => word && !known.includes(word)),
    path,
    "unknown",
  );
}

function grantFaults(book: ConditionRules, at: string, grants: Grants): Fault[] {
  return [
    ...formulaFaults(`${at}.extraDamage`, grants.extraDamage),
    ...wordFaults(`${at}.immunities`, grants.immunities, immunityWords(book)),
    ...wordFaults(`${at}.halves`, grants.halves, DAMAGE_TYPES),
    ...wordFaults(`${at}.resists`, grants.resists, DAMAGE_TYPES),
  ];
}

function effectFaults(book: ConditionRules, at: string, effect: Effect, hasSave: boolean): Fault[] {
  const { onSave = "none" } = effect;
  const faults = [
    ...faultIf(onSave !== "none" && !hasSave, `${at}.onSave`, "needsSave"),
    ...faultIf(onSave === "half" && !HALVED.includes(effect.type), `${at}.onSave`, "notHalved"),
    ...("formula" in effect ? formulaFaults(`${at}.formula`, effect.formula) : []),
    ...("lasts" in effect ? formulaFaults(`${at}.lasts`, effect.lasts, true) : []),
    ...("damageType" in effect ? wordFaults(`${at}.damageType`, [effect.damageType], DAMAGE_TYPES) : []),
    ...("stoppedBy" in effect ? wordFaults(`${at}.stoppedBy`, effect.stoppedBy, DAMAGE_TYPES) : []),
    ...("grants" in effect ? grantFaults(book, `${at}.grants`, effect.grants) : []),
    ...faultIf(effect.type === "grant" && !Object.keys(effect.grants).length, `${at}.grants`, "blank"),
    ...faultIf(effect.type === "regenerate" && !effect.amount, `${at}.amount`, "blank"),
    ...faultIf(effect.type === "cure" && !effect.nature && !effect.conditions?.length, `${at}.conditions`, "blank"),
    ...wordFaults(
      `${at}.${effect.type === "cure" ? "conditions" : "condition"}`,
      conditionsIn(effect),
      Object.keys(book.conditionRules),
    ),
  ];
  if (effect.type !== "condition") return faults;
  const { condition, amount, each, later, lasts } = effect;
  return [
    ...faults,
    ...faultIf(!condition, `${at}.condition`, "blank"),
    ...formulaFaults(`${at}.amount`, amount),
    ...formulaFaults(`${at}.each.formula`, each?.formula),
    ...wordFaults(`${at}.each.damageType`, [each?.damageType], DAMAGE_TYPES),
    ...faultIf(later && !lasts?.trim(), `${at}.lasts`, "needsDuration"),
    ...faultIf(later && !later.effects.length, `${at}.later.effects`, "needsEffect"),
    ...(later?.effects ?? []).flatMap((next, index) =>
      effectFaults(book, `${at}.later.effects.${index}`, next, later?.save !== undefined),
    ),
  ];
}

function triggerFaults(ability: Ability, isOnWeapon: boolean): Fault[] {
  const { trigger, when = {}, area, effects } = ability;
  const misplaced = Object.entries(ONLY_FOR).filter(([key, triggers]) => key in ability && !triggers.includes(trigger));
  const ofAHit = Object.keys(when).filter((key) => key !== "chance" && trigger !== "hit");
  return [
    ...faultIf(trigger === "hit" && !isOnWeapon, "trigger", "needsWeapon"),
    ...[...misplaced.map(([key]) => key), ...ofAHit.map((key) => `when.${key}`)].flatMap((path) =>
      faultIf(true, path, "notForTrigger"),
    ),
    ...faultIf(trigger === "turnStart" && area && area.shape !== "circle", "area.shape", "notForTrigger"),
    ...faultIf(trigger !== "use" && !effects.length, "effects", "needsEffect"),
    ...effects.flatMap((effect, index) =>
      Object.entries({ lasts: trigger !== "always", fuel: trigger === "use", worn: trigger === "use" }).flatMap(
        ([key, suits]) =>
          faultIf(effect.type === "light" && key in effect && !suits, `effects.${index}.${key}`, "notForTrigger"),
      ),
    ),
    ...effects.flatMap(({ type }, index) => [
      ...faultIf(!suitsTrigger(type, trigger), `effects.${index}.type`, "notForTrigger"),
      ...faultIf(type === "bane" && !isOnWeapon, `effects.${index}.type`, "needsWeapon"),
    ]),
  ];
}

export function faultsOf(book: ConditionRules, ability: Ability, isOnWeapon: boolean): Fault[] {
  const { area, budget, alone, save, effects } = ability;
  const takes = takesOf(ability);
  const isTiedToUser = (effect: Effect): boolean =>
    effect.type === "condition" &&
    isConditionName(book, effect.condition) &&
    ruleOf(book, effect.condition).keptBy !== undefined;
  return [
    ...triggerFaults(ability, isOnWeapon),
    ...faultIf((area ?? budget ?? alone) && takes !== "many", "takes", "needsSeveral"),
    ...faultIf(takes === "self" && effects.some(isTiedToUser), "takes", "needsOthers"),
    ...faultIf(alone?.saveModifier && !save, "alone.saveModifier", "needsSave"),
    ...formulaFaults("budget.formula", budget?.formula),
    ...effects.flatMap((effect, index) => effectFaults(book, `effects.${index}`, effect, save !== undefined)),
  ];
}
