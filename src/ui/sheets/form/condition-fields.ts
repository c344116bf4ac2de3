import { wholeRoundsLeft } from "../../../engine/durations.ts";
import { timeNow } from "../../../foundry/core/almanac.ts";
import { editCondition } from "../../../foundry/edits/condition-edits.ts";
import { conditionsOf } from "../../../foundry/data/conditions.ts";
import { type Entered, typedValueOf } from "./typed.ts";

/** The GM's entry in one of a condition's fields. */
export async function writeCondition(actor: Actor.Implementation, id: string, entered: Entered): Promise<void> {
  const part = entered.control.dataset["field"] ?? "";
  const turnsLeft = wholeRoundsLeft(conditionsOf(actor).find((condition) => condition.id === id) ?? {}, timeNow());
  const typed = typedValueOf(entered, part === "turnsLeft" ? turnsLeft : 0, null);
  if (typed) await editCondition(actor, id, part, typed.value);
}
