import * as v from "valibot";
import { type Id, Ids } from "../../engine/values.ts";
import { type Declarations, withDetails } from "../model/declarations.ts";

export const EXPLORATIONS = ["listen", "search", "forceDoor", "findTraps"] as const;
export type Exploration = (typeof EXPLORATIONS)[number];

/** Monsters of one kind. `actor` is in the sidebar or a compendium. */
export interface Band {
  readonly actor: Id;
  readonly name: string;
  readonly count: number;
}

/** Wandering monsters that have been met. */
export interface Meeting {
  readonly bands: readonly Band[];
  readonly feet: number;
  readonly isPartySurprised: boolean;
  readonly areSurprised: boolean;
}

const EXPLORING = {
  fields: { targets: Ids, modifier: v.exactOptional(v.pipe(v.number(), v.integer())) },
  askedBy: "owner",
  deal: true,
} as const;
const SECRET = { read: "check", refereesOwn: true, secret: true } as const;
const UNTOLD = { ...SECRET, read: "faces" } as const;
const TOLD = { toldTo: "owner" } as const;
const OFF = { schema: v.boolean(), usual: false };

export const DUNGEON = {
  author: "shared",
  settings: { restPenalty: OFF, rations: OFF },
  conditions: {
    noisy: { icon: "wooden-door ember", endsOn: ["combatEnd"] },
    weary: { icon: "footsteps ember", endsOn: ["rest"] },
    hungry: { icon: "meat ember" },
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
  events: { listened: TOLD, searched: TOLD, soughtTraps: TOLD, met: withDetails<Meeting>() },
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
