import { replay } from "../../src/scenario/replay.ts";

/** Short forms of a scenario's steps, and a way to play them. */

type Faces = Record<string, number[]>;

export const GLORY = { preset: "glory" };
export const D20 = { preset: "d20house" };
export const COMBINED = { preset: "combined" };
/** Graded criticals and the table, with nothing else to get in the way. */
export const TABLE = { preset: "glory", engagement: false, staggeringBlows: false };

/** Throws of the d6 and d10. */
export const MISS = [1, 2];
export const HIT = [2, 9];

export const attack = (dice: Faces = {}, by = "a", target = "b") => ({ do: "attack", by, target, dice });
export const damage = (amount: number, target = "b") => ({ do: "damage", target, amount });
export const heal = (amount: number, target = "b") => ({ do: "heal", target, amount });
export const move = (to: number[], dice: Faces = {}, by = "b") => ({ do: "move", by, to, dice });
export const round = (dice: Faces = {}) => ({ do: "round", dice });
export const rounds = (count: number) => Array.from({ length: count }, () => round());
export const beginSpell = (by = "b") => ({ do: "beginSpell", by });
export const spendCon = (face: number, by = "b") => ({ do: "spendCon", by, dice: { dyingSave: [face] } });
export const turn = (mode = "turn", by = "a") => ({ do: "turnUndead", by, mode });

export function maneuver(name: string, dice: Faces = {}, by = "a", target = "b") {
  return { do: "maneuver", by, target, maneuver: name, dice };
}

/** The dice of an attack that rolls 1 damage and this total on the critical table. */
export function onRow(total: number, more: Faces = {}) {
  const first = Math.min(6, total - 2);
  const second = Math.min(6, total - first - 1);
  return { toHit: [6, 10], damage: [1], criticalTable: [first, second, total - first - second], ...more };
}

/** The same dice, for a free attack. */
export function free(dice: Faces) {
  return Object.fromEntries(Object.entries(dice).map(([purpose, faces]) => [`free.${purpose}`, faces]));
}

/** Creatures `a` and `b` are always there. `result` and `damage` are the last step's. */
export function play(rules: object, creatures: Record<string, object>, ...steps: object[]) {
  const { report } = replay({ rules, creatures: { a: {}, b: {}, ...creatures }, steps });
  if ("error" in report) throw new Error(report.error);
  return { ...report.steps.at(-1), results: report.steps.map(({ result }) => result), ...report.creatures };
}
