import { worthOf } from "../model/coins.ts";
import type { CharacterData } from "./actors.ts";
import type { ItemSheet } from "./items.ts";

/** It has yet to set out: it has no experience, no money and no goods. */
export function isBlank({ level, xp, coins, startingGold }: CharacterData, items: readonly ItemSheet[]): boolean {
  return level <= 1 && !xp && !startingGold && !worthOf(coins) && !items.some(({ system }) => "cost" in system);
}
