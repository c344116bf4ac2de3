import { describe, expect, test } from "vitest";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import { PRESET_NAMES } from "../../src/rules/model/declarations.ts";
import { runs } from "../effort.ts";
import { varied, weapon } from "../rules/bout.ts";
import { forecastFor, gives, heals, hurts, potion, spell } from "./sides.ts";

const one = (hp: number, items, more = {}) => varied({ rank: "pc", hp, maxHp: hp, ac: 12, items, ...more });

const SWORD = weapon({ id: "sword", damage: "1d8" });
const BOW = weapon({ id: "bow", kind: "missile", grip: "twoHanded", state: "stowed" });
const SLEEP = spell("sleep", {
  range: 240,
  budget: { formula: "2d8", of: "hitDice" },
  effects: [gives("asleep", { lasts: "4d4 turns" })],
});
const MISSILE = spell("missile", { takes: "spread", range: 150, effects: [hurts("1d6+1")] });
const CURE = spell("cure", { touch: true, effects: [heals("1d6+1")] });

const SIDES = [
  ["fighters", [one(7, [SWORD]), one(5, [SWORD], { rank: "minor", morale: 7 })], 0],
  // Whichever spell goes off first decides it.
  ["sleep against sleep", [one(4, [SWORD, SLEEP])], 60],
  [
    "a party with casters",
    [
      one(8, [SWORD, BOW, potion("potion", { effects: [heals("1d6+1")] })], { hitDice: 3 }),
      one(6, [SWORD, CURE], { hitDice: 3 }),
      one(4, [SWORD, SLEEP, MISSILE], { hitDice: 3 }),
    ],
    40,
  ],
] as const;

describe.each(PRESET_NAMES)("under %s", (preset) => {
  test.each(SIDES)("identical sides each win half: %s", { timeout: 60_000 }, (_, side, distance) => {
    const rules = { ...DEFAULT_RULES, ...PRESETS[preset] };
    const { endings } = forecastFor({ rules, morale: true, party: side, foes: side, distance }, runs(1600));
    expect(endings.unfinished.value).toBe(0);
    const { value, margin } = endings.victory;
    expect(Math.abs(value - 0.5)).toBeLessThan(2 * margin);
  });
});
