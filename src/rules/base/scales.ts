import type { SizeName } from "../model/stature.ts";

/** The lowest score of each step up from the worst modifier. */
export function stepped(score: number, worst: number, steps: readonly number[]): number {
  return worst + steps.filter((step) => score >= step).length;
}

/** The ways to turn an ability score into a modifier. */
export const ABILITY_SCALES = {
  classic: (score: number): number => stepped(score, -3, [4, 6, 9, 13, 16, 18]),
  whiteBox: (score: number): number => stepped(score, -1, [7, 15]),
  d20: (score: number): number => Math.floor((score - 10) / 2),
};
export type AbilityScale = keyof typeof ABILITY_SCALES;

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
