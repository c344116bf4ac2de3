import * as v from "valibot";
import { SECONDS_PER_DAY } from "../../engine/durations.ts";
import { Seconds } from "../model/almanac.ts";
import type { Declarations } from "../model/declarations.ts";
import { Flag } from "../model/intent.ts";

/** The most that can pass at once: a hundred years. */
export const MOST_SECONDS = 36_500 * SECONDS_PER_DAY;

export const TIME = {
  author: "shared",
  intents: {
    passTime: {
      fields: {
        seconds: v.pipe(Seconds, v.minValue(1), v.maxValue(MOST_SECONDS)),
        /** When nobody asked for it: the world's clock has been moved, or a fight has not yet had its turn. */
        cause: v.exactOptional(v.picklist(["clock", "fight"])),
        /** On an offer: the time that it goes on to, however much has passed meanwhile. */
        until: v.exactOptional(Seconds),
        /** The GM has already said that it may pass, whoever is in danger. */
        agreed: Flag,
        /** The party spends it resting. */
        rest: Flag,
        /** It stops here, short of a die that a person is to throw, and the referee goes on with the rest. */
        pauseAt: v.exactOptional(Seconds),
      },
      askedBy: "gm",
      offerLasts: "whileItApplies",
    },
  },
  events: {
    timePassed: { toldTo: "everyone" },
    clockStopped: { toldTo: "gm" },
    clockHeld: { toldTo: "gm" },
    lastChance: { tone: "grave" },
    restBroken: { tone: "bad", toldTo: "owner" },
  },
  questions: { passTime: { usual: true, forTheGm: true, secret: true } },
  blocks: ["clockWaits", "clockHeld"],
} as const satisfies Declarations;
