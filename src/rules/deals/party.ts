import * as v from "valibot";
import { Count, IdSchema, Size } from "../../engine/values.ts";
import { CoinsSchema } from "../model/coins.ts";
import type { Declarations } from "../model/declarations.ts";
import { Flag } from "../model/intent.ts";

export const MOST_DAYS = 90;
export const MOST_WAGE = 10_000;
export const MOST_SHARES = 10;

const [by, target, party] = [IdSchema, IdSchema, IdSchema];

export const PARTY = {
  author: "shared",
  intents: {
    /** A member takes from the party's loot. */
    takeLoot: {
      fields: {
        by,
        party,
        item: v.exactOptional(IdSchema),
        count: v.exactOptional(v.pipe(Count, v.minValue(1))),
        coins: v.exactOptional(v.partial(CoinsSchema)),
      },
      askedBy: "owner",
      deal: true,
    },
    /** `wage` is in gold pieces for each adventure. With `agreed` there is no roll. */
    hire: {
      fields: {
        by,
        target,
        wage: v.pipe(Size, v.maxValue(MOST_WAGE)),
        share: v.pipe(Size, v.maxValue(MOST_SHARES)),
        modifier: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(-9), v.maxValue(9))),
        agreed: Flag,
      },
      askedBy: "gm",
      deal: true,
    },
    dismiss: { fields: { by, target }, askedBy: "owner", deal: true },
    /** In great peril. */
    loyalty: { fields: { by }, askedBy: "gm", secret: "always", deal: true },
    keepXp: { fields: { party, xp: Count }, askedBy: "gm", deal: true },
    /** With `emptyHanded`, an adventure has ended although it won nothing. */
    returnToTown: {
      fields: { party, days: v.pipe(Count, v.maxValue(MOST_DAYS)), emptyHanded: Flag },
      askedBy: "gm",
      deal: true,
    },
  },
  dice: {
    hiring: { read: "check" },
    loyalty: { read: "check", refereesOwn: true, secret: true },
    townRest: { read: "faces", refereesOwn: true },
  },
  blocks: [
    "notAMember",
    "midFight",
    "employed",
    "notEmployed",
    "retainersOwn",
    "tooManyRetainers",
    "inPeril",
    "nobodyLeft",
    "nothingOwed",
  ],
  entries: [
    "offended",
    "declines",
    "hired",
    "hiredGladly",
    "dismissed",
    "leftUnpaid",
    "keptXp",
    "broughtBack",
    "overcame",
    "earned",
    "wage",
    "wageOwed",
    "quits",
    "masterless",
    "daysOfRest",
    "restCutShort",
  ],
} as const satisfies Declarations;
