import { formulaText, readFormula, type Term } from "../../engine/formula.ts";
import type { Weapon } from "../model/item.ts";

/** A labelled term is extra dice, unless the weapon would be left with none of its own. */
export function isExtra(term: Term, terms: readonly Term[]): boolean {
  if (!term.label) return false;
  return terms.some(({ sides, label }) => sides && !label) || term !== (terms.find(({ sides }) => sides) ?? terms[0]);
}

export function isDisenchanted({ plus, plusLost }: Pick<Weapon, "plus" | "plusLost">): boolean {
  return plusLost > 0 && plus === 0;
}

/** A weapon that has lost its last plus is an ordinary one, with neither its extra dice nor its abilities. */
export function asItStrikes(weapon: Weapon): Weapon {
  if (!isDisenchanted(weapon)) return weapon;
  const reading = readFormula(weapon.damage);
  if (!reading.ok) return { ...weapon, abilities: [] };
  const { terms, foreign } = reading.formula;
  const damage = formulaText({ terms: terms.filter((term) => !isExtra(term, terms)), foreign });
  return { ...weapon, damage, abilities: [] };
}

/** "Sword +2" at a plus of 1 is "Sword +1", and at 0 "Sword". A name that does not give the plus stays. */
export function nameAtPlus(name: string, before: number, after: number): string {
  if (!before) return name;
  const mark = new RegExp(`(,? ?)(\\()?${before > 0 ? "\\+" : "[-−–]"}${Math.abs(before)}(?![\\dd])(\\))?`);
  const renamed = name.replace(mark, (_, space: string, open: string | undefined, close: string | undefined) => {
    const [left, right] = [open ?? "", close ?? ""];
    if (after) return `${space}${left}${after > 0 ? "+" : ""}${after}${right}`;
    return left && right ? "" : `${left && space}${left}${right}`;
  });
  return renamed.trim() || name;
}
