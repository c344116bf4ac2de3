import { FIRST_HIT_POINTS, type MonsterData } from "./actors.ts";
import { averageHitPoints, readHitDice } from "./hit-dice.ts";

export interface HitPoints {
  readonly value: number;
  readonly max: number;
}

/** A pattern is a monster in the sidebar or a compendium, which only its tokens play. */
export type Whereabouts = "pattern" | "atEase" | "inCombat";

/**
 * What an entry in the current hit points sets them to. Null if it is damage or healing, as a change always is.
 * A number typed over full hit points sets the creature up, unless it is a loss that the rules may act on: one in
 * a combat, or to a creature with a condition, such as a sleeper whom it would wake.
 */
export function afterTyping(
  { value, max }: HitPoints,
  typed: { readonly value: number; readonly change?: number },
  where: Whereabouts,
  hasConditions = false,
): HitPoints | null {
  const setUp = { value: typed.value, max: Math.max(max, typed.value) };
  if (typed.change !== undefined) return where === "pattern" ? { value: Math.min(typed.value, max), max } : null;
  if (where === "pattern") return setUp;
  if (value < max || typed.value < 1) return null;
  const isNew = value === FIRST_HIT_POINTS && max === FIRST_HIT_POINTS;
  return (where === "atEase" && !hasConditions) || typed.value > max || isNew ? setUp : null;
}

/** Nobody has more than the maximum, and the unhurt stay unhurt unless their present number has just been typed. */
export function withMaximum({ value, max }: HitPoints, newMax: number, keepsValue = false): HitPoints {
  return { value: value >= max && value > 0 && !keepsValue ? newMax : Math.min(value, newMax), max: newMax };
}

/** The average for new Hit Dice, less the damage already taken. Null if the monster's own hit points stand. */
export function forHitDice({ hp, rollsHp, hitDice }: MonsterData, typed: string): HitPoints | null {
  const formula = readHitDice(typed)?.formula;
  if (!rollsHp || !formula || formula === readHitDice(hitDice)?.formula) return null;
  const max = averageHitPoints(formula);
  return { value: hp.value > 0 ? Math.max(1, max - Math.max(0, hp.max - hp.value)) : hp.value, max };
}
