/** What a creature has from its items without doing anything. */
import { isDisenchanted } from "../mechanics/enchantment.ts";
import { grantsOf, together } from "../mechanics/grants.ts";
import { effectsOf, type Reflex } from "../model/ability.ts";
import type { Creature } from "../model/creature.ts";
import type { Grants, Regeneration } from "../model/grants.ts";
import { isCarried, type Item, type Weapon } from "../model/item.ts";
import type { Profile } from "../model/profile.ts";
import { isAffected } from "./affected.ts";

/** A monster's power always is, and a thing while it is worn or held. */
export function isAtWork(item: Item): boolean {
  if (!isCarried(item)) return item.type === "power";
  return (item.state === "held" || item.state === "worn") && !(item.type === "weapon" && isDisenchanted(item));
}

/** The part of a profile that comes from these items. */
export function standingOf(items: readonly Item[]): Pick<Profile, "grants" | "regeneration" | "reflexes"> {
  let grants: Grants | null = null;
  let regeneration: Regeneration | null = null;
  const reflexes: Reflex[] = [];
  for (const item of items.filter(isAtWork)) {
    for (const [nth, ability] of item.abilities.entries()) {
      if (ability.trigger === "turnStart" || ability.trigger === "struck")
        reflexes.push({ item: item.id, nth, ability });
      if (ability.trigger !== "always") continue;
      for (const effect of effectsOf(ability, "grant")) grants = together(grants ?? {}, effect.grants);
      for (const { amount, stoppedBy = [], delay = 0, limbs = false, rises = false } of effectsOf(
        ability,
        "regenerate",
      ))
        if (amount > (regeneration?.amount ?? 0)) regeneration = { amount, stoppedBy, delay, limbs, rises };
    }
  }
  return { grants, regeneration, reflexes };
}

/** The weapon as it is in these hands and against this foe: with any higher plus, and magical if a spell makes it so. */
export function weaponAgainst(by: Creature, weapon: Weapon, target: Creature): Weapon {
  let used = grantsOf(by).magicalBlows ? { ...weapon, countsAsMagic: true } : weapon;
  for (const ability of weapon.abilities) {
    if (ability.trigger !== "always" || isDisenchanted(weapon) || !isAffected(ability, target)) continue;
    for (const { plus } of effectsOf(ability, "bane"))
      used = { ...used, plus: Math.max(used.plus, plus - weapon.plusLost) };
  }
  return used;
}
