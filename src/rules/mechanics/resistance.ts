import type { Creature } from "../model/creature.ts";
import type { Resistance } from "../model/events.ts";
import type { Adjustment } from "../model/intent.ts";
import { isRanged, type Weapon } from "../model/item.ts";
import { grantsOf, isImmune, isPlain } from "./grants.ts";

export interface Damage {
  readonly total: number;
  /** The parts of the total that have a type of their own, as `1d6[fire]` has. */
  readonly extras: readonly { readonly type: string; readonly amount: number }[];
}

export const NO_DAMAGE: Damage = { total: 0, extras: [] };

export interface Source {
  /** Null for a spell, a trap or a number typed in. */
  readonly weapon: Weapon | null;
  /** The weapon that only brought it, as a flask brings burning oil. */
  readonly carrier?: Weapon | undefined;
  readonly type: string;
  readonly adjust?: Adjustment | undefined;
}

export function adjusted(amount: number, adjust: Adjustment | undefined): number {
  if (!adjust) return amount;
  return "total" in adjust ? adjust.total : Math.floor(amount * adjust.scale);
}

function isMagical({ plus, countsAsMagic }: Weapon): boolean {
  return plus > 0 || countsAsMagic === true;
}

/** Magic gets past whatever silver does. */
function counts(weapon: Weapon, as: string): boolean {
  if (as === "silver" && weapon.traits.includes("silver")) return true;
  return as === "silver" || as === "magic" ? isMagical(weapon) : as === weapon.damageType;
}

/** Whether the weapon is of a kind that can harm it at all. */
export function bites(weapon: Weapon, target: Creature): boolean {
  const { harmedBy, leastPlus } = target.profile;
  if (isRanged(weapon) && !isMagical(weapon) && isImmune(target, "missiles")) return false;
  if (harmedBy === "anything") return true;
  return counts(weapon, harmedBy) && (harmedBy !== "magic" || leastPlus <= 1 || weapon.plus >= leastPlus);
}

/** Holy water harms what no plain weapon can. */
function getsPastAnyway({ profile }: Creature, type: string): boolean {
  return type === "holy" || profile.harmedAlsoBy.includes(type);
}

function hasDefences(target: Creature): boolean {
  const { reduction, immunities, halves } = target.profile;
  return reduction > 0 || immunities.length > 0 || halves.length > 0 || !isPlain(target);
}

/** What cannot harm it is left out; then come immunities, halving and damage reduction. */
export function resist(target: Creature, { total, extras }: Damage, source: Source): [number, Resistance[]] {
  const { weapon, carrier = weapon } = source;
  const isTurned = carrier !== null && !bites(carrier, target);
  if (!isTurned && !hasDefences(target)) return [total, []];
  const { halves, reduction, reductionBypass } = target.profile;
  const resisted = new Set<Resistance>();
  const felt = (type: string, amount: number): number => {
    const isSpared = (isTurned && !getsPastAnyway(target, type)) || isImmune(target, type);
    if (!isSpared && !halves.includes(type) && !grantsOf(target).halves?.includes(type)) return amount;
    resisted.add(isSpared ? "immune" : "halved");
    return isSpared ? 0 : Math.floor(amount / 2);
  };
  const own = extras.reduce((rest, { amount }) => rest - amount, total);
  let taken = felt(source.type, own);
  for (const extra of extras) taken += felt(extra.type, extra.amount);
  if (weapon && !isTurned && reduction && !counts(weapon, reductionBypass)) {
    resisted.add("reduced");
    taken -= reduction;
  }
  return [Math.max(0, taken), [...resisted]];
}
