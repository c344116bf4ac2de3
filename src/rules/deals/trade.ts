import * as v from "valibot";
import { Count, IdSchema, Size } from "../../engine/values.ts";
import { CoinsSchema } from "../model/coins.ts";
import type { Declarations } from "../model/declarations.ts";
import { Flag } from "../model/intent.ts";

const Some = v.pipe(Count, v.minValue(1));

export const MOST_WARES = 100;

/** `source` is the UUID of an item in a compendium or the sidebar, and `count` is how many times over. */
const Wares = v.pipe(v.array(v.strictObject({ source: IdSchema, count: Some })), v.maxLength(MOST_WARES));

export const TRADE = {
  author: "shared",
  intents: {
    buy: { fields: { by: IdSchema, wares: Wares }, gmFields: { free: Flag }, askedBy: "owner", deal: true },
    sell: {
      fields: { by: IdSchema, item: IdSchema, count: v.exactOptional(Some) },
      /** In gold pieces, for them all. */
      gmFields: { price: v.exactOptional(Size) },
      askedBy: "owner",
      deal: true,
    },
    pay: { fields: { by: IdSchema, target: IdSchema, coins: v.partial(CoinsSchema) }, askedBy: "owner", deal: true },
    setOut: {
      fields: { by: IdSchema, gold: Some, wares: Wares },
      askedBy: "owner",
      deal: true,
    },
  },
  blocks: ["hasSetOut", "tooMuchGold", "notForSale", "notAppraised", "noOffer", "leftBehind"],
  entries: ["bought", "received", "spent", "sold", "paid", "setOut"],
} as const satisfies Declarations;
