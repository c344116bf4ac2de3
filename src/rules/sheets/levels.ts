import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "./actors.ts";
import { attainmentOf } from "./character.ts";
import { classOf, topLevelOf } from "./class-of.ts";
import type { ItemSheet } from "./items.ts";

/** Null at its class's top level. */
export function nextLevelXp(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): number | null {
  return data.level < topLevelOf(rules, classOf(data, items)) ? attainmentOf(rules, data, items).nextLevel : null;
}

/**
 * The sheet one level on, but for its hit points. Typed XP is for one level only.
 * If it asked for more than the class does, the next level does too, in proportion.
 */
export function withLevel(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): CharacterData {
  const untyped = { ...data, typed: { ...data.typed, nextLevel: null } };
  const byClass = (level: number): number => attainmentOf(rules, untyped, items, level).nextLevel;
  const proportion = (data.typed.nextLevel ?? 0) / Math.max(1, byClass(data.level));
  const nextLevel = proportion > 1 ? Math.round(byClass(data.level + 1) * proportion) : null;
  return { ...data, level: data.level + 1, typed: { ...data.typed, nextLevel } };
}
