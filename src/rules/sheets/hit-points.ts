import { MAX_DICE } from "../../engine/formula.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "./actors.ts";
import { modifierOf, attainmentOf } from "./character.ts";
import type { ItemSheet } from "./items.ts";

/** What one level adds to hit points. Each die, with `con`, gives at least 1. */
export interface HitPointGain {
  readonly dice: number;
  readonly sides: number;
  /** The dice are not rolled, but count their most. */
  readonly isFull: boolean;
  readonly con: number;
  readonly fixed: number;
}

export function hitPointsAt(
  rules: Rules,
  data: CharacterData,
  items: readonly ItemSheet[],
  level: number,
): HitPointGain {
  const { hitDie, hitDice, hpBonus } = attainmentOf(rules, data, items, level);
  const before = level > 1 ? attainmentOf(rules, data, items, level - 1) : { hitDice: 0, hpBonus: 0 };
  return {
    dice: Math.max(0, Math.min(MAX_DICE, hitDice - before.hitDice)),
    sides: hitDie,
    isFull: level <= 1 && baseOf(rules).hasFullFirstHitDie,
    con: modifierOf(rules, data, "con"),
    fixed: hpBonus - before.hpBonus,
  };
}

function plus(dice: string, bonus: number): string {
  return bonus < 0 ? `max(1, ${dice} - ${-bonus})` : bonus ? `${dice} + ${bonus}` : dice;
}

/** The same, for Foundry to roll. */
export function hitPointsFormula(
  rules: Rules,
  data: CharacterData,
  items: readonly ItemSheet[],
  level: number,
): string {
  const { dice, sides, isFull, con, fixed } = hitPointsAt(rules, data, items, level);
  const die = plus(isFull ? String(sides) : `1d${sides}`, con);
  return dice ? plus(Array.from({ length: dice }, () => die).join(" + "), fixed) : String(Math.max(0, fixed));
}
