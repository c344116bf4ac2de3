import type { Action } from "../../../engine/action.ts";
import { amend, end } from "../../../engine/conditions.ts";
import type { MutableCreature } from "../../model/creature.ts";

export const MORTAL_WOUND_HEALING = 12;

/** Each wound needs its own 12. The one closest to killing is served first, and what is left goes to the next. */
export function tendWounds(action: Action, target: MutableCreature, amount: number): void {
  const wounds = target.conditions
    .filter(({ name }) => name === "mortalWound")
    .sort((a, b) => (a.turnsLeft ?? Number.MAX_VALUE) - (b.turnsLeft ?? Number.MAX_VALUE));
  let left = amount;
  for (const wound of wounds) {
    const healed = (wound.amount ?? 0) + left;
    left = healed - MORTAL_WOUND_HEALING;
    if (left < 0) {
      amend(target, wound.id, { amount: healed });
      action.tell({ type: "woundHealing", on: target.id, amount: healed });
    } else {
      action.tell({ type: "woundClosed", on: target.id });
      end(action, target, wound.id);
    }
    if (left <= 0) return;
  }
}
