export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;
export type SizeName = (typeof SIZES)[number];

export function isNoLargerThan(size: SizeName, most: SizeName): boolean {
  return SIZES.indexOf(size) <= SIZES.indexOf(most);
}

export const ABILITY_SCORES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type AbilityScore = (typeof ABILITY_SCORES)[number];
