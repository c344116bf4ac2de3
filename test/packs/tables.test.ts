import { expect, test } from "vitest";
import { CRITICAL_ROWS } from "../../src/rules/packets/critical-table/rows.ts";
import { named, pack } from "./shipped.ts";

function resultsFor(table, total) {
  return table.results.filter(({ range: [low, high] }) => low <= total && total <= high);
}

test.each(pack("tables"))("$name has one result for each total of its dice", (table) => {
  const [dice, sides] = table.formula.split("d").map(Number);
  for (let total = dice; total <= dice * sides; total++) expect(resultsFor(table, total)).toHaveLength(1);
});

test.each([
  ["Critical table", 11, "Torso, +6 damage"],
  ["Fumble grades", 1, "The weapon breaks"],
  ["Fumble grades", 3, "The weapon is dropped"],
  ["Fumble grades", 5, "Only a miss"],
  ["Critical grades", 2, "+2 damage"],
  ["Critical grades", 6, "+6 damage"],
  ["Reaction", 2, "Hostile"],
  ["Reaction", 9, "Indifferent"],
])("%s gives, for %i, %s", (name, total, result) => {
  expect(resultsFor(named("tables", name), total)).toMatchObject([{ name: result }]);
});

test("the critical table carries the engine's rows, for a GM's copy to start from", () => {
  expect(JSON.parse(named("tables", "Critical table").flags["what-price-glory"].rows)).toEqual(CRITICAL_ROWS);
});
