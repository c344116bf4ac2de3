import * as v from "valibot";
import { Ids, Whole } from "./values.ts";

/** How far a combat's turns have been played out. It never goes back, so a rewound tracker repeats nothing. */
export const ProgressSchema = v.object({
  round: Whole,
  /** Initiative has been seen to for this round. */
  opened: v.boolean(),
  begun: Ids,
  ended: Ids,
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const NO_PROGRESS: Progress = { round: 1, opened: false, begun: [], ended: [] };
