import { has } from "../../engine/conditions.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Item } from "../../rules/model/item.ts";
import type { Cost } from "./tally.ts";

/** What using the item up counts as. Arrows and the like are not counted. */
function kindOf(item: Item): Cost | null {
  if (item.charges !== undefined) return "charges";
  if (item.type === "spell") return "spells";
  if (item.type === "potion") return "potions";
  return item.abilities.length ? "scrolls" : null;
}

/** Adds what a creature has lost since the fight began. One who has died has lost every hit point. */
export function addCosts(costs: Record<Cost, number>, before: Creature, now: Creature): void {
  const left = has(now, "dead") && !has(before, "dead") ? 0 : Math.max(0, now.hp);
  costs.hp += Math.max(0, before.hp - left);
  costs.charges += now.turningsUsed - before.turningsUsed;
  if (now.items === before.items) return;
  for (const item of before.items) {
    const kind = kindOf(item);
    const later = kind && now.items.find(({ id }) => id === item.id);
    if (later) costs[kind] += (item.charges ?? item.quantity ?? 0) - (later.charges ?? later.quantity ?? 0);
  }
}
