import type { Action } from "../../engine/action.ts";
import { formulaOf, isBlank, rollAmount } from "../../engine/amounts.ts";
import { type Duration, ROUNDS_PER_DAY, ROUNDS_PER_MINUTE, SECONDS_PER_ROUND } from "../../engine/durations.ts";
import type { Formula } from "../../engine/formula.ts";
import type { Creature } from "../model/creature.ts";

/** What a duration belongs to. An effect's turn is the base game's ten minutes, and a wound's is its sufferer's own. */
export type Lasting = "effect" | "wound";

const TURNS = /^turns?\b/i;
export const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:r|rn?ds?|rounds?)\b/i, 1],
  [/^(?:mins?|minutes?)\b/i, ROUNDS_PER_MINUTE],
  [TURNS, 10 * ROUNDS_PER_MINUTE],
  [/^(?:h|hrs?|hours?)\b/i, 60 * ROUNDS_PER_MINUTE],
  [/^days?\b/i, ROUNDS_PER_DAY],
];

export function isInTurns({ note }: Formula): boolean {
  return TURNS.test(note);
}

/** How many rounds each point of a formula is worth, by the unit that its note begins with. */
export function roundsEach(formula: Formula, of: Lasting): number {
  if (!formula.note || (of === "wound" && isInTurns(formula))) return 1;
  return UNITS.find(([name]) => name.test(formula.note))?.[1] ?? 1;
}

/** The longest clock that can be stored: nearly two years. */
const MOST_ROUNDS = 10_000_000;

/** At least a round; null if the text is blank. */
export function rollRounds(action: Action, by: Creature, text: string, of: Lasting): number | null {
  const formula = formulaOf(action, by, text);
  if (isBlank(formula)) return null;
  return Math.min(
    MOST_ROUNDS,
    Math.max(1, rollAmount(action, "duration", by, formula).total) * roundsEach(formula, of),
  );
}

/** An effect's: a span of the world's time if its formula names a longer unit than the round. */
export function rollDuration(action: Action, by: Creature, text: string): Duration | null {
  const rounds = rollRounds(action, by, text, "effect");
  if (rounds === null) return null;
  return roundsEach(formulaOf(action, by, text), "effect") > 1 ? { seconds: rounds * SECONDS_PER_ROUND } : { rounds };
}
