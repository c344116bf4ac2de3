import type { Ability } from "../model/ability.ts";

const FORMULA_KEYS = ["formula", "lasts", "amount", "extraDamage"];

/** Puts the owner's level into a formula, so that `(@level)d6` is plain dice. */
export function atLevel(formula: string, level: number): string {
  return formula.replace(/\(@level\)|@level\b/gi, String(level));
}

function filledIn(value: unknown, level: number, dc: number, key = ""): unknown {
  if (typeof value === "string") return FORMULA_KEYS.includes(key) ? atLevel(value, level) : value;
  if (Array.isArray(value)) return value.map((part) => filledIn(part, level, dc));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, part]) => [name, filledIn(part, level, dc, name)]);
  return { ...(key === "save" && { dc }), ...Object.fromEntries(fields) };
}

/** As an owner of this level has it. `dc` is for a save that names none. */
export function abilityAt(written: Ability, ownerLevel: number, dc: number): Ability {
  const { maxLevel = Infinity, ...ability } = written;
  const level = Math.min(ownerLevel, maxLevel);
  const effects = ability.effects.filter(({ fromLevel = 0 }) => fromLevel <= level);
  return filledIn({ ...ability, effects }, level, dc) as Ability;
}
