import { readFormula } from "../../engine/formula.ts";
import type { Id } from "../../engine/values.ts";
import { isAffected } from "../../rules/abilities/affected.ts";
import { asItStrikes } from "../../rules/mechanics/enchantment.ts";
import { isImmune, isPlain } from "../../rules/mechanics/grants.ts";
import { isUsedUp, isWeapon, unarmedBlow } from "../../rules/mechanics/hands.ts";
import { bites, resist, type Source } from "../../rules/mechanics/resistance.ts";
import type { Effect } from "../../rules/model/ability.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Weapon } from "../../rules/model/item.ts";

/** More than any damage reduction, which a critical might always get past. */
const PLENTY = 1e9;

function getsThrough(damage: string, foe: Creature, source: Source): boolean {
  if (!damage) return false;
  if (foe.profile.harmedBy === "anything" && !foe.profile.immunities.length && isPlain(foe)) return true;
  const reading = readFormula(damage);
  const terms = reading.ok ? reading.formula.terms.filter(({ count }) => count > 0) : [];
  return terms.some(({ label }) => {
    const extras = label ? [{ type: label.toLowerCase(), amount: PLENTY }] : [];
    return resist(foe, { total: PLENTY, extras }, source)[0] > 0;
  });
}

/** Whether a hit could take hit points from the foe, or kill it. */
function threatens(weapon: Weapon, foe: Creature): boolean {
  if (weapon.state === "broken" || isUsedUp(weapon)) return false;
  const { damage, damageType, abilities } = asItStrikes(weapon);
  if (getsThrough(damage, foe, { weapon, type: damageType })) return true;
  const isTurned = damage !== "" && !bites(weapon, foe);
  const isDeadly = (effect: Effect): boolean => {
    if (effect.type === "damage")
      return getsThrough(effect.formula, foe, { weapon: null, carrier: weapon, type: effect.damageType ?? "" });
    if (effect.type !== "condition") return !isTurned && effect.type === "drain" && !isImmune(foe, "drained");
    const isFinal = effect.each !== undefined || effect.condition === "dead" || effect.condition === "petrified";
    return !isTurned && isFinal && !isImmune(foe, effect.condition);
  };
  return abilities.some(
    (ability) => ability.trigger === "hit" && isAffected(ability, foe) && ability.effects.some(isDeadly),
  );
}

/** The weapons that are no use against the foe. A monster keeps a whole routine for the sake of any part of it. */
function harmlessAmong(weapons: readonly Weapon[], useful: readonly Weapon[], { profile: { rank } }: Creature): Id[] {
  const isCarriedAlong = ({ routine, state }: Weapon): boolean =>
    rank !== "pc" && useful.some((other) => other.routine === routine && other.state === state);
  return weapons.filter((weapon) => !useful.includes(weapon) && !isCarriedAlong(weapon)).map(({ id }) => id);
}

/** What a creature can do to one foe. */
export interface Match {
  readonly canHarm: boolean;
  /** The weapons to pass over. With nothing better to use, there are none. */
  readonly harmless: readonly Id[];
}

export function matchOf(rules: Rules, by: Creature, foe: Creature): Match {
  const weapons = by.items.filter(isWeapon);
  const useful = weapons.filter((weapon) => threatens(weapon, foe));
  const punches = weapons.every(({ kind }) => kind !== "natural") && threatens(unarmedBlow(rules), foe);
  const canHarm = punches || useful.length > 0;
  return { canHarm, harmless: canHarm ? harmlessAmong(weapons, useful, by) : [] };
}
