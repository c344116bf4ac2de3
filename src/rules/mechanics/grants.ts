/** What a creature has been granted, by its items, its nature and its conditions together. */
import type { Creature } from "../model/creature.ts";
import type { Grants } from "../model/grants.ts";

const NOTHING: Grants = {};

function both<Value>(
  a: Value | undefined,
  b: Value | undefined,
  join: (a: Value, b: Value) => Value,
): Value | undefined {
  return a === undefined || b === undefined ? (a ?? b) : join(a, b);
}

const sum = (a: number, b: number): number => a + b;
const either = (a: boolean, b: boolean): boolean => a || b;
const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

/** Bonuses add up. Of two chances, floors or multiples, the better stands. */
export function together(a: Grants, b: Grants): Grants {
  const joined: Record<keyof Grants, unknown> = {
    attack: both(a.attack, b.attack, sum),
    damage: both(a.damage, b.damage, sum),
    ac: both(a.ac, b.ac, sum),
    saves: both(a.saves, b.saves, sum),
    morale: both(a.morale, b.morale, sum),
    initiative: both(a.initiative, b.initiative, sum),
    missileAttack: both(a.missileAttack, b.missileAttack, sum),
    acAgainstLarge: both(a.acAgainstLarge, b.acAgainstLarge, sum),
    leastAc: both(a.leastAc, b.leastAc, Math.max),
    leastMissileAc: both(a.leastMissileAc, b.leastMissileAc, Math.max),
    immunities: both(a.immunities, b.immunities, union),
    halves: both(a.halves, b.halves, union),
    resists: both(a.resists, b.resists, union),
    extraDamage: both(a.extraDamage, b.extraDamage, (first, second) => `${first}+${second}`),
    damageTimes: both(a.damageTimes, b.damageTimes, Math.max),
    magicalBlows: both(a.magicalBlows, b.magicalBlows, either),
    defenceless: both(a.defenceless, b.defenceless, either),
    falseArm: both(a.falseArm, b.falseArm, either),
    falseLeg: both(a.falseLeg, b.falseLeg, either),
    infravision: both(a.infravision, b.infravision, Math.max),
    surprises: both(a.surprises, b.surprises, Math.max),
    surprisedOn: both(a.surprisedOn, b.surprisedOn, Math.min),
  };
  return Object.fromEntries(Object.entries(joined).filter(([, value]) => value !== undefined));
}

/** A condition's bonuses to rolls are not among these: they are its `modifiers`, which a card names. */
export function grantsOf({ profile, conditions }: Creature): Grants {
  let all = profile.grants ?? NOTHING;
  for (const { grants } of conditions) if (grants) all = together(all, grants);
  return all;
}

/** Nothing but its own numbers bears on its rolls. */
export function isPlain({ profile, conditions }: Creature): boolean {
  return !conditions.length && !profile.grants;
}

/** To a damage type, a condition, a nature or anything else in the list. */
export function isImmune(creature: Creature, to: string): boolean {
  const own = creature.profile.immunities;
  if (!own.length && isPlain(creature)) return false;
  const word = to.toLowerCase();
  return own.includes(word) || grantsOf(creature).immunities?.includes(word) === true;
}
