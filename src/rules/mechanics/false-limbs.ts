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

/** From its items as they are now, since an action may have just put one on. */
export function hasFalseArm({ items, conditions }: Creature): boolean {
  const isOn = (item: Item): boolean =>
    isCarried(item) ? item.state === "held" || item.state === "worn" : item.type === "power";
  return items.some((item) => isOn(item) && isFalseArm(item)) || conditions.some(({ grants }) => grants?.falseArm);
}

/** It needs a leg of its own to go with it. */
export function walksOnAFalseLeg(creature: Creature): boolean {
  const lost = creature.conditions.filter(({ name }) => name === "legLost");
  return lost.length === 1 && grantsOf(creature).falseLeg === true;
}
