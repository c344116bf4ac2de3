import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LARGEST } from "../../src/text/number-limits.ts";
import { readNumber, readTotal } from "../../src/text/number.ts";
import { FEET, POUNDS, ROUNDS } from "../../src/text/units.ts";

describe("a typed number", () => {
  test.each([
    ["12", 12],
    [" +3 ", 3],
    ["−2", -2],
    ["– 2", -2],
    ["-0", 0],
    ["007", 7],
    ["0,5", 0.5],
    [",5", 0.5],
    ["0.125", 0.125],
    ["12,75", 12.75],
    ["5.", 5],
    ["1 200", 1200],
    ["1\u202f200,5", 1200.5],
    ["1’200", 1200],
    ["1,200.50", 1200.5],
    ["1.200,50", 1200.5],
    ["1,200,000", 1_200_000],
    ["1/2", 0.5],
    ["½", 0.5],
    ["1½", 1.5],
    ["-1 1/4", -1.25],
    ["１２", 12],
    ["\u200e12\u00a0", 12],
  ])("%j is %d", (text, value) => {
    expect(readNumber(text)).toEqual({ value });
  });

  test.each([
    "abc",
    "1d6",
    "1-6",
    "1e308",
    "0x10",
    "1,2,3",
    "1 2",
    "1/0",
    "8/8",
    "--2",
    "2²",
    "NaN",
    "-",
    "9".repeat(400),
  ])("%j is not a number", (text) => {
    expect(readNumber(text)).toEqual({ problem: { kind: "notANumber" } });
  });

  test("a mark before three digits is for thousands in a whole number, and otherwise ambiguous", () => {
    for (const text of ["2,300", "2.300"]) {
      expect(readNumber(text, { whole: true })).toEqual({ value: 2300 });
      expect(readNumber(text)).toEqual({ problem: { kind: "ambiguous", readings: [2300, 2.3] } });
    }
  });

  test("a unit is converted if the field knows it, and otherwise named", () => {
    expect(readNumber("30’", { units: FEET })).toEqual({ value: 30 });
    expect(readNumber("30 Ft.", { units: FEET })).toEqual({ value: 30 });
    expect(readNumber("4,5m", { units: FEET, whole: true })).toEqual({ value: 15 });
    expect(readNumber("30 cn", { units: POUNDS })).toEqual({ value: 3 });
    expect(readNumber("1 minute", { units: ROUNDS })).toEqual({ problem: { kind: "wrongUnit", unit: "minute" } });
    expect(readNumber("1 constructor")).toEqual({ problem: { kind: "wrongUnit", unit: "constructor" } });
  });

  test("is held to its field", () => {
    expect(readNumber(" ")).toEqual({ problem: { kind: "blank" } });
    expect(readNumber("2,5", { whole: true })).toEqual({ problem: { kind: "notWhole", value: 2.5 } });
    expect(readNumber("0", { min: 1 })).toEqual({ problem: { kind: "tooSmall", value: 0, limit: 1 } });
    expect(readNumber("10000001")).toEqual({ problem: { kind: "tooLarge", value: 10_000_001, limit: LARGEST } });
  });

  test("is read back from the way that any of these countries writes it", () => {
    const locale = fc.constantFrom("en", "de", "fr", "sv", "de-CH", "pt-BR");
    fc.assert(
      fc.property(fc.integer({ min: -LARGEST, max: LARGEST }), locale, (value, where) => {
        expect(readNumber(value.toLocaleString(where), { whole: true })).toEqual({ value });
        const cents = (value / 100).toLocaleString(where, { minimumFractionDigits: 2 });
        expect(readNumber(cents)).toEqual({ value: value / 100 });
      }),
    );
  });
});

describe("a running total of 110", () => {
  test.each([
    ["90", { value: 90 }],
    ["-20", { value: 90, change: -20 }],
    ["−20", { value: 90, change: -20 }],
    ["+1,900", { value: 2010, change: 1900 }],
    ["110-20", { value: 90, change: -20 }],
    ["110 + 5", { value: 115, change: 5 }],
    ["1105", { value: 1105 }],
    ["=5", { value: 5 }],
    ["1-6", { problem: { kind: "notANumber" } }],
    ["-200", { problem: { kind: "tooSmall", value: -90, limit: 0 } }],
    ["=-2", { problem: { kind: "tooSmall", value: -2, limit: 0 } }],
  ])("takes %j", (text, reading) => {
    expect(readTotal(text, 110, { whole: true, min: 0 })).toEqual(reading);
  });

  test("takes a change typed after what the field showed before somebody else changed it", () => {
    expect(readTotal("80-5", 110, {}, 80)).toEqual({ value: 105, change: -5 });
  });
});

describe("a running total of -3", () => {
  test.each([
    ["-4", { problem: { kind: "totalOrChange", readings: [-4, -7] } }],
    ["-35", { problem: { kind: "totalOrChange", readings: [-35, -38] } }],
    ["-3-4", { value: -7, change: -4 }],
    ["=-4", { value: -4 }],
    ["+4", { value: 1, change: 4 }],
  ])("takes %j", (text, reading) => {
    expect(readTotal(text, -3)).toEqual(reading);
  });
});
