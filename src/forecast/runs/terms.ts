import * as v from "valibot";
import { Count } from "../../engine/values.ts";
import { FIGHTS, MOST_DISTANCE, SPENDINGS } from "../fights/encounter.ts";
import { FEWEST_FIGHTS, MOST_FIGHTS, MOST_SEED } from "./series.ts";

/** What a file or a macro may say of a forecast beside its sides and rules, with the defaults that the window has too. */
export const TERMS = {
  distance: v.optional(v.pipe(Count, v.maxValue(MOST_DISTANCE)), 0),
  spending: v.optional(v.picklist(SPENDINGS), "freely"),
  morale: v.optional(v.boolean(), true),
  seed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_SEED)), 1),
  fights: v.optional(v.pipe(Count, v.minValue(FEWEST_FIGHTS), v.maxValue(MOST_FIGHTS)), FIGHTS),
};
