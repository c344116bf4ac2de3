import type { Ration } from "../model/expedition.ts";
import type { ItemSheet } from "./items.ts";

export type Provisions = Omit<Ration, "on"> & { readonly quantity: number };

/** Any gear that is called rations will do, by its name or by its slug, unless it has been dropped. */
export function provisionsIn({ type, id, system }: ItemSheet, called: string): Provisions | null {
  if (type !== "gear" || system.state === "dropped" || !/\brations?\b/i.test(called)) return null;
  return { item: id, isFresh: /\b(?:fresh|standard)\b/i.test(called), quantity: system.quantity };
}
