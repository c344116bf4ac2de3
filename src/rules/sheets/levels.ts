import * as v from "valibot";
import { Count, Whole } from "../../engine/values.ts";
import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "./actors.ts";
import { attainmentOf } from "./character.ts";

/** What one level gave, kept so that it can be taken back. */
export const LevelGainSchema = v.object({
  level: Count,
  xp: Whole,
  hitPoints: Whole,
  /** The XP for this level, if it was typed. */
  typedXp: v.nullable(Whole),
});
export type LevelGain = v.InferOutput<typeof LevelGainSchema>;

export interface LevelChange {
  readonly level: number;
  readonly hp: CharacterData["hp"];
  readonly typed: { readonly nextLevel: number | null };
}

/** Typed XP is for one level only. If it asked for more than the class does, the next level does too, in proportion. */
function typedXpAfter(rules: Rules, data: CharacterData): number | null {
  const byClass = (level: number): number =>
    attainmentOf(rules, { ...data, typed: { ...data.typed, nextLevel: null } }, [], level).nextLevel;
  const proportion = (data.typed.nextLevel ?? 0) / byClass(data.level);
  return proportion > 1 ? Math.round(byClass(data.level + 1) * proportion) : null;
}

/** A new level gets nobody up from 0 or below: only healing does. */
export function withLevel(rules: Rules, data: CharacterData, hitPoints: number): LevelChange {
  const { value, max } = data.hp;
  return {
    level: data.level + 1,
    hp: { value: value > 0 ? value + hitPoints : value, max: max + hitPoints },
    typed: { nextLevel: typedXpAfter(rules, data) },
  };
}

/** A level can be taken back until the character's level or XP changes again. */
export function standsLast(gain: LevelGain, { level, xp }: CharacterData): boolean {
  return gain.level === level && gain.xp === xp;
}

/** Nor does losing one bring anybody down. */
export function withoutLevel({ hp: { value, max } }: CharacterData, gain: LevelGain): LevelChange {
  const less = (points: number): number => Math.max(1, points - gain.hitPoints);
  return {
    level: gain.level - 1,
    hp: { value: value > 0 ? less(value) : value, max: less(max) },
    typed: { nextLevel: gain.typedXp },
  };
}
