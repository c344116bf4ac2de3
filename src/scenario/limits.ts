import type { Block } from "../engine/block.ts";
import { FORMULA_LIMITS, type FormulaProblem } from "../engine/formula.ts";
import type { Situation } from "../engine/situation.ts";
import type { Problem } from "../rules/abilities/faults.ts";
import { excessBehind } from "../rules/abilities/formula-excess.ts";
import { type Fields, fieldsOf } from "../written/shape.ts";

/** Some steps take in every creature, or all those in a list, so that work has limits of its own. */
export const SCENARIO_LIMITS = { creatures: 1000, steps: 2000, turns: 100_000, conditions: 100 };

/** A whole number with its thousands marked. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const FORMULA_PROBLEMS: Record<FormulaProblem, string> = {
  unreadable: "it is not a damage formula",
  tooManyDice: `it has more than ${FORMULA_LIMITS.tooManyDice} dice, which is the limit`,
  tooManySides: `a die has more than ${grouped(FORMULA_LIMITS.tooManySides)} sides, which is the limit`,
  tooManyTerms: `it has more than ${FORMULA_LIMITS.tooManyTerms} terms, which is the limit`,
  tooLarge: `a number is over ${grouped(FORMULA_LIMITS.tooLarge)}, which is the limit`,
  tooDeep: `its brackets are nested more than ${FORMULA_LIMITS.tooDeep} deep, which is the limit`,
  tooLong: `it has more than ${FORMULA_LIMITS.tooLong} characters, which is the limit`,
};

const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : 0);

/** Names each limit that a scenario passes. It only counts, so that the answer comes before anything is read. */
export function excessIn({ creatures, steps }: Fields): string | undefined {
  const cast = Object.values(fieldsOf(creatures)).map(fieldsOf);
  const script = (Array.isArray(steps) ? steps : []).map((step) => fieldsOf(fieldsOf(step)["intent"] ?? step));
  const forAll = (...names: unknown[]): number =>
    cast.length * script.filter((step) => names.includes(step["do"])).length;
  const listed = script.reduce((sum, { who, targets }) => sum + lengthOf(who) + lengthOf(targets), 0);
  const conditions = cast.reduce(
    (most, each) => Math.max(most, lengthOf(fieldsOf(each["exact"] ?? each)["conditions"])),
    0,
  );
  const counts = [
    [cast.length, SCENARIO_LIMITS.creatures, "creatures"],
    [script.length, SCENARIO_LIMITS.steps, "steps"],
    [forAll("round", "endRound"), SCENARIO_LIMITS.turns, "turns (its creatures times its rounds)"],
    [forAll("turnUndead"), SCENARIO_LIMITS.turns, "creatures to turn (its creatures times its turnings)"],
    [listed, SCENARIO_LIMITS.turns, 'names in the "who" and "targets" of its steps'],
    [conditions, SCENARIO_LIMITS.conditions, "conditions on one creature"],
  ] as const;
  const passed = counts
    .filter(([count, limit]) => count > limit)
    .map(([count, limit, what]) => `it has ${grouped(count)} ${what}, and the limit is ${grouped(limit)}`);
  return passed.join("; ") || undefined;
}

export function formulaExcess(situation: Situation, block: Block): string | undefined {
  const excess = excessBehind(block, situation);
  if (!excess) return undefined;
  return `a formula of the item "${excess.item}" of "${block.on}" cannot be rolled: ${FORMULA_PROBLEMS[excess.problem]}`;
}

export const ABILITY_PROBLEMS: Record<Problem, string> = {
  ...FORMULA_PROBLEMS,
  blank: "it is blank",
  notTime: 'it should read like "2d4 rounds" or "6 turns"',
  unknown: "it has a word that the rules do not know",
  needsSave: "it needs the ability to have a save",
  needsDuration: "it is needed, for anything to follow later",
  needsWeapon: "it is only for a weapon",
  needsEffect: "it should have at least one effect",
  needsOthers: "it should be other creatures, for a hold or a charm",
  needsSeveral: 'it should be "many", for an area or a budget',
  notHalved: "it cannot be half, for this type of effect",
  notForTrigger: "it does not go with this trigger",
};
