import { expect, it } from "vitest";
import { CRITICAL_ROWS } from "../../../src/rules/packets/critical-rows.ts";
import { blankDraft, draftOf, readDraft } from "../../../src/ui/windows/table-draft.ts";

const drafts = () => CRITICAL_ROWS.map((row) => draftOf(row, { place: `The ${row.place}`, narration: "As shipped." }));
const withFirstRow = (typed: object) => drafts().map((draft, index) => (index ? draft : { ...draft, ...typed }));

it("keeps the keys of shipped words that were left alone, and the GM's words otherwise", () => {
  expect(readDraft(drafts())).toEqual({ rows: CRITICAL_ROWS, faults: [] });
  const { rows } = readDraft(withFirstRow({ place: " Ear ", narration: "", damage: " +7", to: "" }));
  expect(rows[0]).toMatchObject({ place: "Ear", narration: "", damage: 7, from: 3, to: 3 });
});

it.each(["", "1d6", "-2", "1.5", "1e3", "99999999999"])("refuses the damage %j", (damage) => {
  expect(readDraft(withFirstRow({ damage })).faults).toEqual([{ fault: "damage", rows: [1] }]);
});

it.each(["", "three", "2", "19"])("refuses a range from %j", (from) => {
  expect(readDraft(withFirstRow({ from })).faults).toContainEqual({ fault: "range", rows: [1] });
});

it("starts a new row on the first total that no row has", () => {
  expect(blankDraft(drafts().toSpliced(2, 1))).toMatchObject({ from: "5", to: "5" });
  expect(blankDraft(drafts())).toMatchObject({ from: "", to: "" });
});
