import * as v from "valibot";
import { Count, IdSchema, listOf } from "../../engine/values.ts";
import { CoinsSchema } from "../model/coins.ts";
import type { Declarations } from "../model/declarations.ts";

const pictured = { name: v.string(), img: v.string() };

/** `worth` is in gold pieces, each. */
const Valuables = listOf(v.strictObject({ ...pictured, worth: Count, count: Count }));

const HoardSchema = v.strictObject({
  coins: CoinsSchema,
  gems: Valuables,
  jewellery: Valuables,
  /** `name` is its true name, and `looks` and `img` are how it shows until it is identified. */
  magic: listOf(v.strictObject({ ...pictured, uuid: IdSchema, looks: v.string() })),
});
export type Hoard = v.InferOutput<typeof HoardSchema>;

export const TREASURE = {
  author: "shared",
  intents: {
    /** `about` is for the GM: whose it is, and of what type. `from` is the closing card that it was rolled from. */
    hoard: {
      fields: { hoard: HoardSchema, about: v.string(), from: v.exactOptional(IdSchema) },
      askedBy: "gm",
      deal: true,
    },
    /** It is offered with no party, since there may be none until it is taken. */
    takeHoard: {
      fields: { hoard: HoardSchema, party: v.exactOptional(IdSchema) },
      askedBy: "gm",
      deal: true,
      offerLasts: "whileItApplies",
    },
    split: { fields: { party: IdSchema }, askedBy: "gm", deal: true },
  },
  blocks: ["nothingToSplit", "nobodyShares"],
  entries: [
    "coins",
    "gems",
    "jewellery",
    "magic",
    "hoardWorth",
    "noHoard",
    "looted",
    "goldUnpaid",
    "share",
    "partShare",
    "leftInLoot",
  ],
} as const satisfies Declarations;
