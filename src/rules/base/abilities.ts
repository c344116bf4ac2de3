import type { Rules } from "../game/settings.ts";
import type { SizeName } from "../model/item.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export const ABILITY_DICE = "3d6";

/** The lowest score of each step up from the worst modifier. */
function stepped(score: number, worst: number, steps: readonly number[]): number {
  return worst + steps.filter((step) => score >= step).length;
}

export function abilityModifier(rules: Rules, score: number): number {
  const scale = rules.abilityScale === "base" ? rules.base : rules.abilityScale;
  if (scale === "d20") return Math.floor((score - 10) / 2);
  return scale === "whiteBox" ? stepped(score, -1, [7, 15]) : stepped(score, -3, [4, 6, 9, 13, 16, 18]);
}

export function initiativeModifier(rules: Rules, dex: number): number {
  return rules.base === "d20" ? abilityModifier(rules, dex) : stepped(dex, -2, [4, 9, 13, 18]);
}

/** Added to CMB. Taken off attack rolls and AC in the d20 base. */
export const SIZE_MODIFIER: Record<SizeName, number> = {
  fine: -8,
  diminutive: -4,
  tiny: -2,
  small: -1,
  medium: 0,
  large: 1,
  huge: 2,
  gargantuan: 4,
  colossal: 8,
};
