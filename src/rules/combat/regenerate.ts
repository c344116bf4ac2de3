import type { Action } from "../../engine/action.ts";
import { end, has } from "../../engine/conditions.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { heal } from "./healing.ts";
import { regainable } from "./regeneration.ts";

export function mayRegenerate(creature: Creature): boolean {
  const { profile, hp, maxHp, conditions } = creature;
  return profile.regeneration !== null && (hp < maxHp || conditions.length > 0) && !has(creature, "dead");
}

/** For one turn, or with `rounds` for that many. One that does not rise heals only while it is on its feet. */
export function regenerate(action: Action, creature: MutableCreature, rounds = 1): void {
  const { regeneration } = creature.profile;
  if (!regeneration || !mayRegenerate(creature) || has(creature, "mending") || has(creature, "petrified")) return;
  if (creature.hp <= 0 && !regeneration.rises) return;
  const amount = Math.min(regeneration.amount * rounds, regainable(creature));
  const limbs = creature.conditions.filter(
    ({ name, cause }) => regeneration.limbs && (name === "armLost" || name === "legLost" || cause === "wound"),
  );
  if (amount || limbs.length) action.tell({ type: "regenerates", on: creature.id });
  if (amount) heal(action, creature, amount);
  for (const { id } of limbs.slice(0, rounds)) end(action, creature, id);
}
