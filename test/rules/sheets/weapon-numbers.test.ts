import { describe, expect, test } from "vitest";
import { DEFAULT_RULES, PRESETS } from "../../../src/rules/game/settings.ts";
import { PLAIN_WEAPON } from "../../../src/rules/mechanics/hands.ts";
import { attackBonuses, damageFigure } from "../../../src/rules/sheets/weapon-numbers.ts";
import { varied } from "../bout.ts";

const strong = varied({ str: 2, attackBonus: 11 });

describe("the damage that a sheet shows", () => {
  test.each([
    ["1d8", "1d8+2", "6 ±1"],
    ["2-7", "1d6+3", "6 ±1"],
    ["2d6+1", "2d6+3", "9 ±2"],
    ["1d4-2", "1d4", "2 ±1"],
    ["1d4-5", "1d4-3", "1 ±1"],
    ["1d6 + 1d6[fire]", "1d6+1d6[fire]+2", "8 ±2"],
    ["2d6kh", "2d6kh+2", "2d6kh+2"],
    ["3", "5", "5"],
    ["", "", ""],
    ["1d6+(", null, null],
  ])("%j is %j rolled and %j fixed", (damage, rolled, fixed) => {
    const weapon = { ...PLAIN_WEAPON, damage };
    expect(damageFigure(DEFAULT_RULES, strong, weapon)).toBe(rolled);
    expect(damageFigure(DEFAULT_RULES, varied({ damageStyle: "fixed" }, strong), weapon)).toBe(fixed);
  });
});

test("only the d20 base shows further attacks, and never for a listed bonus", () => {
  const d20 = { ...DEFAULT_RULES, ...PRESETS.d20house };
  expect(attackBonuses(DEFAULT_RULES, strong, PLAIN_WEAPON)).toEqual([13]);
  expect(attackBonuses(d20, strong, PLAIN_WEAPON)).toEqual([13, 8, 3]);
  expect(attackBonuses(d20, strong, { ...PLAIN_WEAPON, listedBonus: 4 })).toEqual([4]);
});
