import * as v from "valibot";
import { Ids } from "../../engine/values.ts";
import { type Declarations, withDetails } from "../model/declarations.ts";
import type { Meeting } from "../model/expedition.ts";

export const EXPLORATIONS = ["listen", "search", "forceDoor", "findTraps"] as const;
export type Exploration = (typeof EXPLORATIONS)[number];

const EXPLORING = {
  fields: { targets: Ids, modifier: v.exactOptional(v.pipe(v.number(), v.integer())) },
  askedBy: "owner",
  deal: true,
} as const;
const SECRET = { read: "check", refereesOwn: true, secret: true } as const;
const UNTOLD = { ...SECRET, read: "faces" } as const;
const TOLD = { toldTo: "owner" } as const;
const HARDSHIP = { modifiers: { attack: -1 } } as const;
const OFF = { schema: v.boolean(), usual: false };

export const DUNGEON = {
  author: "shared",
  settings: { restPenalty: OFF, rations: OFF },
  conditions: {
    noisy: { icon: "wooden-door ember", endsOn: ["combatEnd"] },
    weary: { icon: "footsteps ember", ...HARDSHIP, endsOn: ["rest"] },
    hungry: { icon: "meat ember", ...HARDSHIP },
  },
  intents: { listen: EXPLORING, search: EXPLORING, forceDoor: EXPLORING, findTraps: EXPLORING },
  dice: {
    listen: SECRET,
    search: SECRET,
    roomTraps: SECRET,
    treasureTraps: SECRET,
    forceDoor: { read: "check" },
    wandering: UNTOLD,
    wanderingTotal: UNTOLD,
  },
  events: {
    listened: TOLD,
    searched: TOLD,
    soughtTraps: TOLD,
    ate: TOLD,
    restDue: { tone: "bad", toldTo: "everyone" },
    restedAWhile: { tone: "good", toldTo: "everyone" },
    met: withDetails<Meeting>(),
  },
  entries: [
    "nothingWanders",
    "wanders",
    "wandersInTurn",
    "missingTable",
    "emptyTable",
    "unreadableTable",
    "noResult",
    "brokenLink",
    "omen",
    "wanderers",
    "distance",
    "partySurprised",
    "partyAlert",
    "monstersSurprised",
    "monstersAlert",
    "seenLight",
    "heardDoor",
    "hostileMet",
    "unfriendlyMet",
    "uncertainMet",
    "indifferentMet",
    "friendlyMet",
  ],
} as const satisfies Declarations;
