import type { ConditionRules } from "../../../engine/action.ts";
import { ruleOf } from "../../../engine/conditions.ts";
import type { Formula } from "../../../engine/formula.ts";
import { readRounds } from "../../mechanics/read-rounds.ts";
import { isInTurns } from "../../mechanics/rounds.ts";
import type { CriticalRow, Wound } from "./rows.ts";
import { PART_OF_MORTAL_WOUND } from "./wound-clocks.ts";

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

function faultOf(
  book: ConditionRules,
  { condition, rounds }: Wound,
  { wounds }: CriticalRow,
): ClockFault["fault"] | null {
  const { asWound } = ruleOf(book, condition);
  if (!rounds.trim()) {
    const isKept =
      PART_OF_MORTAL_WOUND.includes(condition) && wounds.some((other) => other.condition === "mortalWound");
    return asWound === "timed" && !isKept ? "needsRounds" : null;
  }
  if (asWound === "untimed") return "takesNoRounds";
  const formula = readRounds(rounds)?.formula;
  if (!formula || formula.foreign) return "unit";
  return highestOf(formula) < 1 ? "noRounds" : null;
}

function faultsBy(
  rows: readonly CriticalRow[],
  find: (wound: Wound, row: CriticalRow) => ClockFault["fault"] | null,
): ClockFault[] {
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
export function clockFaults(book: ConditionRules, rows: readonly CriticalRow[]): ClockFault[] {
  return faultsBy(rows, (wound, row) => faultOf(book, wound, row));
}

/** Wounds in turns, which play as rounds. Whoever is editing one is asked whether ten minutes were meant. */
export function clocksInTurns(book: ConditionRules, rows: readonly CriticalRow[]): ClockFault[] {
  return faultsBy(rows, (wound, row) => {
    const formula = readRounds(wound.rounds)?.formula;
    return formula && isInTurns(formula) && !faultOf(book, wound, row) ? "turns" : null;
  });
}
