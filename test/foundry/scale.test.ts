import { expect, it } from "vitest";
import { scaleOf } from "../../src/foundry/world/scale.ts";

it.each([
  [1.5, "mts", 5],
  [1.5, " M. ", 5],
  [3, "mètres", 10],
  [10, "ft.", 10],
  [10, "pés", 10],
  [10, "'", 10],
  [2, "yd", 6],
  [1, "sq", 5],
  [6, "mi", 31_680],
  [10, "", 10],
  [1, "", 5],
])("reads a space of %d “%s” as %d ft", (distance, units, feet) => {
  const { feetPerUnit, isUnderstood } = scaleOf({ distance, units });
  expect([distance * feetPerUnit, isUnderstood]).toEqual([expect.closeTo(feet), true]);
});

it.each(["cubits", "constructor"])("takes a space of %s for 5 ft, and says that it has guessed", (units) => {
  expect(scaleOf({ distance: 2, units })).toEqual({ feetPerUnit: 2.5, isUnderstood: false });
});
