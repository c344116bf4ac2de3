import { expect, it } from "vitest";
import { rerollsEachRound } from "../../../src/rules/mechanics/initiative.ts";
import { byInitiative } from "../../../src/rules/mechanics/turn-order.ts";
import { Bout, rulesOf } from "../bout.ts";

const SIDES = {
  a: { side: "party", initiativeBonus: 1 },
  b: { side: "party" },
  c: { side: "foes", initiativeBonus: -1 },
};
const who = ["a", "b", "c"];
const totals = (bout: Bout) => [...bout.situation.creatures.values()].map(({ initiative }) => initiative);

it.each([
  ["once a side", rulesOf("combined"), [4, 2], [5, 4, 1]],
  ["again on a tie", rulesOf("combined"), [3, 3, 1, 6], [2, 1, 5]],
  ["no more on a tie that is kept", rulesOf("combined", { initiativeTies: "keep" }), [3, 3], [4, 3, 2]],
  ["a d20 in that base", rulesOf("d20house"), [20, 7], [21, 20, 6]],
  ["for each with the packet off", rulesOf("glory"), [1, 2, 3], [2, 2, 2]],
])("rolls %s", (_, world, initiative, expected) => {
  const bout = new Bout(world, SIDES);
  bout.do({ do: "initiative", who }, { initiative });
  expect(totals(bout)).toEqual(expected);
});

it("gives a latecomer its side's roll, and leaves the others alone", () => {
  const bout = new Bout(rulesOf("combined"), { ...SIDES, wolf: { side: "foes", initiativeBonus: 2 } });
  bout.setClock({ combatants: who });
  bout.do({ do: "initiative", who: ["a"] }, { initiative: [4] });
  bout.do({ do: "initiative", who: ["c"] }, { initiative: [4, 2] });
  bout.setClock({ combatants: [...who, "wolf"] });
  bout.do({ do: "initiative", who: ["wolf"] });
  expect(totals(bout)).toEqual([5, 4, 1, 4]);
});

it("puts the higher modifier first among equal totals", () => {
  const ranked = (initiativeRoll: number, initiativeBonus: number) => ({
    initiativeRoll,
    initiative: initiativeRoll + initiativeBonus,
    initiativeLot: 0,
    profile: { initiativeBonus, side: "" },
  });
  expect([ranked(4, 0), ranked(3, 1), ranked(6, -1)].sort(byInitiative)).toEqual([
    ranked(6, -1),
    ranked(3, 1),
    ranked(4, 0),
  ]);
});

it("rerolls each round in the classic base, unless set otherwise", () => {
  const worlds = [rulesOf("glory"), rulesOf("d20house"), rulesOf("glory", { initiativeRerolls: "once" })];
  expect(worlds.map(rerollsEachRound)).toEqual([true, false, false]);
});

it.each([
  [[3, 2], ["surprised"], 0],
  [[3, 3], [], 0],
  [[1, 2], [], 1],
])("surprises on %j for one round", (surprise, conditions, forAll) => {
  const bout = new Bout(rulesOf("glory"), SIDES);
  expect(bout.do({ do: "surprise", mode: "roll", who: [] }, { surprise }).told("surpriseForAll")).toHaveLength(forAll);
  expect([bout.conditions("a"), bout.conditions("c")]).toEqual([[], conditions]);
  bout.round();
  expect(bout.conditions("c")).toEqual([]);
});

it.each([
  ["kept between sides", rulesOf("combined", { initiativeTies: "keep" }), [3, 3]],
  ["between those who roll alone", rulesOf("glory"), [3, 3, 3]],
])("gives a tie %s to neither, whatever they are called, and keeps allies together", (_, world, initiative) => {
  const ROLLS = 1000;
  for (const [ours, theirs] of [
    ["friendly", "hostile"],
    ["party", "foes"],
    ["a", "b"],
  ] as const) {
    const bout = new Bout(world, { a: { side: ours }, b: { side: theirs }, c: { side: ours } });
    const orders = Array.from({ length: ROLLS }, () => {
      bout.do({ do: "initiative", who, again: true }, { initiative });
      return who.toSorted((x, y) => byInitiative(bout.get(x), bout.get(y))).join("");
    });
    expect(new Set(orders)).toEqual(new Set(["acb", "bac"]));
    expect(Math.abs(orders.filter((order) => order === "acb").length / ROLLS - 0.5)).toBeLessThan(0.05);
  }
});

it("gives whoever rolls late the lot of its side", () => {
  const bout = new Bout(rulesOf("glory"), SIDES);
  for (const id of who) bout.do({ do: "initiative", who: [id] }, { initiative: [3] });
  expect(bout.get("b").initiativeLot).toBe(bout.get("a").initiativeLot);
  expect(bout.get("c").initiativeLot).not.toBe(bout.get("a").initiativeLot);
});
