import { expect, it } from "vitest";
import { OPEN_FIELD } from "../../../src/engine/situation.ts";
import { at, Bout, rulesOf, wall, weapon } from "../bout.ts";
import { attack, COMBINED, damage, GLORY, HIT, onRow, play, rounds } from "../scenarios.ts";

const maul = { weapon: { damage: "1d20" } };
const blow = (amount: number, save: number, more = {}) => ({
  toHit: HIT,
  damage: [amount],
  staggerSave: [save],
  staggerDrop: [4],
  ...more,
});

it.each([
  [10, 12, 12, false],
  [10, 12, 11, true],
  [13, 12, 15, false],
  [13, 12, 14, true],
  [20, 12, 16, false],
  [20, 12, 15, true],
  [20, 19, 20, false],
  [10, 1, 1, true],
])("after %i damage, Breath %i and a roll of %i, staggered is %s", (amount, breath, save, staggered) => {
  expect(play(GLORY, { a: maul, b: { hp: 60, saves: { breath } } }, attack(blow(amount, save)))).toMatchObject({
    b: { at: [staggered ? 2 : 1, 0], conditions: [staggered ? "lostAttack" : "engaged"] },
  });
});

it("takes 2 from a panicked victim's save", () => {
  const creatures = { a: maul, b: { conditions: ["panicked"] } };
  expect(play(GLORY, creatures, attack(blow(10, 16)))).toMatchObject({ b: { at: [2, 0] } });
});

it.each([
  ["1,1", [2, 2]],
  ["-1,0", [-2, 0]],
  ["5,1", [6, 1]],
  ["4,-3", [5, -4]],
  ["2,1", [3, 2]],
])("pushes from %s in the nearest grid direction", (from, to) => {
  const creatures = { a: { weapon: { damage: "1d20", kind: "missile" } }, b: { at: from.split(",").map(Number) } };
  expect(play(GLORY, creatures, attack(blow(10, 2)))).toMatchObject({ b: { at: to } });
});

it.each([
  ["a spell or a fall", GLORY, {}, damage(15)],
  ["a blow that kills", GLORY, { hp: 10 }, attack({ toHit: HIT, damage: [10] })],
  ["a blow that leaves it dying", COMBINED, { hp: 9 }, attack({ toHit: HIT, damage: [10] })],
  ["a wound that paralyses", GLORY, {}, attack(onRow(5))],
])("asks no save after %s", (_, world, b, step) => {
  expect(play(world, { a: maul, b }, step)).toMatchObject({ b: { at: [1, 0] } });
});

it.each([null, { kind: "natural" }, { traits: ["attached"] }])("rolls no d6 for %j", (held) => {
  const step = attack(blow(10, 2, { staggerDrop: [] }));
  expect(play(GLORY, { a: maul, b: { weapon: held } }, step)).toMatchObject({ b: { at: [2, 0] } });
});

it("pushes over the dead, but not the dying", () => {
  const behind = (name: string) => play(GLORY, { a: maul, c: { hp: -1, conditions: [name] } }, attack(blow(10, 2)));
  expect(behind("dead")).toMatchObject({ b: { at: [2, 0] } });
  expect(behind("dying")).toMatchObject({ b: { at: [1, 0] } });
});

it("lets the lost attack lapse with the next round", () => {
  const after = (count: number) => play(GLORY, { a: maul }, attack(blow(10, 2)), ...rounds(count));
  expect(after(1)).toMatchObject({ b: { conditions: ["lostAttack"] } });
  expect(after(2)).toMatchObject({ b: { conditions: [] } });
});

const items = [weapon({ damage: "1d20" })];

it.each([
  [true, 1],
  [false, 2],
])("with a wall that blocks movement (%s), leaves the victim in column %i", (move, x) => {
  const bout = new Bout(rulesOf("glory"), { a: { items } }, { field: { ...OPEN_FIELD, walls: [wall(1.5, { move })] } });
  bout.attack(blow(10, 2));
  expect(bout.get("b")).toMatchObject({ at: at(x), conditions: [{ name: "lostAttack" }] });
});

it("with no map, only ends the engagement", () => {
  const bout = new Bout(rulesOf("glory"), { a: { items, at: null }, b: { at: null } });
  expect(bout.attack(blow(10, 2)).told("engaged")).toHaveLength(1);
  expect(bout.get("b")).toMatchObject({ at: null, engagedBy: [] });
});

it("pushes half a square on a 10 ft grid, out of reach", () => {
  const bout = new Bout(rulesOf("glory"), { a: { items } }, { field: { ...OPEN_FIELD, feetPerSpace: 10 } });
  bout.attack(blow(10, 2));
  expect(bout.get("b")).toMatchObject({ at: at(1.5), engagedBy: [] });
});
