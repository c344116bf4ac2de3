import type { Action } from "../../../engine/action.ts";
import type { Block } from "../../../engine/block.ts";
import type { Place } from "../../../engine/values.ts";
import { isBoundTo } from "../../mechanics/condition-effects.ts";
import { distance } from "../../mechanics/distance.ts";
import type { Creature } from "../../model/creature.ts";

export function bayBlock(by: Creature, target: Creature): Block | null {
  return isBoundTo(by, "heldAtBay", target) ? { reason: "heldAtBay", on: by.id, other: target.id } : null;
}

export function approachBlock(action: Pick<Action, "field" | "peek">, by: Creature, to: Place | null): Block | null {
  for (const { name, other } of by.conditions) {
    const cleric = name === "heldAtBay" && other ? action.peek(other) : undefined;
    if (
      cleric &&
      (distance(action.field, { ...by, at: to }, cleric) ?? Infinity) < (distance(action.field, by, cleric) ?? 0)
    ) {
      return { reason: "heldAtBay", on: by.id, other: cleric.id };
    }
  }
  return null;
}
