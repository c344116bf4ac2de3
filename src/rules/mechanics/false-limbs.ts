/** A hook or a peg leg offsets part of a loss, and does nothing for a whole body. */
import { effectsOf } from "../model/ability.ts";
import type { Creature } from "../model/creature.ts";
import { isCarried, type Item } from "../model/item.ts";
import { grantsOf } from "./grants.ts";

export const SPEED_ON_A_FALSE_LEG = 3 / 4;

/** A thing that is strapped to a stump, and so takes no hand. */
export function isFalseArm({ abilities }: Item): boolean {
  return abilities.some(
    (ability) => ability.trigger === "always" && effectsOf(ability, "grant").some(({ grants }) => grants.falseArm),
  );
}

/** A thing that it carries is read as it is now, since an action may have just put that on or taken it off. */
export function hasFalseArm(creature: Creature): boolean {
  const carried = creature.items.filter(isCarried).filter(isFalseArm);
  if (!carried.length) return grantsOf(creature).falseArm === true;
  return carried.some(({ state }) => state === "held" || state === "worn");
}

/** It needs a leg of its own to go with it. */
export function walksOnAFalseLeg(creature: Creature): boolean {
  const lost = creature.conditions.filter(({ name }) => name === "legLost");
  return lost.length === 1 && grantsOf(creature).falseLeg === true;
}
