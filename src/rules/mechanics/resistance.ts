import type { Creature } from "../model/creature.ts";
import type { Resistance } from "../model/events.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";

export interface Damage {
  readonly total: number;
  /** The parts of the total that have a type of their own, as `1d6[fire]` has. */
  readonly extras: readonly { readonly type: string; readonly amount: number }[];
}

export const NO_DAMAGE: Damage = { total: 0, extras: [] };

export interface Source {
  /** Null for a spell, a trap or a number typed in. */
  readonly weapon: Weapon | null;
  readonly type: string;
  readonly adjust?: Adjustment | undefined;
}

export function adjusted(amount: number, adjust: Adjustment | undefined): number {
  if (!adjust) return amount;
  return "total" in adjust ? adjust.total : Math.floor(amount * adjust.scale);
}

/** Magic gets past whatever silver does. */
function counts(weapon: Weapon, as: string): boolean {
  if (as === "silver" && weapon.traits.includes("silver")) return true;
  return as === "silver" || as === "magic" ? weapon.plus > 0 : as === weapon.damageType;
}

function afterType(target: Creature, type: string, amount: number, resisted: Set<Resistance>): number {
  const resistance = target.profile.immunities.includes(type)
    ? "immune"
    : target.profile.halves.includes(type)
      ? "halved"
      : null;
  if (!resistance) return amount;
  resisted.add(resistance);
  return resistance === "immune" ? 0 : Math.floor(amount / 2);
}

/** Immunities, then halving, then damage reduction. */
export function resist(target: Creature, { total, extras }: Damage, { weapon, type }: Source): [number, Resistance[]] {
  if (weapon && target.profile.harmedBy !== "anything" && !counts(weapon, target.profile.harmedBy))
    return [0, ["immune"]];
  if (!target.profile.reduction && !target.profile.immunities.length && !target.profile.halves.length)
    return [total, []];
  const resisted = new Set<Resistance>();
  const own = extras.reduce((rest, { amount }) => rest - amount, total);
  let taken = afterType(target, type, own, resisted);
  for (const extra of extras) taken += afterType(target, extra.type, extra.amount, resisted);
  if (weapon && target.profile.reduction && !counts(weapon, target.profile.reductionBypass)) {
    resisted.add("reduced");
    taken -= target.profile.reduction;
  }
  return [Math.max(0, taken), [...resisted]];
}
