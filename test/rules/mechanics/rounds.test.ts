import { expect, it } from "vitest";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import { readRounds } from "../../../src/rules/mechanics/read-rounds.ts";
import { CRITICAL_ROWS } from "../../../src/rules/packets/critical-table/rows.ts";
import { clockFaults } from "../../../src/rules/packets/critical-table/clock-faults.ts";
import { Bout, power, rulesOf } from "../bout.ts";

it.each([
  ["3", [], 3],
  ["3 rounds", [], 3],
  ["1 minute", [], 10],
  ["2 Min.", [], 20],
  ["1d4+1 minutes", [2], 30],
  ["1 hour", [], 600],
  ["1 day", [], 14_400],
  ["2 or until cured", [], 2],
])("a wound or a spell of %j lasts as long as it says", (rounds, duration, turnsLeft) => {
  const criticalRows = CRITICAL_ROWS.map((row) => ({ ...row, wounds: [{ condition: "stunned" as const, rounds }] }));
  const bout = new Bout(rulesOf("d20house", { criticalRows }), {
    a: { items: [power("spell", { condition: "held", rounds })] },
  });
  bout.do({ do: "tableRow", target: "b", total: 10 }, { duration });
  bout.do({ do: "beginSpell", by: "a", item: "spell", targets: ["b"] }, { duration });
  expect(bout.get("b").conditions).toMatchObject([{ turnsLeft }, { turnsLeft }]);
});

it("counts a spell's turns as ten minutes each, and a wound's as its sufferer's own", () => {
  const rounds = "3 turns";
  const criticalRows = CRITICAL_ROWS.map((row) => ({ ...row, wounds: [{ condition: "stunned" as const, rounds }] }));
  const bout = new Bout(rulesOf("d20house", { criticalRows }), {
    a: { items: [power("spell", { condition: "held", rounds })] },
  });
  bout.do({ do: "tableRow", target: "b", total: 10 });
  bout.do({ do: "beginSpell", by: "a", item: "spell", targets: ["b"] });
  expect(bout.get("b").conditions).toMatchObject([{ turnsLeft: 3 }, { turnsLeft: 300 }]);
  // A rules file that holds such a table can still be imported.
  expect(clockFaults(RULEBOOK, criticalRows)).toEqual([]);
});

it.each([
  "3[minutes]",
  "2 weeks",
  "30 seconds",
  "1 minute per level",
  "2 or until cured",
  "a minute",
  "1 round, 2 minutes",
])("%j is not taken for a number of rounds", (text) => {
  expect(readRounds(text)).toBeNull();
});
