import * as v from "valibot";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { WoundSchema } from "../../rules/game/schemas.ts";
import {
  type CriticalRow,
  HIGHEST_TOTAL,
  LOWEST_TOTAL,
  type TableFault,
  tableFaults,
} from "../../rules/packets/critical-table/rows.ts";
import { type ClockFault, clockFaults, clocksInTurns } from "../../rules/packets/critical-table/clock-faults.ts";
import { readNumber } from "../../text/number.ts";

/** What was stored for the words first shown, so that shipped words left alone stay keys. */
const Wording = v.object({ shown: v.string(), stored: v.string() });

export const DraftRowSchema = v.object({
  from: v.string(),
  to: v.string(),
  place: v.string(),
  damage: v.string(),
  narration: v.string(),
  wounds: v.array(WoundSchema),
  first: v.object({ place: Wording, narration: Wording }),
});

/** A row as the GM has typed it so far. */
export type DraftRow = v.InferOutput<typeof DraftRowSchema>;

export type DraftFault =
  TableFault | ClockFault | { readonly fault: "damage"; readonly rows: readonly number[]; total?: never };

export function draftOf(row: CriticalRow, shown: { place: string; narration: string }): DraftRow {
  return {
    from: String(row.from),
    to: String(row.to),
    damage: String(row.damage),
    ...shown,
    wounds: row.wounds.map((wound) => ({ ...wound })),
    first: {
      place: { shown: shown.place, stored: row.place },
      narration: { shown: shown.narration, stored: row.narration },
    },
  };
}

/** −1, which no field allows, for anything but a whole number. */
function countOf(text: string): number {
  const reading = readNumber(text, { whole: true, min: 0 });
  return "value" in reading ? reading.value : -1;
}

function rowOf(draft: DraftRow): CriticalRow {
  const words = (field: "place" | "narration"): string =>
    draft[field] === draft.first[field].shown ? draft.first[field].stored : draft[field].trim();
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
  // Rounds that cannot be read are a fault of both kinds, and the clock's names the wound.
  return {
    rows,
    faults: [
      ...damage,
      ...tableFaults(rows).filter(({ fault }) => fault !== "rounds"),
      ...clockFaults(RULEBOOK, rows),
      ...clocksInTurns(RULEBOOK, rows),
    ],
  };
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
  const blank = { from: 0, to: 0, place: "", damage: 0, narration: "", wounds: [] };
  return { ...draftOf(blank, { place: "", narration: "" }), from: total, to: total };
}
