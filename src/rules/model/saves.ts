import * as v from "valibot";
import { Whole } from "../../engine/values.ts";

export const CLASSIC_SAVES = ["death", "wands", "paralysis", "breath", "spells"] as const;
export const D20_SAVES = ["fortitude", "reflex", "will"] as const;
export const SAVE_NAMES = [...CLASSIC_SAVES, ...D20_SAVES] as const;
export type SaveName = (typeof SAVE_NAMES)[number];

/** Five classic targets and three d20 bonuses. */
export const SavesSchema = v.object({
  death: Whole,
  wands: Whole,
  paralysis: Whole,
  breath: Whole,
  spells: Whole,
  fortitude: Whole,
  reflex: Whole,
  will: Whole,
});
export type Saves = v.InferOutput<typeof SavesSchema>;
