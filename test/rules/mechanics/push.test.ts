import { expect, it } from "vitest";
import { replay } from "../../../src/scenario/replay.ts";
import { D20, maneuver } from "../scenarios.ts";

const a = { attackBonus: 9_999_999, speed: 1_000_000, traits: ["improvedBullRush"] };
const across = (x: number) => ({ x1: x, y1: -1, x2: x, y2: 1 });

function rushedTo(others: object, field = {}) {
  const steps = [maneuver("bullRush", { toHit: [15] })];
  const { report } = replay({ rules: D20, field, creatures: { a, b: {}, ...others }, steps });
  return "error" in report ? report.error : report.creatures["b"]?.at;
}

it.each([
  ["nothing", {}, [], 200_001],
  ["those beside the line or behind it", { c: { at: [9, 1] }, d: { at: [-1, 0] } }, [across(0.5)], 200_001],
  ["the nearer of two creatures", { c: { at: [90_000, 0] }, d: { at: [70_000, 0] } }, [], 69_999],
  ["a wide creature", { c: { exact: { at: { x: 50, y: 2 }, width: 5, height: 5 } } }, [], 47],
  ["a wall before a creature", { c: { at: [900, 0] } }, [across(5000.5), across(777.5)], 777],
  ["a creature before a wall", { c: { at: [700, 0] } }, [across(777.5)], 699],
  ["a wall at once", {}, [across(1.5)], 1],
])("a long push that meets %s ends where it should", (_, others, walls, x) => {
  expect(rushedTo(others, { walls })).toEqual([x, 0]);
});

it.each([
  [4, 9],
  [9, 4],
])("with no grid, a push stops at a wall whose end it grazes", (x2, y2) => {
  const field = { grid: "gridless", walls: [{ x1: 4, y1: 4, x2, y2 }] };
  const stop = expect.closeTo(1 + 4 * Math.SQRT1_2);
  expect(rushedTo({ b: { at: [1, 1] } }, field)).toEqual([stop, stop]);
});
