import { hasHandsFor, isWeapon } from "../base/hands.ts";
import type { Creature } from "../model/creature.ts";
import type { Carried } from "../model/item.ts";
import type { ItemSheet } from "./items.ts";

export interface Arrival {
  readonly state?: Carried["state"];
  readonly routine?: number;
}

function hasRoomFor(owner: Creature, item: ItemSheet): boolean {
  if (item.type === "weapon") return hasHandsFor(owner, item.system.grip);
  if (item.type !== "armor") return true;
  if (item.system.kind === "shield") return hasHandsFor(owner, "offHand");
  return !owner.items.some((other) => other.type === "armor" && other.state === "worn");
}

/** How an item changes on reaching a new owner. It is stowed if there is no hand or back for it. */
export function arrivalOf(owner: Creature, item: ItemSheet): Arrival {
  if (!("state" in item.system) || item.system.state === "broken") return {};
  if (item.type === "weapon" && item.system.kind === "natural") return {};
  // A monster has every weapon at the ready, each as another way to attack.
  if (item.type === "weapon" && owner.rank !== "pc")
    return { state: "held", routine: Math.max(0, ...owner.items.filter(isWeapon).map(({ routine }) => routine)) + 1 };
  return item.system.state === "dropped" || !hasRoomFor(owner, item) ? { state: "stowed" } : {};
}
