import { isAtLeast } from "../../mechanics/degrees.ts";
import { drop, freeHands, hasHandsFor, isUnarmed, isWeapon, mainOf, takeItem } from "../../mechanics/hands.ts";
import { type Carried, isInHand } from "../../model/item.ts";
import { type Contest, type Maneuver, when } from "./contest.ts";
import { damageItem } from "./sunder.ts";

/** The item aimed at; by default the main weapon. A natural attack can be neither disarmed nor sundered. */
function aimedAt({ target, intent }: Contest): Carried | undefined {
  const held = target.items.filter(isInHand);
  if (intent.item) return held.find(({ id }) => id === intent.item);
  return mainOf(held.filter(isWeapon)) ?? held[0];
}

function block(contest: Contest): "nothingHeld" | null {
  return aimedAt(contest) ? null : "nothingHeld";
}

export const disarm: Maneuver = {
  usesWeapon: true,
  provokes: "unarmed",
  feat: "improvedDisarm",
  block,
  modifiers: ({ weapon }) => when(isUnarmed(weapon), "unarmed", -4),
  dcModifiers(contest) {
    const item = aimedAt(contest);
    return [
      ...when(item?.grip === "twoHanded", "twoHands", 4),
      ...when(item?.traits.includes("attached") ?? false, "attached", 10),
    ];
  },
  success(contest) {
    const { action, by, target, weapon } = contest;
    const item = aimedAt(contest);
    if (!item) return;
    // One action cannot record that a thing both changed and changed hands.
    const atFirst = action.situation.creatures.get(target.id)?.items.filter(isWeapon);
    const wasFumbled = atFirst?.some(({ id, plus }) => id === item.id && plus !== item.plus);
    if (!isUnarmed(weapon) || !freeHands(by).length || wasFumbled) drop(action, target, item);
    else takeItem(action, target, hasHandsFor(by, item.grip) ? item : { ...item, state: "stowed" }, by);
  },
  failure(contest, degree) {
    const { action, by, weapon } = contest;
    const wieldsMelee = contest.target.items.some(
      (item) => isInHand(item) && item.type === "weapon" && item.kind === "melee",
    );
    if (!isAtLeast(degree, "poor") && weapon.kind === "melee" && wieldsMelee) drop(action, by, weapon);
  },
};

export const sunder: Maneuver = {
  usesWeapon: true,
  provokes: "unarmed",
  feat: "improvedSunder",
  block,
  success(contest) {
    const { action, target, intent, rollDamage } = contest;
    const item = aimedAt(contest);
    if (item) damageItem(action, target, item, rollDamage(), intent.adjust);
  },
};
