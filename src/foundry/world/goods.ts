/** What there is to buy, and to buy it with. */
import { type Coins, NO_COINS } from "../../rules/model/coins.ts";
import { shippedPack } from "../core/packs.ts";
import { partyDataOf, sheetOf } from "../data/sheets.ts";

const SHELVES = ["weapons", "armour", "gear"];

/** For an item of a compendium or of the sidebar. */
export function maySee(user: User.Implementation, item: Item.Implementation): boolean {
  const holder = item.pack ? game.packs.get(item.pack) : item;
  return holder?.testUserPermission(user, "OBSERVER") ?? false;
}

/** The items of some of the system's compendia, or none of one that is kept from this user. */
export async function shippedItems(...names: string[]): Promise<Item.Implementation[]> {
  const packs = names.flatMap((name) => shippedPack(name) ?? []);
  const open = packs.filter((pack) => pack.testUserPermission(game.user, "OBSERVER"));
  const documents: unknown[][] = await Promise.all(open.map((pack) => pack.getDocuments()));
  return documents.flat().filter((document) => document instanceof Item);
}

export function shippedGoods(): Promise<Item.Implementation[]> {
  return shippedItems(...SHELVES);
}

export function worldItems(): Item.Implementation[] {
  return game.items.filter((item) => maySee(game.user, item));
}

export function purseOf(actor: Actor.Implementation): Coins {
  const data = partyDataOf(actor) ?? sheetOf(actor).system;
  return "coins" in data ? data.coins : NO_COINS;
}
