import { readFormula } from "../../../engine/formula.ts";
import type { ConditionName } from "../../model/condition.ts";

export interface Wound {
  condition: ConditionName;
  /** A formula; blank for no clock of its own. */
  rounds: string;
}

export interface CriticalRow {
  from: number;
  to: number;
  /** A key for a shipped row's place, or the GM's own word. */
  place: string;
  damage: number;
  wounds: readonly Wound[];
  /** A key for a shipped row's narration, or the GM's own text. */
  narration: string;
}

export const LOWEST_TOTAL = 3;
export const HIGHEST_TOTAL = 18;

function wound(condition: ConditionName, rounds = ""): Wound {
  return { condition, rounds };
}

function row(from: number, to: number, place: string, damage: number, ...wounds: Wound[]): CriticalRow {
  return { from, to, place, damage, wounds, narration: `row${from}` };
}

/** The one source of the table, for the engine and the compendium alike. */
export const CRITICAL_ROWS: readonly CriticalRow[] = [
  row(3, 3, "head", 15, wound("dead")),
  row(4, 4, "head", 12, wound("mortalWound", "1d3"), wound("reeling")),
  row(5, 5, "neck", 12, wound("paralyzed")),
  row(6, 6, "shoulder", 12, wound("armLost"), wound("shock", "1d6"), wound("bleeding")),
  row(7, 7, "arm", 10, wound("armLost"), wound("stunned", "1d3")),
  row(8, 8, "groin", 9, wound("doubledOver", "1d3")),
  row(9, 9, "head", 8, wound("lostAttack")),
  row(10, 11, "torso", 6),
  row(12, 12, "chest", 8, wound("lostAttack")),
  row(13, 13, "knee", 9, wound("legLost"), wound("prone"), wound("stunned", "1d3")),
  row(14, 14, "hip", 10, wound("legLost"), wound("prone"), wound("shock", "1d6"), wound("bleeding")),
  row(15, 15, "stomach", 12, wound("mortalWound", "1d3"), wound("prone"), wound("shock")),
  row(16, 16, "ribs", 12, wound("mortalWound", "1d2"), wound("shock")),
  row(17, 17, "neck", 12, wound("mortalWound", "1d2"), wound("prone"), wound("shock")),
  row(18, 18, "heart", 15, wound("dead")),
];

/** In how many of the 216 throws of 3d6 the row comes up. */
export function throwsOf({ from, to }: Pick<CriticalRow, "from" | "to">): number {
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => a + b + c)));
  return totals.filter((total) => total >= from && total <= to).length;
}

const MAIMING: readonly ConditionName[] = ["armLost", "legLost", "paralyzed"];

export function maims({ wounds }: CriticalRow): boolean {
  return wounds.some(({ condition }) => MAIMING.includes(condition));
}

/** `rows` are positions in the table, counted from 1. */
export interface TableFault {
  readonly fault: "gap" | "overlap" | "range" | "rounds";
  readonly rows: readonly number[];
  readonly total?: number;
}

function hasBadRounds({ rounds }: Wound): boolean {
  const reading = readFormula(rounds);
  return !reading.ok || reading.formula.foreign !== "";
}

/** Why the engine could not use a GM's own table. A gap names the rows on either side of it. */
export function tableFaults(rows: readonly CriticalRow[]): TableFault[] {
  const rowsWhere = (test: (row: CriticalRow) => boolean): number[] =>
    rows.flatMap((entry, index) => (test(entry) ? [index + 1] : []));
  const faults: TableFault[] = [
    ...rowsWhere(({ from, to }) => from > to || from < LOWEST_TOTAL || to > HIGHEST_TOTAL).map(
      (position): TableFault => ({ fault: "range", rows: [position] }),
    ),
    ...rowsWhere(({ wounds }) => wounds.some(hasBadRounds)).map((position): TableFault => ({
      fault: "rounds",
      rows: [position],
    })),
  ];
  for (let total = LOWEST_TOTAL; total <= HIGHEST_TOTAL; total++) {
    const covering = rowsWhere(({ from, to }) => from <= total && total <= to);
    if (covering.length > 1) faults.push({ fault: "overlap", rows: covering, total });
    if (covering.length) continue;
    const below = Math.max(...rows.map(({ to }) => to).filter((to) => to < total));
    const above = Math.min(...rows.map(({ from }) => from).filter((from) => from > total));
    faults.push({ fault: "gap", rows: rowsWhere(({ from, to }) => to === below || from === above), total });
  }
  return faults;
}
