import type { Block } from "../../engine/block.ts";
import { type FormulaProblem, readFormula } from "../../engine/formula.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { formulasIn } from "../model/item.ts";

/** The limit behind a block, if a formula among the creature's items passes one. */
export function excessBehind(
  { reason, on }: Block,
  { creatures }: Situation,
): { item: Id; problem: FormulaProblem } | null {
  if (reason !== "unreadable") return null;
  for (const item of creatures.get(on)?.items ?? []) {
    for (const reading of formulasIn(item).map(readFormula))
      if (!reading.ok && reading.problem !== "unreadable") return { item: item.id, problem: reading.problem };
  }
  return null;
}
