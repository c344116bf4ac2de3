import * as v from "valibot";
import { SECONDS_PER_DAY } from "../../engine/durations.ts";
import { Count, IdSchema } from "../../engine/values.ts";
import type { Declarations } from "../model/declarations.ts";

export const LONGEST_BURN = 30 * SECONDS_PER_DAY;

/** Torches, lanterns and magical light. */
export const LIGHT = {
  author: "shared",
  conditions: {
    /** Its `amount` is the radius. */
    shining: { icon: "candle-light gold", stacks: true, boon: true, outlivesBearer: true },
  },
  intents: {
    /** `light` is an item, a condition or a flame that was left behind. */
    setLight: {
      fields: { by: IdSchema, light: IdSchema, seconds: v.pipe(Count, v.maxValue(LONGEST_BURN)) },
      askedBy: "gm",
    },
  },
  events: {
    lit: { tone: "good", countsSeconds: true },
    relit: { tone: "good", countsSeconds: true },
    fuelUsed: {},
    putOut: { toldTo: "owner", countsSeconds: true },
    leftBurning: { countsSeconds: true },
    gutters: { tone: "bad", toldTo: "owner", countsSeconds: true },
    burntOut: { tone: "bad", toldTo: "owner" },
    lightSet: { toldTo: "owner", countsSeconds: true },
  },
  blocks: ["noFuel", "noHandForFlame", "notAlight"],
} as const satisfies Declarations;
