import type { Action } from "../../../engine/action.ts";
import { breakItem, changeItem } from "../../mechanics/hands.ts";
import { adjusted, type Damage, NO_DAMAGE } from "../../mechanics/resistance.ts";
import type { MutableCreature } from "../../model/creature.ts";
import type { Adjustment } from "../../model/intent.ts";
import type { Carried } from "../../model/item.ts";

/** Hardness and hit points, by how a thing is made. */
export const BUILDS = {
  lightBlade: [10, 2],
  oneHandedBlade: [10, 5],
  twoHandedBlade: [10, 10],
  lightHafted: [5, 2],
  oneHandedHafted: [5, 5],
  twoHandedHafted: [5, 10],
  lightMetalHafted: [10, 10],
  oneHandedMetalHafted: [10, 20],
  bow: [5, 5],
  buckler: [10, 5],
  lightWoodenShield: [5, 7],
  heavyWoodenShield: [5, 15],
  lightSteelShield: [10, 10],
  heavySteelShield: [10, 20],
  towerShield: [5, 20],
  fragile: [1, 1],
} as const;

/** Each plus adds 2 hardness and 10 hit points. */
export function toughness(build: keyof typeof BUILDS, plus: number): Pick<Carried, "hardness" | "hp"> {
  const [hardness, hp] = BUILDS[build];
  return { hardness: hardness + 2 * Math.max(0, plus), hp: hp + 10 * Math.max(0, plus) };
}

/** The attack's damage goes to the item, less its hardness. */
export function damageItem(
  action: Action,
  bearer: MutableCreature,
  item: Carried,
  damage: Damage,
  adjust?: Adjustment,
): void {
  const amount = damage === NO_DAMAGE ? 0 : adjusted(Math.max(0, damage.total - item.hardness), adjust);
  action.tell({ type: "sundered", on: bearer.id, item: item.id, amount });
  if (!amount) return;
  changeItem(bearer, item, { wear: Math.min(item.hp, item.wear + amount) });
  if (item.wear + amount >= item.hp) breakItem(action, bearer, item);
}
