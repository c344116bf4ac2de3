import * as v from "valibot";
import { IdSchema } from "../../../engine/values.ts";
import { type Declarations, onIn } from "../../model/declarations.ts";
import { DYING_LADDER } from "./ladder.ts";

export const DYING = {
  author: "d20house",
  settings: { dying: onIn("d20house", "combined"), minorNpcsDieAtZero: onIn("combined"), dyingLadder: DYING_LADDER },
  intents: {
    spendCon: {
      fields: { by: IdSchema, save: v.exactOptional(v.string()) },
      askedBy: "owner",
      offerLasts: "whileItApplies",
    },
  },
  dice: { dyingSave: { read: "faces" } },
  events: { spentCon: {}, spared: { toldTo: "owner" } },
  blocks: ["noConOffer", "conTooLow"],
  saves: ["dying"],
  deaths: ["dyingSave"],
} as const satisfies Declarations;
