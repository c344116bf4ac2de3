import * as v from "valibot";
import type { ConditionName } from "../../rules/model/condition.ts";
import type { CriticalRow } from "../../rules/model/critical-row.ts";
import { Count } from "../../rules/model/values.ts";
import { HIGHEST_TOTAL, LOWEST_TOTAL, type TableFault, tableFaults } from "../../rules/packets/critical-rows.ts";

/** A row as the GM has typed it so far. */
export interface DraftRow {
  from: string;
  to: string;
  place: string;
  damage: string;
  narration: string;
  wounds: { condition: ConditionName; rounds: string }[];
  /** What was stored for the words first shown, so that shipped words left alone stay keys. */
  readonly stored: Readonly<Record<"place" | "narration", ReadonlyMap<string, string>>>;
}

export type DraftFault = TableFault | { readonly fault: "damage"; readonly rows: readonly number[]; total?: never };

export function draftOf(row: CriticalRow, shown: { place: string; narration: string }): DraftRow {
  return {
    from: String(row.from),
    to: String(row.to),
    damage: String(row.damage),
    ...shown,
    wounds: row.wounds.map((wound) => ({ ...wound })),
    stored: { place: new Map([[shown.place, row.place]]), narration: new Map([[shown.narration, row.narration]]) },
  };
}

/** −1, which no field allows, for anything but a whole number. */
function countOf(text: string): number {
  const number = /^\+?\d+$/.test(text.trim()) ? Number(text) : -1;
  return v.is(Count, number) ? number : -1;
}

function rowOf(draft: DraftRow): CriticalRow {
  const words = (field: "place" | "narration"): string => draft.stored[field].get(draft[field]) ?? draft[field].trim();
  return {
    from: countOf(draft.from),
    // A row for one total needs only its first number.
    to: countOf(draft.to.trim() || draft.from),
    place: words("place"),
    damage: countOf(draft.damage),
    wounds: draft.wounds.map(({ condition, rounds }) => ({ condition, rounds: rounds.trim() })),
    narration: words("narration"),
  };
}

/** The rows in the order typed, which is the order that the faults count in. */
export function readDraft(drafts: readonly DraftRow[]): { rows: CriticalRow[]; faults: DraftFault[] } {
  const rows = drafts.map(rowOf);
  const damage = rows.flatMap((row, index): DraftFault[] =>
    row.damage < 0 ? [{ fault: "damage", rows: [index + 1] }] : [],
  );
  return { rows, faults: [...damage, ...tableFaults(rows)] };
}

/** Each total of 3d6, with the rows (counted from 1) that claim it. */
export function coverageOf(rows: readonly CriticalRow[]): { total: number; rows: number[] }[] {
  return Array.from({ length: HIGHEST_TOTAL - LOWEST_TOTAL + 1 }, (_, step) => {
    const total = LOWEST_TOTAL + step;
    return { total, rows: rows.flatMap(({ from, to }, index) => (from <= total && total <= to ? [index + 1] : [])) };
  });
}

/** A new row, on the first total that no row has. */
export function blankDraft(drafts: readonly DraftRow[]): DraftRow {
  const total = String(coverageOf(drafts.map(rowOf)).find(({ rows }) => !rows.length)?.total ?? "");
  const stored = { place: new Map<string, string>(), narration: new Map<string, string>() };
  return { from: total, to: total, place: "", damage: "0", narration: "", wounds: [], stored };
}
