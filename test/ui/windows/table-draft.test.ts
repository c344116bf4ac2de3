import * as v from "valibot";
import { expect, it } from "vitest";
import { CRITICAL_ROWS } from "../../../src/rules/packets/critical-table/rows.ts";
import { RulesSchema } from "../../../src/rules/game/settings.ts";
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

it.each([
  ["mortalWound", "", "needsRounds"],
  ["stunned", " ", "needsRounds"],
  ["shock", "", "needsRounds"],
  ["mortalWound", "0", "noRounds"],
  ["bleeding", "−2", "noRounds"],
  ["stunned", "1d4-4", "noRounds"],
  ["stunned", "0d6", "noRounds"],
  ["blinded", "0 minutes", "noRounds"],
  ["dead", "3", "takesNoRounds"],
  ["mortalWound", "3 turns", "turns"],
  ["stunned", "0 turns", "noRounds"],
  ["stunned", "2 weeks", "unit"],
  ["stunned", "1,5", "unit"],
  ["stunned", "soon", "unit"],
])("refuses %s for %j rounds", (condition, rounds, fault) => {
  expect(readDraft(withFirstRow({ wounds: [{ condition, rounds }] })).faults).toMatchObject([{ fault, rows: [1] }]);
});

it.each(["1", "1d4-1", "2-5", "3 rounds", "1 minute"])("accepts a mortal wound of %j", (rounds) => {
  expect(readDraft(withFirstRow({ wounds: [{ condition: "mortalWound", rounds }] })).faults).toEqual([]);
});

it("leaves a stored table with a senseless clock playable", () => {
  const { rows } = readDraft(withFirstRow({ wounds: [{ condition: "mortalWound", rounds: "" }] }));
  expect(v.is(RulesSchema.entries.criticalRows, rows)).toBe(true);
});
