import { expect, it } from "vitest";
import { NO_PROGRESS } from "../../src/engine/progress-schema.ts";
import { isAheadOfItsRow, phasesOf } from "../../src/engine/progress.ts";

const order = ["fighter", "thief", "orc", "ogre", "cleric"];
const sides = ["party", "party", "foes", "foes", "party"];

it.each([
  [0, ["fighter", "thief"]],
  [1, ["thief"]],
  [2, ["orc", "ogre"]],
  [4, ["cleric"]],
])("at row %d, those who may start their turns are %j", (turn, ahead) => {
  expect(order.filter((id) => isAheadOfItsRow(NO_PROGRESS, { round: 1, turn, order, sides }, id))).toEqual(ahead);
});

it("puts nobody ahead without sides, in another round, or twice", () => {
  const tracker = { round: 1, turn: 0, order, sides };
  expect([
    isAheadOfItsRow(NO_PROGRESS, { round: 1, turn: 0, order }, "thief"),
    isAheadOfItsRow(NO_PROGRESS, { ...tracker, round: 2 }, "thief"),
    isAheadOfItsRow({ ...NO_PROGRESS, begun: ["thief"] }, tracker, "thief"),
  ]).toEqual([false, false, false]);
});

it("lets the dead part no phase, and open none of their own", () => {
  expect(phasesOf([null, "party", null, "party", null, "foes"])).toEqual([
    { side: "party", first: 0, end: 5 },
    { side: "foes", first: 5, end: 6 },
  ]);
});
