import { type Formula, readFormula } from "../formula.ts";
import { ROUNDS_PER_MINUTE } from "./conditions.ts";

/** A turn is the base game's ten minutes. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:r|rn?ds?|rounds?)\b/i, 1],
  [/^(?:mins?|minutes?)\b/i, ROUNDS_PER_MINUTE],
  [/^turns?\b/i, 10 * ROUNDS_PER_MINUTE],
  [/^(?:h|hrs?|hours?)\b/i, 60 * ROUNDS_PER_MINUTE],
  [/^days?\b/i, 24 * 60 * ROUNDS_PER_MINUTE],
];

/** How many rounds each point of a formula is worth, by the unit that its note begins with. */
export function roundsEach({ note }: Formula): number {
  return UNITS.find(([name]) => name.test(note))?.[1] ?? 1;
}

/** Reads `3`, `1d3 rounds` or `1 minute`. Null if there is anything else in it, which the engine would pass over. */
export function readRounds(text: string): { formula: Formula; roundsEach: number } | null {
  const reading = readFormula(text);
  if (!reading.ok) return null;
  const { formula } = reading;
  const isAllRead = !formula.note || UNITS.some(([name]) => /^\.?$/.test(formula.note.replace(name, "")));
  return isAllRead ? { formula, roundsEach: roundsEach(formula) } : null;
}
