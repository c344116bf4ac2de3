import { expect, it } from "vitest";
import { classicAttainment } from "../../../src/rules/base/classic-classes.ts";
import { monsterSaves, monsterXp, ONE_HIT_DIE, readHitDice } from "../../../src/rules/sheets/hit-dice.ts";

const hitDice = (text: string) => readHitDice(text) ?? ONE_HIT_DIE;

it.each([
  ["15", [4, 5, 6, 5, 8]],
  ["16", [2, 3, 4, 3, 6]],
  ["18", [2, 3, 4, 3, 6]],
  ["19", [2, 2, 2, 2, 4]],
  ["21", [2, 2, 2, 2, 4]],
  ["22", [2, 2, 2, 2, 2]],
  ["36", [2, 2, 2, 2, 2]],
])("a monster of %s Hit Dice saves on %j", (text, saves) => {
  expect(Object.values(monsterSaves(hitDice(text)))).toEqual(saves);
});

it.each([
  ["21", 2500],
  ["21+3*", 4500],
  ["22", 2750],
  ["30*", 9000],
  ["36", 6250],
])("a monster of %s Hit Dice is worth %i XP", (text, xp) => {
  expect(monsterXp(hitDice(text))).toBe(xp);
});

it.each([
  ["fighter", { 15: 9, 16: 11, 18: 11, 19: 13, 22: 15 }],
  ["cleric", { 16: 7, 17: 9, 20: 9, 21: 11, 25: 13 }],
  ["thief", { 16: 7, 17: 9, 24: 11 }],
  ["magicUser", { 15: 5, 16: 7, 20: 7, 21: 9, 26: 11 }],
] as const)("a %s's attack goes on rising past level 14, while the saves stay", (name, bonuses) => {
  for (const [level, attackBonus] of Object.entries(bonuses)) {
    expect(classicAttainment(name, Number(level))).toMatchObject({
      attackBonus,
      saves: classicAttainment(name, 14).saves,
    });
  }
});
