import type { Rules } from "../game/settings.ts";
import type { Creature } from "../model/creature.ts";
import type { Weapon } from "../model/item.ts";

export function strengthToDamage(
  { flatStrength, base }: Rules,
  { str, traits }: Creature,
  { kind, grip }: Weapon,
): number {
  const plainClassic = !flatStrength && base === "classic";
  if (kind === "missile" || (kind === "thrown" && plainClassic)) return 0;
  if (str <= 0 || plainClassic) return str;
  if (grip === "offHand" && !traits.includes("strongOffHand")) return flatStrength ? 0 : Math.floor(str / 2);
  return grip === "twoHanded" && !flatStrength ? Math.floor(str * 1.5) : str;
}
