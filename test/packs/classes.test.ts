import { readFileSync } from "node:fs";
import { marked } from "marked";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/base/classes.ts";
import { isImmune } from "../../src/rules/mechanics/grants.ts";
import { sumOf } from "../../src/rules/model/events.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { attainmentOf, characterNumbers, classSkillsOf, spellSlots } from "../../src/rules/sheets/character.ts";
import { hitPointsFormula } from "../../src/rules/sheets/hit-points.ts";
import { classOf, topLevelOf } from "../../src/rules/sheets/class-of.ts";
import { scoresLacking, xpBonusOf } from "../../src/rules/sheets/requisites.ts";
import { creatureOf, skillFor } from "../../src/rules/sheets/creature-of.ts";
import { nextLevelXp } from "../../src/rules/sheets/levels.ts";
import { wareOf } from "../referee/memory/books.ts";
import { at, Bout, rulesOf, weapon } from "../rules/bout.ts";
import { named, pack } from "./shipped.ts";

const CLASSIC = rulesOf("combined");
const D20 = rulesOf("combined", { base: "d20" });
const NAMES = { fighter: "Fighter", cleric: "Cleric", magicUser: "Magic-user", thief: "Thief" };

const shipped = (name) => wareOf("class", named("classes", name));
const character = (stored = {}) => v.parse(ACTOR_SHEETS.character, stored);
const creature = (items, stored = {}, rules = CLASSIC, conditions = []) =>
  creatureOf(rules, "a", { type: "character", system: character(stored) }, items, conditions);

test.each(["no class item", "the shipped class item"])("with %s, every number is as it was before classes", (how) => {
  const lines = [CLASSIC, D20].flatMap((rules) =>
    CLASS_NAMES.flatMap((name) =>
      Array.from({ length: 37 }, (_, level) => {
        const items = how === "no class item" ? [] : [shipped(NAMES[name])];
        const abilities = { str: 13, dex: 15, con: 7, int: 17, wis: 14, cha: 9 };
        // With an item, the sheet names another class, which must count for nothing.
        const data = character({
          class: items.length ? CLASS_NAMES.find((other) => other !== name) : name,
          level,
          abilities,
        });
        const numbers = Object.values(characterNumbers(rules, data, items));
        return [
          ...[rules.base, name, level],
          ...numbers.map((each) => (typeof each === "object" ? Object.values(each).join() : each)),
          spellSlots(rules, data, items).join(""),
          attainmentOf(rules, data, items).nextLevel,
          hitPointsFormula(rules, data, items, Math.max(1, level)),
        ].join(" ");
      }),
    ),
  );
  const before = readFileSync(new URL("../fixtures/numbers-before-classes.txt", import.meta.url), "utf8");
  expect(lines).toEqual(before.trim().split(/\r?\n/));
});

test.each([
  ["Dwarf", 1, 0, "8 9 10 13 12", "", "1d8", 2200],
  ["Dwarf", 7, 5, "4 5 6 7 8", "", "1d8", 140000],
  ["Dwarf", 12, 7, "2 3 4 4 6", "", "3", null],
  ["Elf", 1, 0, "12 13 13 15 15", "1", "1d6", 4000],
  ["Elf", 10, 7, "6 7 8 8 8", "33332", "2", null],
  ["Halfling", 4, 2, "6 7 8 10 10", "", "1d6", 16000],
  ["Halfling", 8, 5, "4 5 6 7 8", "", "1d6", null],
])("a %s of level %i", (name, level, attackBonus, saves, slots, hitPoints, next) => {
  const [data, items] = [character({ level }), [shipped(name)]];
  const { profile } = creature(items, { level });
  expect([profile.attackBonus, Object.values(profile.saves).slice(0, 5).join(" ")]).toEqual([attackBonus, saves]);
  expect(spellSlots(CLASSIC, data, items).join("")).toBe(slots.padEnd(9, "0"));
  expect([hitPointsFormula(CLASSIC, data, items, level), nextLevelXp(CLASSIC, data, items)]).toEqual([hitPoints, next]);
});

test("typed numbers win over a class's, and a level past its top gives no more", () => {
  const typed = { attackBonus: 4, saves: { death: 3 } };
  expect(creature([shipped("Dwarf")], { typed }).profile).toMatchObject({
    attackBonus: 4,
    saves: { death: 3, wands: 9 },
  });
  expect(creature([shipped("Halfling")], { level: 13 }).profile.attackBonus).toBe(5);
});

test("in the d20 game a demihuman has d20's numbers, and an elf casts by INT", () => {
  const [stored, items] = [{ level: 3, abilities: { int: 16 } }, [shipped("Elf")]];
  expect(creature(items, stored, D20).profile).toMatchObject({ attackBonus: 3, saves: { fortitude: 3, will: 1 } });
  expect(spellSlots(D20, character(stored), items).slice(0, 3)).toEqual([3, 2, 0]);
  expect(["Dwarf", "Elf", "Halfling"].map((name) => topLevelOf(D20, shipped(name).system))).toEqual([20, 10, 20]);
});

test.each([
  ["Fighter", { str: 5 }, -20],
  ["Dwarf", { str: 8 }, -10],
  ["Cleric", { wis: 12, str: 18 }, 0],
  ["Thief", { dex: 13 }, 5],
  ["Magic-user", { int: 16 }, 10],
  ["Elf", { int: 18, str: 3 }, 0],
  ["Elf", { int: 13, str: 18 }, 5],
  ["Elf", { int: 16, str: 13 }, 10],
  ["Halfling", { dex: 9, str: 13 }, 5],
  ["Halfling", { dex: 13, str: 13 }, 10],
])("a %s with %j earns %i in a hundred more", (name, abilities, bonus) => {
  const [{ system }, scores] = [shipped(name), character({ abilities }).abilities];
  expect([CLASSIC, D20].map((rules) => xpBonusOf(rules, system, scores))).toEqual([bonus, 0]);
});

test("least scores", () => {
  const { abilities } = character({ abilities: { con: 8, dex: 8, int: 9 } });
  const lacking = ["Fighter", "Dwarf", "Elf", "Halfling"].map((name) => scoresLacking(shipped(name).system, abilities));
  expect(lacking).toEqual([[], ["con"], [], ["dex", "con"]]);
});

test("of two classes only the newer counts, abilities and all", () => {
  const [elf, dwarf] = [shipped("Elf"), { ...shipped("Dwarf"), id: "newer" }];
  expect([[elf], [elf, dwarf]].map((items) => isImmune(creature(items), "ghouls"))).toEqual([true, false]);
  expect(classOf(character(), [elf, dwarf])).toBe(dwarf.system);
});

test("a thief's skills rise, and a skill that was typed keeps its number", () => {
  const skills = (level, ...own) =>
    Object.fromEntries(
      classSkillsOf(CLASSIC, character({ level }), [shipped("Thief"), ...own]).map(({ name, value }) => [name, value]),
    );
  expect([skills(1), skills(7)]).toMatchObject([
    { "Open locks": 15, "Hear noise": 2 },
    { "Open locks": 55, "Hear noise": 4 },
  ]);
  const typed = wareOf("own", { name: "Filch", type: "skill", system: { use: "pickPockets", value: 33 } });
  const locks = wareOf("locks", { name: "open locks", type: "skill", system: { value: 1 } });
  expect(Object.keys(skills(1, typed, locks))).toHaveLength(6);
  const sheet = { type: "character", system: character({ class: "thief", level: 12 }) };
  const picks = [[], [shipped("Thief")], [shipped("Thief"), typed]].map((items) =>
    skillFor(CLASSIC, sheet, items, "pickPockets"),
  );
  expect(picks).toEqual([null, 105, 33]);
});

describe("in a fight", () => {
  const PLAIN = rulesOf("d20house", { base: "classic", fixedDamage: false });
  const bout = (name, foe = {}, own = weapon({ damage: "3" })) => {
    const { profile } = creature([shipped(name)]);
    return new Bout(PLAIN, { a: { ...profile, side: "a", items: [own] }, b: { hp: 50, maxHp: 50, at: at(1), ...foe } });
  };
  const attack = (by, target, more = {}) => ({ do: "attack", by, target, weapon: weapon().id, ...more });
  const rolled = (fight, intent) => fight.do(intent, { toHit: [12] }).told("attackRolled")[0];

  test("a backstab is +4 and double damage, for a class that has it", () => {
    const blows = [{}, { backstab: true }].map((more) => bout("Thief").do(attack("a", "b", more), { toHit: [12] }));
    expect(blows.map(({ told, damage }) => [told("attackRolled")[0].total, damage])).toEqual([
      [12, 3],
      [16, 6],
    ]);
    expect(bout("Fighter").do(attack("a", "b", { backstab: true })).result).toBe("cannotBackstab");
    expect(creature([], { class: "thief" }).profile.traits).toContain("backstab");
  });

  test("a halfling shoots better, and is harder for the large to hit", () => {
    const sling = weapon({ kind: "missile", damage: "3" });
    const shots = ["Fighter", "Halfling"].map(
      (name) => rolled(bout(name, { at: at(4) }, sling), attack("a", "b")).total,
    );
    expect([...shots, rolled(bout("Halfling"), attack("a", "b")).total]).toEqual([12, 13, 12]);
    const ac = (size) =>
      sumOf(rolled(bout("Halfling", { size, items: [weapon({ damage: "1" })] }), attack("b", "a")).defence);
    expect(["medium", "large"].map(ac)).toEqual([10, 12]);
  });
});

test("the rulebook's table has each class as it ships", () => {
  const page = readFileSync(new URL("../../packs/rulebook/18-classes.md", import.meta.url), "utf8");
  const { rows } = marked.lexer(page).find(({ type }) => type === "table");
  const expected = pack("classes").map(({ name, system }) => [
    name,
    [system.prime.first, system.prime.second].filter(Boolean).join(", ").toUpperCase(),
    Object.entries(system.least)
      .flatMap(([score, least]) => (least ? `${score.toUpperCase()} ${least}` : []))
      .join(", "),
    String(topLevelOf(CLASSIC, system)),
  ]);
  expect(rows.map((cells) => cells.slice(0, 4).map(({ text }) => text))).toEqual(expected.sort());
});
