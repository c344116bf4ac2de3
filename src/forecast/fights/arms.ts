import { type Blow, blowsOf } from "../../rules/actions/blows.ts";
import { routinesOf } from "../../rules/actions/routines.ts";
import { isUsedUp, isWeapon } from "../../rules/mechanics/hands.ts";
import type { Ability } from "../../rules/model/ability.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { isRanged, type Weapon } from "../../rules/model/item.ts";

/** One way to attack: a character's weapon, or a monster's routine. */
export interface Arms {
  /** As the fight begins. */
  readonly weapons: readonly Weapon[];
  /** Its full attack, under no condition. */
  readonly blows: readonly Blow[];
  readonly isRanged: boolean;
  /** It is no use against a foe at close quarters, so nobody takes it up there by choice. */
  readonly needsRoom: boolean;
  readonly beginsInHand: boolean;
  /** A flask, which is used up. */
  readonly isCostly: boolean;
  /** What a hit brings, if it does no damage of its own, as with a blinding spit. */
  readonly inflicts: readonly Ability[];
}

export const FISTS: Arms = {
  weapons: [],
  blows: [{ weapon: null }],
  isRanged: false,
  needsRoom: false,
  beginsInHand: true,
  isCostly: false,
  inflicts: [],
};

export function gainsByCharge({ traits, abilities }: Weapon): boolean {
  return traits.includes("charges") || abilities.some(({ when }) => when?.charging);
}

/** A monster's weapons strike together if they are of one routine, at the ready, and all missiles or none. */
function groupsOf(creature: Creature): Weapon[][] {
  if (creature.profile.rank === "pc") return creature.items.filter(isWeapon).map((weapon) => [weapon]);
  return routinesOf(creature).flatMap((routine) => {
    const held = routine.filter(({ state }) => state === "held");
    const spares = routine.filter(({ state }) => state !== "held").map((spare) => [spare]);
    return [held.filter((weapon) => !isRanged(weapon)), held.filter(isRanged), ...spares];
  });
}

export function armsOf(rules: Rules, creature: Creature): Arms[] {
  return groupsOf(creature)
    .map((group) => group.filter((weapon) => weapon.state !== "broken" && !isUsedUp(weapon)))
    .filter((weapons) => weapons.length)
    .map((weapons) => ({
      weapons,
      blows: blowsOf(rules, creature, weapons),
      isRanged: weapons.some(isRanged),
      needsRoom: weapons.every((weapon) => isRanged(weapon) || weapon.traits.includes("noClose")),
      beginsInHand: weapons.some(({ state }) => state === "held"),
      isCostly: weapons.some(({ shatters }) => shatters),
      inflicts: weapons.some(({ damage }) => damage)
        ? []
        : weapons.flatMap(({ abilities }) => abilities.filter(({ trigger }) => trigger === "hit")),
    }));
}
