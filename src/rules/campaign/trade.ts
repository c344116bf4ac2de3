import type { Action } from "../../engine/action.ts";
import { added, coinsFor, copperFor, withChangeMade, worthOf } from "../model/coins.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Item, isPortable } from "../model/item.ts";
import type { Books, Ware } from "./books.ts";
import { affairsIn, alter, bestow, enter, gain, remove, spend } from "./counter.ts";

/** What a dealer gives for used goods. */
const RESALE = 0.5;

/** A ware is sold as it is listed, such as six torches, and its cost is for each of them. */
function lotOf({ system }: Ware): { readonly quantity: number; readonly cost: number } {
  return "cost" in system ? { quantity: Math.max(1, system.quantity), cost: system.cost } : { quantity: 1, cost: 0 };
}

/** In copper pieces. */
export function priceOf(ware: Ware, count: number): number {
  const { quantity, cost } = lotOf(ware);
  return copperFor(cost * quantity * count);
}

export function buy(action: Action, books: Books, { by, wares, free }: IntentOf<"buy">): Result {
  const buyer = action.creature(by);
  const counts = new Map<string, number>();
  for (const { source, count } of wares) counts.set(source, (counts.get(source) ?? 0) + count);
  if (!counts.size) action.refuse({ reason: "nothingToDo", on: by });
  let total = 0;
  for (const [source, count] of counts) {
    const ware = books.ware(source) ?? action.refuse({ reason: "notForSale", on: by });
    const [price, quantity] = [priceOf(ware, count), lotOf(ware).quantity * count];
    if (!price && !free) action.forbid({ reason: "notForSale", on: by });
    bestow(action, books, buyer, ware, quantity);
    const about = { words: { thing: ware.name, count: quantity }, img: ware.img };
    enter(action, by, free ? "received" : "bought", { ...about, ...(!free && { coins: coinsFor(price) }) });
    total += price;
  }
  if (!free) spend(action, buyer, total);
  if (!free && counts.size > 1) enter(action, by, "spent", { coins: coinsFor(total) });
  return "done";
}

export function sell(action: Action, books: Books, { by, item: id, count, price }: IntentOf<"sell">): Result {
  const seller = action.creature(by);
  const item = action.item(seller, id, (own): own is Item => isPortable(own));
  const ware = books.items(by).find((own) => own.id === id) ?? action.refuse({ reason: "itemGone", on: by, item: id });
  const quantity = count ?? item.quantity ?? 1;
  const coins = coinsFor(
    price === undefined ? Math.floor(copperFor(lotOf(ware).cost * quantity) * RESALE) : copperFor(price),
  );
  remove(action, seller, item, ware, quantity);
  gain(action, seller, coins);
  enter(action, by, "sold", { words: { thing: ware.name, count: quantity }, img: ware.img, coins });
  return "done";
}

/** The payee gets just the coins named. A payer who lacks them makes change from others. */
export function pay(action: Action, _books: Books, { by, target, coins: named }: IntentOf<"pay">): Result {
  const [payer, payee] = [action.creature(by), action.creature(target)];
  const coins = Object.fromEntries(Object.entries(named).filter(([, count]) => count));
  if (payer === payee) action.refuse({ reason: "self", on: by });
  if (!worthOf(coins)) action.refuse({ reason: "nothingToDo", on: by });
  const left = withChangeMade(added(affairsIn(action, payer), coins, -1));
  alter(action, payer, left ?? action.refuse({ reason: "tooPoor", on: by }));
  gain(action, payee, coins);
  enter(action, by, "paid", { other: target, coins });
  return "done";
}
