import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ACTOR_SHEETS } from "../../../src/rules/sheets/actors.ts";
import { attainmentOf, burdenOf, characterNumbers, spellSlots } from "../../../src/rules/sheets/character.ts";
import { entryFor, readEntry } from "../../../src/rules/sheets/read-entry.ts";
import { afterTyping, forHitDice, withMaximum } from "../../../src/rules/sheets/hit-point-edits.ts";
import { ITEM_SHEETS } from "../../../src/rules/sheets/items.ts";
import { withLevel } from "../../../src/rules/sheets/levels.ts";
import { rulesOf } from "../bout.ts";

const CLASSIC = rulesOf("combined");
const character = (system = {}) => v.parse(ACTOR_SHEETS.character, system);
const hp = (value: number, max: number) => ({ value, max });

function numbersIn(data: object): string[][] {
  return Object.entries(data).flatMap(([key, value]) => {
    if (value === null || typeof value === "number") return [[key]];
    return typeof value === "object" ? numbersIn(value).map((path) => [key, ...path]) : [];
  });
}

describe("a sheet's numbers", () => {
  test.each(Object.entries({ ...ACTOR_SHEETS, ...ITEM_SHEETS }).filter(([type]) => type !== "trait"))(
    "a %s stores unchanged whatever its fields accept",
    (_, sheet) => {
      const accepted = numbersIn(v.parse(sheet, {})).flatMap((path) =>
        ["0", "7", "-7", "=-7", "0,5", "-0.5", "10000000", "1e308"].flatMap((text) => {
          const reading = readEntry(text, entryFor(path.join(".")), 3);
          return reading && "value" in reading
            ? path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), reading.value)
            : [];
        }),
      );
      expect(accepted).not.toEqual([]);
      for (const data of accepted) expect(v.parse(sheet, data)).toMatchObject(data as object);
    },
  );

  test.each([
    ["coins.gp", 110, "-20", 90],
    ["coins.gp", 110, "+20 gp", 130],
    ["xp", 4032, "+900", 4932],
    ["xp", 4032, "12,500", 12500],
    ["hp.value", 9, "-5", 4],
    ["hp.value", 9, "=-5", -5],
    ["quantity", 6, "−1", 5],
    ["abilities.str", 16, "+1", 17],
    ["turnsLeft", 3, "+2 rounds", 5],
    ["turnsLeft", 3, "1 minute", 10],
    ["turnsLeft", 3, "2 hours", 1200],
    ["charges", 12, "-1", 11],
    ["weight", 1, "0,5", 0.5],
    ["cost", 1, "5 sp", 0.5],
    ["range.long", 0, "45 m", 150],
    ["chance", 20, "25%", 25],
    ["plus", 1, "-1", -1],
    ["typed.saves.will", 1, "+2", 2],
    ["ac.classic", 1, "+2", 2],
    ["ac", 5, "-2", -2],
  ])("%s at %i takes %j as %d", (path, now, text, value) => {
    expect(readEntry(text, entryFor(path), now)).toMatchObject({ value });
  });

  test.each([
    ["coins.gp", "-200", "tooSmall"],
    ["coins.gp", "5 sp", "wrongUnit"],
    ["hp.value", "1e308", "notANumber"],
    ["hp.max", "0", "tooSmall"],
    ["abilities.str", "18/00", "notANumber"],
    ["turnsLeft", "2 turns", "wrongUnit"],
    ["defences.leastPlus", "0", "tooSmall"],
    ["morale", "14", "tooLarge"],
  ])("%s refuses %j: %s", (path, text, kind) => {
    expect(readEntry(text, entryFor(path), 110)).toMatchObject({ problem: { kind } });
  });

  test.each(["ac", "thac0", "typed.saves.death"])("a plus on %s is not guessed at", (path) => {
    expect(readEntry("+2", entryFor(path), 12)).toBeNull();
  });
});

describe("typed hit points", () => {
  test.each([
    [hp(4, 4), { value: 8 }, "atEase", hp(8, 8)],
    [hp(4, 4), { value: 1 }, "inCombat", hp(1, 4)],
    [hp(9, 9), { value: 2 }, "atEase", hp(2, 9)],
    [hp(9, 9), { value: 2 }, "inCombat", null],
    [hp(9, 9), { value: 0 }, "atEase", null],
    [hp(9, 9), { value: 4, change: -5 }, "atEase", null],
    [hp(9, 9), { value: 14, change: 5 }, "atEase", null],
    [hp(-2, 9), { value: 9 }, "atEase", null],
    [hp(4, 4), { value: 40 }, "pattern", hp(40, 40)],
    [hp(3, 4), { value: 8, change: 5 }, "pattern", hp(4, 4)],
  ] as const)("%j, given %j when %s, are set to %j, or else are a blow or a cure", (before, typed, where, after) => {
    expect(afterTyping(before, typed, where)).toEqual(after);
  });

  test("a loss is a blow to a creature with a condition, which it may wake or interrupt", () => {
    expect(afterTyping(hp(22, 22), { value: 16 }, "atEase", true)).toBeNull();
  });

  test.each([
    [hp(10, 10), 5, false, hp(5, 5)],
    [hp(7, 10), 5, false, hp(5, 5)],
    [hp(4, 4), 8, false, hp(8, 8)],
    [hp(6, 6), 8, true, hp(6, 8)],
    [hp(3, 4), 8, false, hp(3, 8)],
    [hp(-2, 4), 8, false, hp(-2, 8)],
  ])("%j with a maximum of %i (just typed: %s) are %j", (before, max, justTyped, after) => {
    expect(withMaximum(before, max, justTyped)).toEqual(after);
  });

  test.each([
    [{}, "8", hp(36, 36)],
    [{ hp: hp(1, 4) }, "8", hp(33, 36)],
    [{ rollsHp: false }, "8", null],
    [{}, "1*", null],
    [{}, "many", null],
  ])("a monster with %j and new Hit Dice of %s gets %j", (system, typed, after) => {
    expect(forHitDice(v.parse(ACTOR_SHEETS.monster, system), typed)).toEqual(after);
  });
});

describe("a level", () => {
  test.each([
    [null, null],
    [100, null],
    [4000, 8000],
  ])("that was typed to need %j XP leaves the next typed as %j", (nextLevel, after) => {
    const change = withLevel(CLASSIC, character({ xp: 4000, typed: { nextLevel } }), []);
    expect(change).toMatchObject({ level: 2, typed: { nextLevel: after } });
  });

  test("of 0 is a normal human's", () => {
    const peasant = character({ level: 0, class: "magicUser" });
    expect(attainmentOf(CLASSIC, peasant, []).attackBonus).toBe(-1);
    expect(characterNumbers(CLASSIC, peasant, []).saves).toMatchObject({
      death: 14,
      wands: 15,
      paralysis: 16,
      breath: 17,
      spells: 18,
    });
    expect(spellSlots(CLASSIC, peasant, [])[0]).toBe(0);
  });
});

test.each([
  ["combined", {}, [40, 40, 30, 20, 10, 0]],
  ["combined", { speed: 30 }, [30, 30, 25, 15, 10, 0]],
  ["d20house", {}, [30, 20, 20, 20, 0, 0]],
] as const)("in %s, a character with %j moves %j as the load grows", (preset, system, speeds) => {
  const speedWith = (load: number) => burdenOf(rulesOf(preset), character({ ...system, typed: { load } }), []).speed;
  expect([0, 40, 60, 80, 160, 161].map(speedWith)).toEqual(speeds);
});
