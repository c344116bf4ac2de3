import type { Condition } from "../model/condition.ts";
import type { Rules } from "../model/declared.ts";
import type { ActorSheet } from "./actors.ts";
import { spellSlots } from "./character.ts";
import type { ItemSheet } from "./items.ts";
import { lessened } from "./lessened.ts";

export interface Slots {
  readonly level: number;
  readonly slots: number;
  readonly prepared: number;
}

/** The slots of one spell level, as any drained levels leave them. Null for a monster, which counts none. */
export function slotsAt(
  rules: Rules,
  owner: ActorSheet,
  items: readonly ItemSheet[],
  conditions: readonly Condition[],
  level: number,
): Slots | null {
  if (owner.type !== "character") return null;
  const slots = spellSlots(rules, lessened(owner, conditions).system, items)[level - 1];
  const prepared = items.reduce(
    (sum, { type, system }) => sum + (type === "spell" && system.level === level ? system.prepared : 0),
    0,
  );
  return slots === undefined ? null : { level, slots, prepared };
}
