import { expect, it } from "vitest";
import { OPEN_FIELD } from "../../../src/engine/situation.ts";
import { able, at, Bout, innate, rulesOf, wall } from "../bout.ts";

const RULES = rulesOf("d20house");

/** Those hurt when `a`, at the origin, aims it at a square. */
function caught(written: object, [x, y]: number[], others: Record<string, object>, field = {}, more = {}) {
  const items = [innate(able({ ...written, effects: [{ type: "damage", formula: "1" }] }))];
  const bout = new Bout(
    RULES,
    { b: { at: null }, ...others, a: { items, ...others["a"] } },
    { field: { ...OPEN_FIELD, ...field } },
  );
  const { result, told } = bout.do({ do: "use", by: "a", item: "power", targets: [], aim: { x, y }, ...more });
  return result === "done" ? told("damaged").map(({ on }) => on) : result;
}

const standing = (places: Record<string, number[]>) =>
  Object.fromEntries(Object.entries(places).map(([id, [x, y, up]]) => [id, { at: at(x, y, up) }]));

const FIREBALL = { range: 60, area: { shape: "circle", size: 20 } };

it("a circle is round, and spares no friend, nor its caster", () => {
  const others = standing({ edge: [8, 0], past: [9, 0], corner: [7, 3], above: [4, 0, 25], high: [4, 0, 30] });
  expect(caught(FIREBALL, [4, 0], { ...others, friend: { at: at(4, 1), side: "a" } })).toEqual([
    "a",
    "edge",
    "above",
    "friend",
  ]);
});

it("a big creature is inside if any of its spaces is", () => {
  const big = (x: number) => ({ at: at(x, 0.5), width: 2, height: 2 });
  expect(caught(FIREBALL, [6, 0], { near: big(10.5), far: big(11.5) })).toEqual(["near"]);
});

it("a cone widens from its user's edge to its end", () => {
  const others = standing({
    next: [1, 0],
    beside: [1, 1],
    tip: [6, 0],
    wing: [6, 2],
    wide: [6, 3],
    past: [7, 0],
    behind: [-1, 0],
  });
  expect(caught({ area: { shape: "cone", size: 30 } }, [3, 0], others)).toEqual(["next", "tip", "wing"]);
});

it("a line runs from its user, or with a range from where it is aimed", () => {
  const others = standing({ first: [1, 1], third: [3, 3], fifth: [5, 5], off: [3, 2] });
  const line = { area: { shape: "line", size: 20 } };
  expect(caught(line, [1, 1], others)).toEqual(["first", "third"]);
  expect(caught({ ...line, range: 60 }, [3, 3], others)).toEqual(["third", "fifth"]);
});

it("a wall shelters, but a curtain stops only a gaze", () => {
  const others = standing({ hidden: [8, 0] });
  const curtain = { walls: [wall(7.5, { move: false })] };
  expect(caught(FIREBALL, [6, 0], others, { walls: [wall(7.5)] })).toEqual([]);
  expect(caught(FIREBALL, [6, 0], others, curtain)).toEqual(["hidden"]);
  expect(caught({ ...FIREBALL, nature: "gaze" }, [6, 0], others, curtain)).toEqual([]);
});

it("is refused out of range or out of sight, unless the GM allows it", () => {
  const others = standing({ far: [13, 0] });
  expect(caught(FIREBALL, [12, 0], others)).toEqual(["far"]);
  expect(caught(FIREBALL, [13, 0], others)).toBe("outOfRange");
  expect(caught(FIREBALL, [12, 0], others, { walls: [wall(2.5)] })).toBe("noSight");
  expect(caught(FIREBALL, [13, 0], others, {}, { override: true })).toEqual(["far"]);
});

it("is measured in feet, whatever a space is worth", () => {
  expect(caught(FIREBALL, [4, 0], standing({ in: [6, 0], out: [7, 0] }), { feetPerSpace: 10 })).toEqual(["in"]);
});

it("with no map takes those who are ticked", () => {
  expect(caught(FIREBALL, [0, 0], { a: { at: null }, c: { at: null } }, {}, { targets: ["c"] })).toEqual(["c"]);
});
