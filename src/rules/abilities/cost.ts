import type { Action } from "../../engine/action.ts";
import { formulaOf } from "../../engine/amounts.ts";
import type { Block } from "../../engine/block.ts";
import { changeItem } from "../mechanics/hands.ts";
import { type Ability, costOf, formulasOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { isCarried, type Item } from "../model/item.ts";

/** Its charges if it has any. Failing that, castings, doses and scrolls are used up, and nothing else is. */
export function usesLeft(item: Item): number {
  if (item.charges !== undefined) return item.charges;
  return item.type === "spell" || item.type === "potion" || item.type === "gear" ? (item.quantity ?? 1) : Infinity;
}

export function costBlock(by: Creature, item: Item, ability: Ability): Block | null {
  const [cost, left] = [costOf(ability), usesLeft(item)];
  const about = { on: by.id, item: item.id };
  if (left < cost) return { reason: "noUsesLeft", ...about };
  // What a spell goes on doing costs nothing, but it must have been cast.
  if (item.type === "spell" && !cost && left >= item.prepared && item.abilities.some((other) => costOf(other) > 0))
    return { reason: "notCast", ...about };
  return !isCarried(item) && left - (item.withheld ?? 0) < cost ? { reason: "slotDrained", ...about } : null;
}

/** Stops a use that could not be paid for, or rolled, before any die is thrown. */
export function checkUsable(action: Action, by: Creature, item: Item, ability: Ability): void {
  for (const formula of formulasOf(ability)) formulaOf(action, by, formula);
  action.forbid(costBlock(by, item, ability));
}

export function payFor(by: MutableCreature, item: Item, ability: Ability): void {
  const now = by.items.find(({ id }) => id === item.id) ?? item;
  const left = Math.max(0, usesLeft(now) - costOf(ability));
  if (left < usesLeft(now)) changeItem(by, now, now.charges === undefined ? { quantity: left } : { charges: left });
}

/** What a day's rest gives back. */
export function recharge(owner: MutableCreature): void {
  for (const item of owner.items) {
    if (item.type === "spell") changeItem(owner, item, { quantity: item.prepared });
    else if (item.perDay !== undefined) changeItem(owner, item, { charges: item.perDay });
  }
}
