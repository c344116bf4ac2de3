import type { Action } from "../../engine/action.ts";
import { added, coinsFor, copperFor, withChangeMade, worthOf } from "../model/coins.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isCarried, type Item, isPortable } from "../model/item.ts";
import { isForSale, lotOf, offerFor, priceOf } from "../sheets/prices.ts";
import { isUnidentified } from "../sheets/unidentified.ts";
import type { Books, Ware } from "./books.ts";
import { affairsIn, alter, bestow, enter, gain, remove, spend, tooPoor } from "./counter.ts";

function named({ name }: Ware, count: number): string {
  return count > 1 ? `${name} ×${count}` : name;
}

export function buy(
  action: Action,
  books: Books,
  { by, wares, free }: Omit<IntentOf<"buy">, "do">,
  isOnOffer: (ware: Ware) => boolean = isForSale,
): Result {
  const buyer = action.creature(by);
  const counts = new Map<string, number>();
  for (const { source, count } of wares) counts.set(source, (counts.get(source) ?? 0) + count);
  if (!counts.size) action.refuse({ reason: "nothingToDo", on: by });
  let total = 0;
  for (const [source, count] of counts) {
    const ware = books.ware(source) ?? action.refuse({ reason: "notForSale", on: by });
    const [price, quantity] = [priceOf(ware) * count, lotOf(ware) * count];
    if (!free && !isOnOffer(ware)) action.forbid({ reason: "notForSale", on: by });
    bestow(action, books, buyer, ware, quantity);
    const about = { words: { thing: named(ware, quantity) }, img: ware.img };
    enter(action, by, free ? "received" : "bought", {
      ...about,
      ...(!free && price > 0 && { coins: coinsFor(price) }),
    });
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
  const about = { on: by, item: id };
  if (!quantity) action.refuse({ reason: "tooFew", ...about });
  if (isCarried(item) && item.state === "dropped") action.forbid({ reason: "leftBehind", ...about });
  const copper = price === undefined ? offerFor(ware, quantity) : copperFor(price);
  if (price === undefined && !copper)
    action.refuse({ reason: isUnidentified(ware) ? "notAppraised" : "noOffer", ...about });
  const coins = coinsFor(copper);
  remove(action, seller, item, ware, quantity);
  gain(action, seller, coins);
  enter(action, by, "sold", { words: { thing: named(ware, quantity) }, img: ware.img, coins });
  return "done";
}

/** The payee gets just the coins named. A payer who lacks them makes change from others. */
export function pay(action: Action, books: Books, { by, target, coins: asked }: IntentOf<"pay">): Result {
  const [payer, payee] = [action.creature(by), action.creature(target)];
  const coins = Object.fromEntries(Object.entries(asked).filter(([, count]) => count));
  if (books.actor(by) === books.actor(target)) action.refuse({ reason: "self", on: by });
  if (!worthOf(coins)) action.refuse({ reason: "nothingToDo", on: by });
  const purse = affairsIn(action, payer);
  const left = withChangeMade(added(purse, coins, -1));
  alter(action, payer, left ?? action.refuse(tooPoor(by, purse, worthOf(coins))));
  gain(action, payee, coins);
  enter(action, by, "paid", { other: target, coins });
  return "done";
}
