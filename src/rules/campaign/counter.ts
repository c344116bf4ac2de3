/** How any deal moves coins and things, and tells of it. */
import type { Action } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import { makeItem, unmakeItem } from "../../engine/goods.ts";
import type { Id } from "../../engine/values.ts";
import type { Entry } from "../deals/dealing.ts";
import { countsSpares } from "../light/kindling.ts";
import { changeItem } from "../mechanics/hands.ts";
import type { Affairs } from "../model/affairs.ts";
import { added, afterPaying, type Coins, worthOf } from "../model/coins.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Listed } from "../model/declared.ts";
import { type Item, isPortable } from "../model/item.ts";
import { arrivalOf, stackFor } from "../sheets/arrival.ts";
import { itemOf, NOBODY } from "../sheets/item-of.ts";
import type { Books, Ware } from "./books.ts";

export function enter(action: Action, on: Id, what: Listed<"entries">, details: Omit<Entry, "what"> = {}): void {
  action.tell({ type: "entry", on, what, ...details });
}

/** A monster has none. */
export function affairsIn(action: Action, { id, affairs }: Creature): Affairs {
  return affairs ?? action.refuse({ reason: "noPurse", on: id });
}

export function alter(action: Action, holder: MutableCreature, changes: Partial<Affairs>): void {
  holder.affairs = { ...affairsIn(action, holder), ...changes };
}

export function gain(action: Action, holder: MutableCreature, coins: Partial<Coins>): void {
  alter(action, holder, added(affairsIn(action, holder), coins));
}

export function tooPoor(on: Id, purse: Coins, copper: number): Block {
  return { reason: "tooPoor", on, shortfall: { wanted: copper, held: worthOf(purse) } };
}

/** Not even the GM spends what is not there. */
export function spend(action: Action, holder: MutableCreature, copper: number): void {
  const purse = affairsIn(action, holder);
  alter(action, holder, afterPaying(purse, copper) ?? action.refuse(tooPoor(holder.id, purse, copper)));
}

/** Gives that many of a thing from outside the world. They join a stack that the owner had, or are a new item. */
export function bestow(action: Action, books: Books, owner: MutableCreature, ware: Ware, quantity: number): void {
  const stackId = stackFor(books.items(owner.id), ware)?.id;
  const stack = owner.items.find(({ id }) => id === stackId);
  if (stack) {
    changeItem(owner, stack, { quantity: (stack.quantity ?? 1) + quantity });
    return;
  }
  const system = { ...ware.system, ...arrivalOf(action.rules, owner, ware), quantity };
  const item = itemOf(action.rules, { ...ware, id: action.newId(), system } as Ware, NOBODY);
  if (!item || !isPortable(item)) action.refuse({ reason: "notForSale", on: owner.id });
  makeItem(action, owner, item, { ...ware.record, system });
}

/** Takes that many of an item out of the world. */
export function remove(action: Action, owner: MutableCreature, item: Item, ware: Ware, quantity: number): void {
  const left = (item.quantity ?? 1) - quantity;
  if (left < 0) action.refuse({ reason: "tooFew", on: owner.id, item: item.id });
  if (left || countsSpares(item)) changeItem(owner, item, { quantity: left });
  else unmakeItem(action, owner, item, ware.record);
}
