import type { Formula } from "../../engine/formula.ts";
import { isInTurns, readRounds } from "../mechanics/rounds.ts";
import type { ConditionName } from "../model/condition.ts";
import type { CriticalRow, Wound } from "../model/critical-row.ts";

/** The engine gives these no clock, whatever rounds are typed. */
export const CLOCKLESS: readonly ConditionName[] = ["dead", "lostAttack", "armLost", "legLost"];
/** Without rounds, these would never kill or never pass. */
const TIMED: readonly ConditionName[] = ["mortalWound", "stunned", "doubledOver", "clobbered", "shock", "reeling"];
/** Unless they come with a mortal wound, and end with it. */
const PART_OF_MORTAL_WOUND: readonly ConditionName[] = ["shock", "reeling"];

/** `rows` is a position in the table, counted from 1. */
export interface ClockFault {
  readonly fault: "needsRounds" | "noRounds" | "takesNoRounds" | "unit" | "turns";
  readonly rows: readonly number[];
  readonly wound: Wound;
  readonly total?: never;
}

function highestOf({ terms }: Formula): number {
  return terms.reduce((sum, { count, sides }) => sum + (count > 0 && sides ? count * sides : count), 0);
}

function faultOf({ condition, rounds }: Wound, { wounds }: CriticalRow): ClockFault["fault"] | null {
  if (!rounds.trim()) {
    const isKept =
      PART_OF_MORTAL_WOUND.includes(condition) && wounds.some((other) => other.condition === "mortalWound");
    return TIMED.includes(condition) && !isKept ? "needsRounds" : null;
  }
  if (CLOCKLESS.includes(condition)) return "takesNoRounds";
  const formula = readRounds(rounds)?.formula;
  if (!formula || formula.foreign) return "unit";
  return highestOf(formula) < 1 ? "noRounds" : null;
}

function faultsBy(rows: readonly CriticalRow[], find: typeof faultOf): ClockFault[] {
  return rows.flatMap((row, index) =>
    row.wounds.flatMap((wound) => {
      const fault = find(wound, row);
      return fault ? [{ fault, rows: [index + 1], wound }] : [];
    }),
  );
}

/**
 * Wounds that the engine can play, but not as their writer can have meant. They keep a table from being saved,
 * and are no part of `tableFaults`, since a table that a world already holds must go on working.
 */
export function clockFaults(rows: readonly CriticalRow[]): ClockFault[] {
  return faultsBy(rows, faultOf);
}

/** Wounds in turns, which play as rounds. Whoever is editing one is asked whether ten minutes were meant. */
export function clocksInTurns(rows: readonly CriticalRow[]): ClockFault[] {
  return faultsBy(rows, (wound, row) => {
    const formula = readRounds(wound.rounds)?.formula;
    return formula && isInTurns(formula) && !faultOf(wound, row) ? "turns" : null;
  });
}
