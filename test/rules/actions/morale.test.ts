import { expect, it } from "vitest";
import type { ConditionName } from "../../../src/rules/model/condition.ts";
import { Bout, marked, rulesOf } from "../bout.ts";

const orc = (morale = 8) => ({ side: "orcs", morale });

it("reminds the GM at the first death and at half strength", () => {
  const band = { b: orc(), c: orc(), d: orc(), e: orc(), f: orc(), g: orc() };
  const bout = new Bout(rulesOf("glory"), band);
  const reminders = Object.keys(band).map(
    (id) => bout.do({ do: "damage", targets: [id], amount: 20 }).told("moraleDue").length,
  );
  expect(reminders).toEqual([1, 0, 1, 0, 0, 0]);
});

it("rolls once for the group, and routs those whose score it beats", () => {
  const bout = new Bout(rulesOf("glory"), { b: orc(7), c: orc(8), d: orc(12) });
  bout.do({ do: "morale", who: ["b", "c", "d"] }, { morale: [4, 4] });
  expect(["b", "c", "d"].map((id) => bout.conditions(id))).toEqual([["fled"], [], []]);
  expect(bout.do({ do: "morale", who: ["d"] }).result).toBe("nothingToDo");
});

it("adds CHA to a reaction", () => {
  const played = new Bout(rulesOf("glory"), { a: { cha: 1 } }).do({ do: "reaction", by: "a" }, { reaction: [5, 6] });
  expect(played.told("friendly")).toHaveLength(1);
});

it.each([
  ["classic", [-3, -2, -1, 0, 1, 2, 3], [-2, -1, -1, 0, 1, 1, 2]],
  ["whiteBox", [-1, 1], [-1, 1]],
  ["d20", [-4, 2, 4], [-4, 2, 4]],
] as const)("turns the %s scale's CHA into a reaction's modifier", (abilityScale, modifiers, added) => {
  const totals = modifiers.map((cha) => {
    const bout = new Bout(rulesOf("glory", { abilityScale }), { a: { cha } });
    return bout.do({ do: "reaction", by: "a" }, { reaction: [3, 4] }).told("rolled")[0];
  });
  expect(totals).toMatchObject(added.map((bonus) => ({ total: 7 + bonus })));
});

it("never holds a morale of 2", () => {
  const bout = new Bout(rulesOf("glory"), { b: orc(2), c: orc(3) });
  const [rolled] = bout.do({ do: "morale", who: ["b", "c"] }, { morale: [1, 1] }).told("rolled");
  expect(rolled).toMatchObject({ success: false });
  expect([bout.conditions("b"), bout.conditions("c")]).toEqual([["fled"], []]);
});

it("checks no more after two passes, unless one is undone or the GM insists", () => {
  const bout = new Bout(rulesOf("glory"), { b: orc(), c: orc(), d: orc() });
  const check = (who: string[], morale: number[], more = {}) => bout.do({ do: "morale", who, ...more }, { morale });
  check(["b", "c"], [1, 2]);
  bout.undo(check(["b", "c"], [1, 2]));
  expect(check(["b", "c"], [1, 2]).result).toBe("done");
  expect(check(["b", "c"], []).result).toBe("steadfast");
  check(["b", "c", "d"], [6, 6]);
  expect(["b", "c", "d"].map((id) => bout.conditions(id))).toEqual([[], [], ["fled"]]);
  expect(bout.do({ do: "damage", targets: ["c"], amount: 20 }).told("moraleDue")).toEqual([]);
  check(["b"], [6, 6], { override: true });
  expect(bout.conditions("b")).toEqual(["fled"]);
});

it("counts bodies that were deleted from the combat", () => {
  const band = { b: orc(), c: orc(), d: orc(), e: orc(), f: orc(), g: orc() };
  const bout = new Bout(rulesOf("glory"), band);
  const ids = Object.keys(band);
  const reminders = ids.map((id, index) => {
    const fallen = ids.slice(0, index).map((body) => ({ id: body, side: "orcs" }));
    bout.setClock({ combatants: ["a", ...ids.slice(index)], fallen });
    return bout.do({ do: "damage", targets: [id], amount: 20 }).told("moraleDue");
  });
  expect(reminders).toMatchObject([[{ amount: 1 }], [], [{ amount: 3 }], [], [], []]);
});

it("does not take a deleted runaway for the first death", () => {
  const bout = new Bout(rulesOf("glory"), { b: orc(), c: orc(), d: orc(), e: orc(), f: orc() });
  bout.setClock({ fallen: [{ id: "gone", side: "orcs", alive: true }] });
  expect(bout.do({ do: "damage", targets: ["b"], amount: 20 }).told("moraleDue")).toMatchObject([{ amount: 2 }]);
});

it("reminds once at half strength, when one falls dying and dies later", () => {
  const dead = { ...orc(), conditions: marked("dead") };
  const bout = new Bout(rulesOf("combined"), { b: dead, c: orc(), d: orc(), e: orc() });
  expect(bout.do({ do: "damage", targets: ["c"], amount: 25 }).told("moraleDue")).toHaveLength(1);
  expect(bout.do({ do: "startTurn", by: "c" }, { dyingSave: [1] }).told("moraleDue")).toEqual([]);
});

it("leaves out those who cannot flee or already do, and checks each kind apart", () => {
  const under = (name: ConditionName) => ({ ...orc(), conditions: marked(name) });
  const side = { b: orc(), c: under("surprised"), d: under("asleep"), e: under("cowering"), f: under("panicked") };
  const bout = new Bout(rulesOf("glory"), { ...side, g: { ...orc(), hitDice: 10 } });
  expect(bout.do({ do: "damage", targets: ["b"], amount: 20 }).told("offered")).toMatchObject([
    { intent: { who: ["c"] } },
    { intent: { who: ["g"] } },
  ]);
  const checked = bout.do({ do: "morale", who: [..."cdefg"], byKind: true }, { morale: [6, 6, 1, 1] });
  expect(checked.told("rolled")).toMatchObject([{ on: "c" }, { on: "g" }]);
  expect(checked.told("conditionBegan")).toMatchObject([{ on: "c" }]);
});
