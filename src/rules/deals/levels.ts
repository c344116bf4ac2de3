import { Count, IdSchema } from "../../engine/values.ts";
import type { Declarations } from "../model/declarations.ts";
import { SAVE_NAMES } from "../model/saves.ts";

export const LEVELS = {
  author: "shared",
  intents: {
    /** It names the level to be reached, so that asking twice gives one. */
    levelUp: { fields: { by: IdSchema, level: Count }, askedBy: "owner", offerLasts: "whileItApplies", deal: true },
  },
  dice: { hitDie: { read: "check" } },
  blocks: ["tooLittleXp", "topLevel", "notNextLevel", "noLevels"],
  entries: [
    "level",
    "hitPoints",
    "attack",
    ...SAVE_NAMES.map((save) => `${save}Save` as const),
    "slots",
    "turning",
    "skill",
    "power",
    "nextLevel",
    "topLevel",
  ],
} as const satisfies Declarations;
