import { expect, it } from "vitest";
import { undo } from "../../src/rules/game/resolve.ts";
import { at, Bout, marked, power, rulesOf } from "./bout.ts";
import { HIT, onRow } from "./scenarios.ts";

const hurt = (bout: Bout, amount: number) => bout.do({ do: "damage", targets: ["b"], amount });
const quiet = rulesOf("combined", { clobbered: false, staggeringBlows: false });

it("restores hit points exactly after overkill", () => {
  const bout = new Bout(rulesOf("glory"), { b: { hp: 3 } });
  bout.undo(hurt(bout, 50));
  expect(bout.get("b")).toMatchObject({ hp: 3, conditions: [] });
});

it.each([
  ["major", 5, 3, 17, []],
  ["major", 15, 10, 10, []],
  ["major", 5, 20, 0, ["disabled"]],
  ["major", 21, 25, -5, ["dying"]],
  ["minor", 15, 10, 10, []],
  ["minor", 5, 25, -5, ["dead"]],
] as const)("for a %s NPC, takes back %i and keeps a later %i: %i and %j", (rank, first, second, hp, conditions) => {
  const bout = new Bout(quiet, { b: { rank } });
  const earlier = hurt(bout, first);
  hurt(bout, second);
  bout.undo(earlier);
  expect([bout.get("b").hp, bout.conditions("b")]).toEqual([hp, conditions]);
});

it("does not lift hit points past the maximum", () => {
  const bout = new Bout(quiet);
  const blow = hurt(bout, 8);
  bout.do({ do: "heal", targets: ["b"], amount: 5 });
  bout.undo(blow);
  expect(bout.get("b").hp).toBe(20);
});

it("fells one who stood only by the healing undone", () => {
  const bout = new Bout(quiet, { b: { hp: 5 } });
  const healing = bout.do({ do: "heal", targets: ["b"], amount: 10 });
  hurt(bout, 8);
  bout.undo(healing);
  expect([bout.get("b").hp, bout.conditions("b")]).toEqual([-3, ["dying"]]);
});

it("does not raise one killed since by a wound", () => {
  const bout = new Bout(quiet, { b: { hp: 60, maxHp: 60 } });
  const scratch = hurt(bout, 2);
  bout.attack(onRow(18));
  bout.undo(scratch);
  expect([bout.get("b").hp, bout.conditions("b")]).toEqual([44, ["dead"]]);
});

it("raises one who failed a save against damage now undone", () => {
  const bout = new Bout(quiet);
  const blow = hurt(bout, 25);
  bout.round({ dyingSave: [2] });
  bout.undo(blow);
  expect(bout.get("b")).toMatchObject({ hp: 20, conditions: [] });
});

it("takes back a wound whose clock has run down a little", () => {
  const bout = new Bout(quiet);
  const blow = bout.attack(onRow(15, { duration: [3] }));
  bout.round();
  expect(bout.undo(blow)).toEqual([]);
  expect(bout.get("b")).toMatchObject({ hp: 20, conditions: [] });
});

it("takes back a mortal wound that has been partly healed", () => {
  const bout = new Bout(quiet);
  const blow = bout.attack(onRow(16, { duration: [2] }));
  bout.do({ do: "heal", targets: ["b"], amount: 4 });
  bout.undo(blow);
  expect(bout.get("b")).toMatchObject({ hp: 20, conditions: [] });
});

it("lists a position that has changed again, and puts back the rest", () => {
  const bout = new Bout(rulesOf("glory"));
  const blow = bout.attack({ toHit: [4, 10], damage: [6], staggerSave: [2], staggerDrop: [1] });
  bout.do({ do: "move", by: "b", to: at(7, 7) });
  expect(bout.undo(blow)).toMatchObject([{ on: "b", field: "at" }]);
  expect(bout.get("b")).toMatchObject({ hp: 20, at: at(7, 7), conditions: [], items: [{ state: "held" }] });
});

it("lists what it cannot do for a creature that has gone", () => {
  const bout = new Bout(rulesOf("d20house"));
  const blow = bout.attack({ toHit: [19], damage: HIT });
  bout.situation = { ...bout.situation, creatures: new Map([["a", bout.get("a")]]) };
  expect(bout.undo(blow)).toMatchObject([{ on: "b", field: "hp" }]);
});

it("leaves nobody stable whose hurt is undone", () => {
  const bout = new Bout(quiet, { b: { hp: 9, maxHp: 9 } });
  const blow = hurt(bout, 11);
  const aid = bout.do({ do: "firstAid", by: "a", target: "b" });
  bout.undo(blow);
  expect(bout.get("b")).toMatchObject({ hp: 9, conditions: [] });
  bout.undo(aid);
  expect(bout.get("b")).toMatchObject({ hp: 9, conditions: [] });
});

/** A mortal wound of one round, which has killed. */
function killedByWound(scratch: number) {
  const bout = new Bout(quiet, { b: { hp: 60, maxHp: 60 } });
  const blow = bout.attack(onRow(16, { duration: [1] }));
  hurt(bout, scratch);
  return { bout, blow, death: bout.round() };
}

it("lifts a death by a wound that is undone, and says so", () => {
  const { bout, blow, death } = killedByWound(0);
  const { outcome } = undo(quiet, bout.situation, blow.changes);
  expect(outcome.events).toMatchObject([{ type: "conditionEnded", on: "b", condition: { name: "dead" } }]);
  bout.undo(blow);
  bout.undo(death);
  expect(bout.get("b")).toMatchObject({ hp: 60, conditions: [] });
});

it("names a death that may have come of another wound", () => {
  const { bout, blow } = killedByWound(3);
  expect(bout.undo(blow)).toMatchObject([{ on: "b", after: { name: "dead", cause: "wound" } }]);
  expect([bout.get("b").hp, bout.conditions("b")]).toEqual([57, ["dead"]]);
});

it("names a death by the dying save when only some of its cause is undone", () => {
  const bout = new Bout(quiet);
  const scratch = hurt(bout, 2);
  hurt(bout, 25);
  bout.round({ dyingSave: [2] });
  expect(bout.undo(scratch)).toMatchObject([{ on: "b", after: { name: "dead", cause: "dyingSave" } }]);
});

it("does not put back a sleep whose spell has been undone", () => {
  const bout = new Bout(quiet, { a: { items: [power("spell", { condition: "asleep" })] } }, { clock: null });
  const spell = bout.do({ do: "beginSpell", by: "a", item: "spell", targets: ["b"] });
  const waking = hurt(bout, 1);
  bout.undo(spell);
  bout.undo(waking);
  expect(bout.conditions("b")).toEqual([]);
});

it("takes healing off a wound whose clock has run since", () => {
  const bout = new Bout(quiet, { b: { hp: 60, maxHp: 60 } });
  bout.attack(onRow(15, { duration: [3] }));
  const healing = bout.do({ do: "heal", targets: ["b"], amount: 4 });
  bout.round();
  bout.do({ do: "heal", targets: ["b"], amount: 3 });
  expect(bout.undo(healing)).toEqual([]);
  expect(bout.get("b").conditions[0]).toMatchObject({ name: "mortalWound", turnsLeft: 2, amount: 3 });
});

it("leaves a weapon in the hand of one whose panic is put back", () => {
  const bout = new Bout(quiet, { b: { rank: "minor", conditions: marked("panicked") } });
  bout.undo(hurt(bout, 30));
  expect(bout.get("b")).toMatchObject({ conditions: [{ name: "panicked" }], items: [{ state: "held" }] });
});
