import * as v from "valibot";
import { Ids, IdSchema } from "../../../engine/values.ts";
import { DAZED, type Declarations, oneOf, onIn } from "../../model/declarations.ts";
import { Direction } from "../../model/intent.ts";

export const TURNING_MODES = ["turn", "rebuke", "bolster", "sustain"] as const;

export const TURN_UNDEAD = {
  author: "d20house",
  settings: { turnUndead: onIn("d20house", "combined"), turningLasts: oneOf("minute", "combat") },
  conditions: {
    cowering: { icon: "despair gold", ...DAZED },
    panicked: { icon: "terror gold", forbids: ["attack"], modifiers: { saves: -2 }, dropsHeld: true },
    heldAtBay: { icon: "halt gold", countedByOther: true, endsOn: ["combatEnd"], tied: true },
    bolstered: { icon: "crowned-skull dusk", boon: true },
  },
  intents: {
    turnUndead: {
      /** `toward` is the direction faced. */
      fields: { by: IdSchema, mode: v.picklist(TURNING_MODES), toward: Direction },
      /** With no map, the undead that the GM ticks. */
      gmFields: { targets: v.exactOptional(Ids) },
      askedBy: "owner",
      takesAction: true,
      awaitsApply: true,
      hasOwnDamage: true,
    },
  },
  events: {
    unturned: {},
    sustained: {},
    alreadySustained: {},
    nothingToSustain: {},
    turningDropped: { toldTo: "owner" },
  },
  questions: { undead: { usual: [], forTheGm: true } },
  blocks: ["heldAtBay"],
  deaths: ["turning"],
} as const satisfies Declarations;
