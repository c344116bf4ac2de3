import { expect, it } from "vitest";
import { type Field, OPEN_FIELD } from "../../../src/engine/situation.ts";
import { at, Bout, rulesOf } from "../bout.ts";

const bounds = { left: 0, top: 0, right: 10, bottom: 10 };
const strong = { attackBonus: 30, traits: ["improvedBullRush", "improvedOverrun", "improvedGrapple"] } as const;

function onMap(a: object, b: object, grid: Field["grid"] = "square") {
  return new Bout(rulesOf("d20house"), { a: { ...strong, ...a }, b }, { field: { ...OPEN_FIELD, grid, bounds } });
}

function attempt(bout: Bout, maneuver: "bullRush" | "overrun" | "grapple" | "drag", more = {}) {
  return bout.do({ do: "maneuver", by: "a", target: "b", weapon: null, maneuver, ...more }, { toHit: [15] }, [false]);
}

it.each([
  ["east", at(7.5, 5.5), at(8.5, 5.5), at(9.5, 5.5)],
  ["west", at(1.5, 5.5), at(0.5, 5.5), at(0.5, 5.5)],
  ["north", at(5.5, 3.5), at(5.5, 2.5), at(5.5, 0.5)],
  ["into a corner", at(6.5, 7.5), at(7.5, 8.5), at(8.5, 9.5)],
])("a bull rush %s stops at the map's edge", (_, a, b, end) => {
  const bout = onMap({ at: a }, { at: b });
  expect(attempt(bout, "bullRush").told("pushStopped")).toHaveLength(1);
  expect(bout.get("b").at).toEqual(end);
});

it("keeps the whole of a large creature on the map", () => {
  const bout = onMap({ at: at(5.5, 5.5) }, { at: at(7, 5.5), width: 2, height: 2 });
  attempt(bout, "bullRush");
  expect(bout.get("b").at).toEqual(at(9, 5.5));
});

it("with no grid, leaves no part of a token over the edge", () => {
  const bout = onMap({ at: at(6.8, 5) }, { at: at(7.8, 5) }, "gridless");
  attempt(bout, "bullRush");
  expect(bout.get("b").at?.x).toBeCloseTo(8.8);
});

it("pushes one that stands in the margin back in, and no further out", () => {
  const [inward, outward] = [-2.5, -0.5].map((x) => onMap({ at: at(x, 5.5) }, { at: at(-1.5, 5.5) }));
  const ends = [inward, outward].map((bout) => bout && attempt(bout, "bullRush") && bout.get("b").at?.x);
  expect(ends).toEqual([4.5, -1.5]);
});

it("leaves an overrunner where it was when there is no square beyond", () => {
  const bout = onMap({ at: at(8.5, 5.5) }, { at: at(9.5, 5.5) });
  attempt(bout, "overrun");
  expect(bout.get("a").at).toEqual(at(8.5, 5.5));
});

it("drags a grapple only as far as both stay on the map", () => {
  const bout = onMap({ at: at(7.5, 5.5) }, { at: at(8.5, 5.5) });
  attempt(bout, "grapple");
  attempt(bout, "drag", { toward: { x: 1, y: 0 } });
  expect([bout.get("a").at, bout.get("b").at]).toEqual([at(8.5, 5.5), at(9.5, 5.5)]);
});

it("refuses a move or a follow off the map, even to the GM", () => {
  const from = at(9.5, 5.5);
  const bout = onMap({ at: from }, { at: at(1.5, 1.5) });
  expect(bout.do({ do: "move", by: "a", to: at(10.5, 5.5), override: true }).result).toBe("offMap");
  expect(bout.do({ do: "follow", by: "a", from, to: at(10.5, 5.5), override: true }).result).toBe("offMap");
  expect(bout.do({ do: "move", by: "a", to: at(9.5, 9.5) }).result).toBe("moved");
});
