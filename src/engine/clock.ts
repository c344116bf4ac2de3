import * as v from "valibot";
import { Ids, Whole } from "./values.ts";

/** Where a combat has got to. */
export const ClockSchema = v.object({
  combat: v.string(),
  /** 0 until the combat has begun. */
  round: Whole,
  combatants: Ids,
  /** Those whose turn in this round is under way or over. */
  begun: Ids,
});
export type Clock = Readonly<v.InferOutput<typeof ClockSchema>>;
