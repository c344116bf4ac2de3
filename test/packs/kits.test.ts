import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { kitFor, priceOfAll, wishesOf } from "../../src/rules/campaign/kits.ts";
import { classesSuiting, FIRST_SPELLS, firstHitPoints } from "../../src/rules/campaign/newcomers.ts";
import { coinsFor } from "../../src/rules/model/coins.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { baseSpeedOf, burdenOf } from "../../src/rules/sheets/character.ts";
import { isForSale, priceOf } from "../../src/rules/sheets/prices.ts";
import { SHIPPED_CLASSES } from "../../src/rules/sheets/shipped-classes.ts";
import { slugOf } from "../../src/rules/sheets/slug.ts";
import { wareOf } from "../referee/memory/books.ts";
import { rulesOf } from "../rules/bout.ts";
import { pack } from "./shipped.ts";

const waresIn = (...names: string[]) => names.flatMap(pack).map((each) => wareOf(each._id, each));
const [GOODS, CLASSES] = [waresIn("weapons", "armour", "gear"), waresIn("classes")];
const named = (name: string) => GOODS.find((ware) => ware.name === name);
const CLASSIC = { ...rulesOf("combined"), base: "classic" };
const sheetWith = (abilities = {}) => v.parse(ACTOR_SHEETS.character, { abilities });

test("whatever the classic game lists costs what it does there", () => {
  const prices = {
    1: "Torch,Iron spikes,Rope,Small sack,Waterskin,Wine,Ten-foot pole,Javelin",
    2: "Hammer,Lamp oil,Sack,Sling,Staff,Burning oil",
    3: "Mallet,Tinderbox,Club,Dagger",
    4: "Hand axe,Spear",
    5: "Backpack,Garlic,Steel mirror,Fresh rations,Arrows,Lance,Mace,War hammer",
    7: "Battle axe,Short sword,Halberd",
    10: "Crowbar,Lantern,Wolfsbane,Bolts,Sword,Shield",
    15: "Rations,Two-handed sword",
    20: "Leather armour",
    25: "Grappling hook,Holy symbol,Holy water,Thieves' tools,Short bow",
    30: "Light crossbow,Silver dagger",
    40: "Long bow,Chain mail",
    60: "Plate mail",
  };
  for (const [gold, names] of Object.entries(prices))
    for (const name of names.split(",")) expect([name, priceOf(named(name))]).toEqual([name, gold * 100]);
  expect(["Sling stones", "Cursed sword -1", "Spell book"].map((name) => isForSale(named(name)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("every thing and spell that a beginner may wish for is in the compendia", () => {
  const known = [...GOODS, ...waresIn("spells")].map(({ record }) => slugOf(record));
  const wished = CLASSES.flatMap(({ system }) => wishesOf(system).flatMap(([, ...slugs]) => slugs));
  expect([...wished, ...FIRST_SPELLS].filter((slug) => !known.includes(slug))).toEqual([]);
});

test("a kit is the same whatever its things are called", () => {
  const renamed = GOODS.map((ware, place) => ({ ...ware, name: `Chose ${place}` }));
  const ids = (goods, { system }) => kitFor(CLASSIC, sheetWith(), system, goods, 12_000).map(({ id }) => id);
  for (const each of CLASSES) expect(ids(renamed, each)).toEqual(ids(GOODS, each));
});

test("every shipped class is known by its id", () => {
  const asWritten = (name) => name.replace("-u", "U").replace(/^./, (first) => first.toLowerCase());
  expect(SHIPPED_CLASSES).toEqual(Object.fromEntries(CLASSES.map(({ id, name }) => [id, asWritten(name)])));
});

describe.each(["classic", "d20"])("in %s", (base) => {
  const rules = { ...CLASSIC, base };
  test.each(CLASSES)("any purse arms and armours a $name as its class allows", ({ system }) => {
    for (let gold = 15; gold <= 180; gold += 5)
      for (const data of [sheetWith(), sheetWith({ str: 3 })]) {
        const kit = kitFor(rules, data, system, GOODS, gold * 100);
        const left = gold * 100 - priceOfAll(kit);
        const kinds = kit.filter(({ type }) => type === "armor").map((ware) => ware.system.kind);
        expect(left).toBeGreaterThanOrEqual(0);
        expect(kit[0].system.kind).toBe("melee");
        expect(kinds.filter((kind) => kind !== "shield")).toHaveLength(system.armour === "none" ? 0 : 1);
        if (system.armour === "light") expect(kinds).toEqual(["light"]);
        if (system.weapons === "blunt") expect(kit[0].system.damageType).toBe("blunt");
        if (data.abilities.str === 3) continue;
        const { speed } = burdenOf(rules, { ...data, coins: coinsFor(left) }, kit);
        expect(speed).toBeGreaterThanOrEqual(baseSpeedOf(rules, data) / 2);
      }
  });
});

test.each([
  ["Thief", 70, "Sword,Leather armour,Torch,Thieves' tools"],
  ["Cleric", 130, "Mace,Plate mail,Lantern,Holy symbol,Shield"],
  ["Elf", 150, "Plate mail,Lantern,Tinderbox"],
  ["Elf", 90, "Sword,Plate mail,Spell book,Torch,Shield"],
])("a %s with %i gp begins with %s", (name, gold, names) => {
  const { system } = CLASSES.find((each) => each.name === name);
  const kit = kitFor(CLASSIC, sheetWith(), system, GOODS, gold * 100).map((ware) => ware.name);
  expect(kit).toEqual(expect.arrayContaining(names.split(",")));
});

test.each([
  [{ wis: 17 }, ["Cleric"]],
  [{ str: 16, con: 8 }, ["Fighter"]],
  [{ str: 13, int: 16 }, ["Magic-user", "Elf"]],
  [{ str: 5, int: 5, wis: 5, dex: 8, con: 5 }, ["Thief"]],
])("scores of %j suit %j", (scores, names) => {
  expect(classesSuiting(CLASSIC, CLASSES, sheetWith(scores).abilities).map(({ name }) => name)).toEqual(names);
});

test("first hit points are at least 1, and a full die is not rolled", () => {
  const gain = { dice: 1, sides: 8, isFull: false, con: -3, fixed: 0 };
  const points = [firstHitPoints(gain, [2]), firstHitPoints(gain, [7]), firstHitPoints({ ...gain, isFull: true }, [])];
  expect(points).toEqual([1, 4, 5]);
});
