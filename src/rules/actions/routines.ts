import type { Id } from "../../engine/values.ts";
import { isWeapon, mainOf, wieldBlock } from "../mechanics/hands.ts";
import type { Creature } from "../model/creature.ts";
import type { IntentOf } from "../model/intent.ts";
import { isRanged, type Weapon } from "../model/item.ts";

/** A monster's ways to attack, such as claw/claw/bite "or" weapon. */
export function routinesOf({ items }: Creature): Weapon[][] {
  const weapons = items.filter(isWeapon);
  if (weapons.length === 1) return [weapons];
  const numbers = [...new Set(weapons.map(({ routine }) => routine))].sort((a, b) => a - b);
  return numbers.map((number) => weapons.filter(({ routine }) => routine === number));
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
