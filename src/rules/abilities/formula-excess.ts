import type { Block } from "../../engine/block.ts";
import { type FormulaProblem, readFormula } from "../../engine/formula.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import type { Item } from "../model/item.ts";

function formulasOf(item: Item): string[] {
  const effect = "effect" in item ? item.effect : null;
  return [
    ...(item.type === "weapon" ? [item.damage] : []),
    ...(effect ? [effect.damage, effect.healing, effect.rounds] : []),
  ];
}

/** The limit behind a block, if a formula among the creature's items passes one. */
export function excessBehind(
  { reason, on }: Block,
  { creatures }: Situation,
): { item: Id; problem: FormulaProblem } | null {
  if (reason !== "unreadable") return null;
  for (const item of creatures.get(on)?.items ?? []) {
    for (const reading of formulasOf(item).map(readFormula))
      if (!reading.ok && reading.problem !== "unreadable") return { item: item.id, problem: reading.problem };
  }
  return null;
}
