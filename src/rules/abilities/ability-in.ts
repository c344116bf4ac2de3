import { type Ability, costOf } from "../model/ability.ts";
import type { Item } from "../model/item.ts";
import { usableOf } from "./usable.ts";

/** The one at that place, or by default the first that can be used. A spell's is magic, whatever it says. */
export function abilityIn(item: Item, nth?: number): Ability | undefined {
  const ability = usableOf(item).find(([index]) => index === (nth ?? index))?.[1];
  return ability && item.type === "spell" ? { magic: "spell", ...ability } : ability;
}

/** Whether it is cast, and so takes time and can be spoilt. What a spell goes on doing at no cost is only used. */
export function isCast(ability: Ability): boolean {
  return ability.magic === "spell" && costOf(ability) > 0;
}
