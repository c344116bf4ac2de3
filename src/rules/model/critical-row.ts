import * as v from "valibot";
import { Count, listOf } from "../../engine/values.ts";
import { CONDITION_NAMES } from "./condition.ts";

export const WoundSchema = v.strictObject({
  condition: v.picklist(CONDITION_NAMES),
  /** A formula; blank for no clock of its own. */
  rounds: v.string(),
});
export type Wound = v.InferOutput<typeof WoundSchema>;

export const CriticalRowSchema = v.strictObject({
  from: Count,
  to: Count,
  /** A key for a shipped row's place, or the GM's own word. */
  place: v.string(),
  damage: Count,
  wounds: listOf(WoundSchema),
  /** A key for a shipped row's narration, or the GM's own text. */
  narration: v.string(),
});
export type CriticalRow = v.InferOutput<typeof CriticalRowSchema>;
