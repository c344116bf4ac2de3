import { expect, it } from "vitest";
import { type Field, OPEN_FIELD } from "../../../src/engine/situation.ts";
import { distance, gridStep } from "../../../src/rules/mechanics/distance.ts";
import { at } from "../bout.ts";

const ROW = Math.sqrt(3) / 2;
const standing = (x: number, y: number, size = 1, elevation = 0) => ({
  at: at(x, y, elevation),
  profile: { width: size, height: size },
});

it.each<[string, Partial<Field>, ReturnType<typeof standing>, number]>([
  ["the same square", {}, standing(0, 0), 5],
  ["a corner", {}, standing(1, 1), 5],
  ["diagonals at 5 ft", {}, standing(4, 4), 20],
  ["diagonals at 5 and 10 ft", { diagonals: "alternating" }, standing(4, 4), 30],
  ["diagonals at 10 ft", { diagonals: "two" }, standing(2, 2), 20],
  ["a corner, however diagonals count", { diagonals: "two" }, standing(1, 1), 5],
  ["a large neighbour", {}, standing(1.5, 1.5, 2), 5],
  ["a huge one a square off", {}, standing(3, 1, 3), 10],
  ["touching on a 10 ft grid", { feetPerSpace: 10 }, standing(1, 1), 5],
  ["a square off on a 10 ft grid", { feetPerSpace: 10 }, standing(2, 0), 15],
  ["the next hex", { grid: "hexRows" }, standing(0.5, ROW), 5],
  ["two hexes", { grid: "hexRows" }, standing(0, 2 * ROW), 10],
  ["three hexes by columns", { grid: "hexColumns" }, standing(3 * ROW, 0.5), 15],
  ["touching with no grid", { grid: "gridless" }, standing(0.8, 0.7), 5],
  ["3, 4, 5 with no grid", { grid: "gridless" }, standing(3, 4), 25],
  ["5 ft up", {}, standing(1, 0, 1, 5), 5],
  ["20 ft up", {}, standing(1, 0, 1, 20), 20],
  ["a giant in a pit", {}, standing(1.5, 0.5, 2, -10), 5],
])("measures %s edge to edge", (_, grid, other, feet) => {
  const field = { ...OPEN_FIELD, ...grid };
  expect([distance(field, standing(0, 0), other), distance(field, other, standing(0, 0))]).toEqual([feet, feet]);
});

it.each([
  ["hexRows", [0.5, ROW]],
  ["hexColumns", [ROW, 0.5]],
  ["gridless", [0.6, 0.8]],
] as const)("steps along the nearest direction of a %s field", (grid, [x, y]) => {
  expect(gridStep({ ...OPEN_FIELD, grid }, { x: 3, y: 4 })).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
});
