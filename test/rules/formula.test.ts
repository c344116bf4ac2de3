import fc from "fast-check";
import { expect, it } from "vitest";
import language from "../../lang/en.json" with { type: "json" };
import { diceCount, FORMULA_LIMITS, formulaText, MAX_DICE, readFormula } from "../../src/engine/formula.ts";
import { runs } from "../effort.ts";
import { attack, D20, play } from "./scenarios.ts";

function read(text: string) {
  const reading = readFormula(text);
  return reading.ok
    ? [formulaText(reading.formula), reading.formula.note].filter(Boolean).join(" | ")
    : reading.problem;
}

it.each(["d8", "1d8", "1D8", "1-8", "1–8", " 1 − 8 ", "\ufeff1d8\u00a0"])(
  "reads %j as 1d8, on a critical too",
  (damage) => {
    expect(read(damage)).toBe("1d8");
    expect(play(D20, { a: { weapon: { damage } } }, attack({ toHit: [20, 15], damage: [8, 7] })).damage).toBe(15);
  },
);

it.each([
  ["1d8 + 1", "1d8+1"],
  ["2-7", "1d6+1"],
  ["2-8", "2d4"],
  ["2-12", "2d6"],
  ["3-9", "3d3"],
  ["3-12", "3d4"],
  ["2-5", "1d4+1"],
  ["1-2", "1d2"],
  ["1-6+1", "1d6+1"],
  ["1d4-3", "1d4-3"],
  ["d%", "1d100"],
  ["1d6 + 1d6[fire]", "1d6+1d6[fire]"],
  ["2d4 or by weapon", "2d4 | or by weapon"],
  ["1d6 + poison", "1d6 | poison"],
  ["2d6kh", "2d6kh"],
  ["(1d4+1) × 2", "(1d4+1)*2"],
  ["max(1, 1d6 - 1)", "max(1, 1d6 - 1)"],
  ["100d6", "100d6"],
  ["", ""],
  ["1d6+(", "unreadable"],
  ["1d6/0", "unreadable"],
  ["1d1x", "unreadable"],
  ["1d0", "unreadable"],
  ["sword", "unreadable"],
  ["101d6", "tooManyDice"],
  ["60d6 + 41d4", "tooManyDice"],
  ["999999999999d6", "tooManyDice"],
  ["101d6kh", "tooManyDice"],
  ["(20d20)d6", "tooManyDice"],
  ["1+".repeat(300), "tooLong"],
  ["1 to 6", "1d6"],
  ["2 d 6 + 1", "2d6+1"],
  ["100d1000+100000", "100d1000+100000"],
  ["1d1001", "tooManySides"],
  ["1d100000", "tooManySides"],
  ["1-5000", "tooManySides"],
  ["2d1001kh", "tooManySides"],
  ["1d6+100001", "tooLarge"],
  ["1d6*100001", "tooLarge"],
  ["7000000000000-9000000000001", "tooManySides"],
  [`${"1+".repeat(120)}1`, "tooManyTerms"],
  [`${"1*".repeat(120)}1`, "tooManyTerms"],
  [`${"(".repeat(10)}1d6${")".repeat(10)}`, "((((((((((1d6))))))))))"],
  [`${"(".repeat(11)}1d6${")".repeat(11)}`, "tooDeep"],
])("reads %j as %j", (text, expected) => {
  expect(read(text)).toBe(expected);
});

it.each(Object.entries(FORMULA_LIMITS))("names the limit in the words for %s", (problem, limit) => {
  expect(language.WPG.Formula[problem]).toMatch(new RegExp(`at most ${limit.toLocaleString("en")}\\b(?!,)`));
});

it("gives every printed range dice with just that range", () => {
  for (let low = 0; low < 30; low++) {
    for (let high = low + 1; high <= 60; high++) {
      const reading = readFormula(`${low}-${high}`);
      const terms = reading.ok ? reading.formula.terms : [];
      const sum = (face: (sides: number) => number) =>
        terms.reduce((total, { count, sides }) => total + count * (sides ? face(sides) : 1), 0);
      expect([sum(() => 1), sum((sides) => sides)]).toEqual([low, high]);
    }
  }
});

it("reads any text, and reads its own plain form the same way", () => {
  const unit = fc.constantFrom(..."0123456789dD+-–*/()[]{}%,.#@ x", "kh", " or ", "max(", "fire", "1d6");
  const texts = fc.oneof(
    fc.string({ unit, maxLength: 8 }),
    fc.string({ unit, size: "large" }),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const reading = readFormula(text);
      if (!reading.ok) return;
      expect(diceCount(reading.formula.terms)).toBeLessThanOrEqual(MAX_DICE);
      const dice = (terms: typeof reading.formula.terms) => terms.filter(({ sides }) => sides);
      const again = readFormula(formulaText(reading.formula));
      if (diceCount(reading.formula.terms))
        expect(again.ok && dice(again.formula.terms)).toEqual(dice(reading.formula.terms));
    }),
    { seed: 1, numRuns: runs(10_000) },
  );
});

it("takes a comma only in a pool or a function", () => {
  const typed = ["1,000d6", "1d6+1,5", "(1,000)d6", "1d6, 1d4", "{1d6,1d8}kh", "max(1, (1d4-1))"];
  expect(typed.filter((text) => readFormula(text).ok)).toEqual(["{1d6,1d8}kh", "max(1, (1d4-1))"]);
});
