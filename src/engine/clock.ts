import * as v from "valibot";
import { Ids, IdSchema, listOf, Whole } from "./values.ts";

/** Where a combat has got to. */
export const ClockSchema = v.object({
  combat: v.string(),
  /** 0 until the combat has begun. */
  round: Whole,
  combatants: Ids,
  /** Those whose turn in this round is under way or over. */
  begun: Ids,
  /** Those who were beaten and then deleted from the combat. They are dead unless marked `alive`. */
  fallen: v.exactOptional(listOf(v.object({ id: IdSchema, side: v.string(), alive: v.exactOptional(v.boolean()) }))),
});
export type Clock = Readonly<v.InferOutput<typeof ClockSchema>>;
