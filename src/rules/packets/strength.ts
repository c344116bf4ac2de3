import { baseOf } from "../base/games.ts";
import type { Rules } from "../game/settings.ts";
import type { Creature } from "../model/creature.ts";
import type { Weapon } from "../model/item.ts";

/** The whole bonus, with one hand or two, but none for an off hand that is not strong. A penalty always counts. */
export function strengthToDamage(rules: Rules, by: Creature, weapon: Weapon): number {
  if (!rules.flatStrength) return baseOf(rules).strengthToDamage(by, weapon);
  if (weapon.kind === "missile") return 0;
  const isWeakHand = weapon.grip === "offHand" && !by.traits.includes("strongOffHand");
  return isWeakHand ? Math.min(0, by.str) : by.str;
}
