/** What things cost and fetch, in copper pieces. */
import { copperFor } from "../model/coins.ts";
import type { ItemSheet } from "./items.ts";
import { isUnidentified } from "./unidentified.ts";

/** What a dealer gives for used goods. */
const RESALE = 0.5;

/** A thing is sold as it is listed, such as six torches. */
export function lotOf({ system }: ItemSheet): number {
  return "cost" in system ? Math.max(1, system.quantity) : 1;
}

/** Its `cost` is for each of them. */
export function priceOf(item: ItemSheet, quantity = lotOf(item)): number {
  return "cost" in item.system ? copperFor(item.system.cost * quantity) : 0;
}

/** Gear with no magic and no effect. */
export function isPlainGear({ type, system }: ItemSheet): boolean {
  return type === "gear" && !system.plus && !system.abilities.length;
}

/** Sling stones are to be had for nothing. Anything else needs a price, and one that gives no secret away. */
export function isForSale(item: ItemSheet): boolean {
  const isPlainShot = isPlainGear(item) && "ammunition" in item.system && item.system.ammunition !== "";
  return !isUnidentified(item) && (priceOf(item) > 0 || isPlainShot);
}

/** What a dealer offers for that many. */
export function offerFor(item: ItemSheet, quantity: number): number {
  const { system } = item;
  if (isUnidentified(item) || ("state" in system && system.state === "broken")) return 0;
  return Math.floor(priceOf(item, quantity) * ("valuable" in system && system.valuable ? 1 : RESALE));
}
