import { baseOf } from "../base/games.ts";
import type { Creature } from "../model/creature.ts";
import { type Declarations, onIn } from "../model/declarations.ts";
import type { Rules } from "../model/declared.ts";
import type { Weapon } from "../model/item.ts";

export const FLAT_STRENGTH = {
  author: "d20house",
  settings: { flatStrength: onIn("d20house", "combined") },
} as const satisfies Declarations;

/** The whole bonus, with one hand or two, but none for an off hand that is not strong. A penalty always counts. */
export function strengthToDamage(rules: Rules, by: Creature, weapon: Weapon): number {
  if (!rules.flatStrength) return baseOf(rules).strengthToDamage(by, weapon);
  if (weapon.kind === "missile") return 0;
  const isWeakHand = weapon.grip === "offHand" && !by.profile.traits.includes("strongOffHand");
  return isWeakHand ? Math.min(0, by.profile.str) : by.profile.str;
}
