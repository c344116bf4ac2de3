import type { Ability } from "../model/ability.ts";
import type { Item } from "../model/item.ts";

/** Those that its owner chooses to use, each with its place among the item's. */
export function usableOf({ abilities }: Pick<Item, "abilities">): [number, Ability][] {
  return [...abilities.entries()].filter(([, { trigger }]) => trigger === "use");
}
