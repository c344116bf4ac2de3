import {
  type CriticalRow,
  HIGHEST_TOTAL,
  LOWEST_TOTAL,
  maims,
  throwsOf,
} from "../../rules/packets/critical-table/rows.ts";
import { naturalOf } from "../../rules/packets/roll-to-hit.ts";

export const TABLE_THROWS = throwsOf({ from: LOWEST_TOTAL, to: HIGHEST_TOTAL });

const faces = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);
const PAIRS = faces(6).flatMap((d6) => faces(10).map((d10) => [d6, d10]));

/** The chance that the d6 and d10 make this natural roll, with the d6 showing one of these faces. */
export function gradeChance(natural: number, ...grades: number[]): number {
  return PAIRS.filter((pair) => naturalOf(pair) === natural && grades.includes(pair[0] ?? 0)).length / PAIRS.length;
}

export function isFatal({ wounds }: CriticalRow): boolean {
  return wounds.some(({ condition }) => condition === "dead" || condition === "mortalWound");
}

export function isMaiming(row: CriticalRow): boolean {
  return !isFatal(row) && maims(row);
}

export function tableChance(rows: readonly Pick<CriticalRow, "from" | "to">[]): number {
  return rows.reduce((sum, row) => sum + throwsOf(row), 0) / TABLE_THROWS;
}

export function fixedPercent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

export function oneIn(chance: number): number {
  return Math.round(1 / chance);
}
