import * as v from "valibot";
import { expect, it } from "vitest";
import { ACTOR_SHEETS } from "../../../src/rules/sheets/actors.ts";
import { attainmentOf, burdenOf, spellSlots } from "../../../src/rules/sheets/character.ts";
import { creatureOf } from "../../../src/rules/sheets/creature-of.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../../src/rules/sheets/items.ts";
import { ExactCreatureSchema, exactOf } from "../../../src/scenario/exact.ts";
import { rulesOf } from "../bout.ts";

const CLASSIC = rulesOf("glory");
const D20 = rulesOf("d20house");
const data = (stored: object) => v.parse(ACTOR_SHEETS.character, stored);
const item = (type: ItemType, stored: object) =>
  ({ id: type, type, system: v.parse(ITEM_SHEETS[type], stored) }) as ItemSheet;
const character = (world: typeof D20, stored: object, ...items: ItemSheet[]) =>
  exactOf(creatureOf(world, "pc", { type: "character", system: data(stored) }, items));

it.each([
  ["fighter", 1, 0, [12, 13, 14, 15, 16], 2000, ""],
  ["fighter", 7, 5, [8, 9, 10, 10, 12], 120_000, ""],
  ["fighter", 13, 9, [4, 5, 6, 5, 8], 840_000, ""],
  ["cleric", 1, 0, [11, 12, 14, 16, 15], 1500, ""],
  ["cleric", 6, 2, [9, 10, 12, 14, 12], 50_000, "2211"],
  ["magicUser", 5, 0, [13, 14, 13, 16, 15], 40_000, "221"],
  ["magicUser", 11, 5, [8, 9, 8, 11, 8], 750_000, "433321"],
  ["thief", 9, 5, [10, 11, 9, 12, 10], 280_000, ""],
])("gives a classic %s of level %i its figures", (name, level, attackBonus, saves, nextLevel, slots) => {
  const stored = { class: name, level };
  const [death, wands, paralysis, breath, spells] = saves;
  expect(character(CLASSIC, stored)).toMatchObject({ attackBonus, saves: { death, wands, paralysis, breath, spells } });
  expect(attainmentOf(CLASSIC, data(stored), []).nextLevel).toBe(nextLevel);
  expect(spellSlots(CLASSIC, data(stored), []).join("")).toBe(slots.padEnd(9, "0"));
});

it.each([
  ["fighter", 6, 6, [5, 2, 2], 21_000, ""],
  ["cleric", 11, 8, [7, 3, 7], 66_000, "544321"],
  ["magicUser", 20, 10, [6, 6, 12], 210_000, "444444444"],
  ["thief", 3, 2, [1, 3, 1], 6000, ""],
])(
  "gives a d20 %s of level %i its figures",
  (name, level, attackBonus, [fortitude, reflex, will], nextLevel, slots) => {
    const stored = { class: name, level };
    expect(character(D20, stored)).toMatchObject({ attackBonus, saves: { fortitude, reflex, will } });
    expect(attainmentOf(D20, data(stored), []).nextLevel).toBe(nextLevel);
    expect(spellSlots(D20, data(stored), []).join("")).toBe(slots.padEnd(9, "0"));
  },
);

it("adds abilities and size in the d20 base", () => {
  const stored = { class: "cleric", level: 3, size: "small", abilities: { dex: 14, con: 12, wis: 20, cha: 14 } };
  expect(character(D20, stored)).toMatchObject({
    ac: 13,
    turningsPerDay: 5,
    saves: { fortitude: 4, reflex: 3, will: 8 },
  });
  expect(spellSlots(D20, data(stored), []).slice(0, 3)).toEqual([4, 2, 0]);
});

it("takes a typed number over a derived one, and a typed AC as whole", () => {
  const typed = { attackBonus: 7, ac: 17, saves: { breath: 5 } };
  expect(character(CLASSIC, { typed }, item("armor", {}))).toMatchObject({
    attackBonus: 7,
    ac: 17,
    saves: { breath: 5, death: 12 },
    items: [{ ac: 0 }],
  });
});

it.each([
  [CLASSIC, 40, 40],
  [CLASSIC, 41, 30],
  [CLASSIC, 160, 10],
  [CLASSIC, 161, 0],
  [D20, 33, 40],
  [D20, 34, 30],
  [D20, 101, 0],
])("slows with its load (%#)", (world, weight, speed) => {
  expect(burdenOf(world, data({ speed: 40 }), [item("gear", { weight })]).speed).toBe(speed);
});

it("adds 2 hardness and 10 hit points for each plus, and the level to a spell", () => {
  const items = [
    item("weapon", { build: "twoHandedHafted", plus: 2 }),
    item("spell", { effect: { damage: "(@level)d6" } }),
  ];
  expect(character(D20, { level: 5 }, ...items).items).toMatchObject([
    { hardness: 9, hp: 30 },
    { effect: { damage: "5d6" } },
  ]);
});

it("makes a whole minor monster of a sheet full of nonsense", () => {
  const system = v.parse(ACTOR_SHEETS.monster, { hp: "many", ac: NaN, size: 3, hitDice: "?", typed: null, legs: -2 });
  const monster = exactOf(
    creatureOf(CLASSIC, "monster", { type: "monster", system }, [item("weapon", { critical: "?" })]),
  );
  expect(v.parse(ExactCreatureSchema, monster)).toMatchObject({ rank: "minor", ac: 10, hitDice: 1, xpValue: 10 });
});
