import { isBlank } from "../../engine/amounts.ts";
import { diceCount, formulaText, readFormula } from "../../engine/formula.ts";
import { damageModifiers } from "../combat/damage-roll.ts";
import { RULEBOOK } from "../game/rulebook.ts";
import { addAttackerConditions, addAttackModifiers, iterationsOf, ownAttackBonus } from "../mechanics/attack-bonus.ts";
import { asItStrikes } from "../mechanics/enchantment.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { sumOf } from "../model/events.ts";
import { isRanged, type Weapon } from "../model/item.ts";
import { fixedWorth, isFixed } from "../packets/fixed-damage.ts";

/** The bonus of each attack in a full attack, with the attacker's conditions but nothing of the target's. */
export function attackBonuses(rules: Rules, by: Creature, weapon: Weapon): number[] {
  return Array.from({ length: iterationsOf(rules, by, weapon) }, (_, iteration) => {
    const modifiers = ownAttackBonus(rules, by, weapon);
    addAttackerConditions(modifiers, RULEBOOK, by, isRanged(weapon));
    addAttackModifiers(modifiers, { iteration });
    return sumOf(modifiers);
  });
}

/** Damage with its modifiers: "1d8+3", or "7 ±1" when it is fixed. Blank if it does none; null if it cannot be read. */
export function damageFigure(rules: Rules, by: Creature, weapon: Weapon): string | null {
  const reading = readFormula(asItStrikes(weapon).damage);
  if (!reading.ok) return null;
  const { formula } = reading;
  if (isBlank(formula)) return "";
  const bonus = sumOf(damageModifiers(rules, by, weapon));
  if (isFixed(rules, by, formula))
    return `${Math.max(1, fixedWorth(formula).total + bonus)} ±${diceCount(formula.terms)}`;
  const named = formula.terms.filter(({ sides, label }) => sides || label);
  const flat = formula.terms.reduce((sum, term) => sum + (named.includes(term) ? 0 : term.count), bonus);
  const dice = formulaText({ terms: named, foreign: formula.foreign });
  if (!dice) return String(Math.max(1, flat));
  return flat ? `${dice}${flat < 0 ? "-" : "+"}${Math.abs(flat)}` : dice;
}
