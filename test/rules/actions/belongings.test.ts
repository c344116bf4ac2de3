import { expect, it } from "vitest";
import { Bout, gear, marked, rulesOf, weapon } from "../bout.ts";

const D20 = rulesOf("d20house");

it("puts away what is in the way of a weapon drawn", () => {
  const items = [
    weapon(),
    gear({ type: "shield", state: "held" }),
    weapon({ id: "maul", state: "stowed", grip: "twoHanded" }),
  ];
  const bout = new Bout(D20, { a: { rank: "pc", items } });
  bout.do({ do: "handle", by: "a", item: "maul", how: "draw" });
  expect(bout.get("a").items).toMatchObject([{ state: "stowed" }, { state: "stowed" }, { state: "held" }]);
});

it("picks up with the arm that is left, and nothing two-handed", () => {
  const items = [weapon({ state: "dropped" }), weapon({ id: "maul", state: "dropped", grip: "twoHanded" })];
  const bout = new Bout(D20, { a: { items, conditions: [{ id: "arm", name: "armLost", limb: "primary" }] } });
  expect(bout.do({ do: "handle", by: "a", item: "maul", how: "pickUp" }).result).toBe("armLost");
  bout.do({ do: "handle", by: "a", item: "weapon", how: "pickUp" });
  expect(bout.get("a").items[0]).toMatchObject({ state: "held", grip: "offHand" });
});

it("repairs a broken weapon, and restores a plus", () => {
  const bout = new Bout(D20, { a: { items: [weapon({ state: "broken", wear: 5 })] } });
  expect(bout.do({ do: "handle", by: "a", item: "weapon", how: "draw" }).result).toBe("broken");
  for (const how of ["repair", "restorePlus"] as const) bout.do({ do: "handle", by: "a", item: "weapon", how });
  expect(bout.get("a").items).toMatchObject([{ state: "stowed", wear: 0, plus: 1 }]);
});

it("hands the weapon to an unarmed disarmer", () => {
  const bout = new Bout(D20, { a: { items: [], traits: ["improvedDisarm"] } });
  bout.do({ do: "maneuver", by: "a", target: "b", weapon: null, maneuver: "disarm" }, { toHit: [14] });
  expect([bout.get("a").items, bout.get("b").items]).toMatchObject([[{ damage: "1d6", state: "held" }], []]);
});

it.each([
  [{ size: "tiny" }, 12, "miss", "worn"],
  [{ size: "tiny" }, 13, "hit", "broken"],
  [{ type: "armor" }, 19, "armorSunder", "worn"],
] as const)("strikes a worn %j with %i: %s", (made, face, result, state) => {
  const bout = new Bout(D20, { b: { ac: 18, touchAc: 11, items: [gear({ hardness: 1, hp: 2, ...made })] } });
  expect(bout.attack({ toHit: [face], damage: [3] }, { item: "gear" }).result).toBe(result);
  expect(bout.get("b")).toMatchObject({ hp: 20, items: [{ state }] });
});

it.each([
  ["d20house", { toHit: [10], snatch: [15] }, 5, 1],
  ["d20house", { toHit: [10], snatch: [14] }, 5, 0],
  ["d20house", { toHit: [9], snatch: [20] }, 5, 0],
  ["combined", { toHit: [2, 5], snatch: [30] }, 30, 1],
  ["combined", { toHit: [2, 5], snatch: [31] }, 30, 0],
] as const)("snatches in %s with %j and a skill of %i: %i taken", (preset, { toHit, snatch }, skill, taken) => {
  const bout = new Bout(rulesOf(preset), { a: { items: [] }, b: { ac: 19, items: [gear()] } });
  bout.do({ do: "snatch", by: "a", target: "b", item: "gear", skill }, { toHit: [...toHit], snatch: [...snatch] });
  expect([bout.get("a").items.length, bout.get("b").items.length]).toEqual([taken, 1 - taken]);
});

it.each([
  [15, ["mounted"]],
  [16, ["prone"]],
])("pulls at a rider who defends with Ride 6: %i leaves it %j", (face, conditions) => {
  const b = { attackBonus: 2, ride: 6, traits: ["mountedCombat"], conditions: marked("mounted") } as const;
  const bout = new Bout(D20, { a: { items: [weapon({ traits: ["trip"] })] }, b });
  bout.do({ do: "maneuver", by: "a", target: "b", weapon: "weapon", maneuver: "trip" }, { toHit: [face] });
  expect(bout.conditions("b")).toEqual(conditions);
});
