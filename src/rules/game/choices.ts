/** What is chosen for a creature when its user does not say. The attack itself is asked, so no rule is told twice. */
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { usualWeapons } from "../actions/routines.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { resolveAttempt } from "./attempts.ts";
import { openingThrows } from "./opening-throws.ts";

export function isAllowed(rules: Rules, situation: Situation, attack: IntentOf<"attack">): boolean {
  return !("reason" in openingThrows(resolveAttempt, rules, situation, attack));
}

/** Its usual weapons among those that can be used on the target. If none can, those whose refusal will say why. */
export function weaponsAgainst(
  rules: Rules,
  situation: Situation,
  by: Creature,
  target: Id | null,
  isPreferred: (weapon: Weapon) => boolean = () => true,
): Weapon[] {
  const serves = ({ id }: Weapon): boolean =>
    isAllowed(rules, situation, { do: "attack", by: by.id, target, weapon: id });
  for (const suits of [(weapon: Weapon): boolean => isPreferred(weapon) && serves(weapon), serves]) {
    const weapons = usualWeapons(by, suits);
    if (weapons.length) return weapons;
  }
  return usualWeapons(by);
}
