import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { iterationsOf } from "../mechanics/attack-bonus.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Weapon } from "../model/item.ts";

const MOST_BLOWS = 20;

export interface Blow {
  readonly weapon: Id | null;
  readonly iteration?: number;
}

/** Every blow of a full attack with these weapons. Haste makes it twice over. */
export function blowsOf(rules: Rules, by: Creature, weapons: readonly Weapon[]): Blow[] {
  const blows: Blow[] = [];
  for (const weapon of weapons) {
    for (let left = Math.max(1, Math.min(MOST_BLOWS, weapon.blows)); left > 0; left--)
      blows.push({ weapon: weapon.id });
    for (let iteration = 1; iteration < iterationsOf(rules, by, weapon); iteration++)
      blows.push({ weapon: weapon.id, iteration });
  }
  return has(by, "hasted") ? [...blows, ...blows] : blows;
}
