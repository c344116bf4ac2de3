import { baseOf } from "../base/games.ts";
import { ABILITY_SCALES, type AbilityScale } from "../base/scales.ts";
import type { Rules } from "../model/declared.ts";

export const ABILITY_DICE = "3d6";

export function scaleOf(rules: Rules): AbilityScale {
  return rules.abilityScale === "base" ? baseOf(rules).abilityScale : rules.abilityScale;
}

export function abilityModifier(rules: Rules, score: number): number {
  return ABILITY_SCALES[scaleOf(rules)](score);
}
