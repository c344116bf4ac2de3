import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { iterationsOf } from "../mechanics/attack-bonus.ts";
import { isWeapon, mainOf, wieldBlock } from "../mechanics/hands.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { IntentOf } from "../model/intent.ts";
import { isRanged, type Weapon } from "../model/item.ts";

const MOST_BLOWS = 20;

export interface Blow {
  readonly weapon: Id | null;
  readonly iteration?: number;
}

/** A monster's ways to attack, such as claw/claw/bite "or" weapon. */
export function routinesOf({ items }: Creature): Weapon[][] {
  const weapons = items.filter(isWeapon);
  if (weapons.length === 1) return [weapons];
  const numbers = [...new Set(weapons.map(({ routine }) => routine))].sort((a, b) => a - b);
  return numbers.map((number) => weapons.filter(({ routine }) => routine === number));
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

/** What a creature attacks with when nobody chooses: a monster's first usable routine, or the weapon in hand. */
export function usualWeapons(by: Creature, suits: (weapon: Weapon) => boolean = () => true): Weapon[] {
  for (const routine of routinesOf(by)) {
    const usable = routine.filter((weapon) => !wieldBlock(by, weapon) && suits(weapon));
    const inHand = mainOf(usable);
    if (inHand) return by.profile.rank === "pc" ? [inHand] : usable;
  }
  return [];
}

/** The weapon in hand that can make the maneuver; null to make it unarmed. */
export function maneuverWeapon(by: Creature, maneuver: IntentOf<"maneuver">["maneuver"]): Id | null {
  const suits = (weapon: Weapon): boolean =>
    !isRanged(weapon) && (maneuver !== "trip" || weapon.traits.includes("trip"));
  return usualWeapons(by, suits)[0]?.id ?? null;
}
