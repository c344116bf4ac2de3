import type { Action } from "../../engine/action.ts";
import {
  type Amount,
  formulaOf,
  isBlank,
  type Rollable,
  rollable,
  rollAmount,
  throwFor,
} from "../../engine/amounts.ts";
import type { DeclaredThrow } from "../../engine/dice.ts";
import type { Formula } from "../../engine/formula.ts";
import { shortList } from "../../engine/lists.ts";
import { asItStrikes, isExtra } from "../mechanics/enchantment.ts";
import { grantsOf, isPlain } from "../mechanics/grants.ts";
import { add, addOwnModifiers } from "../mechanics/modifiers.ts";
import { type Damage, NO_DAMAGE } from "../mechanics/resistance.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { type Modifier, sumOf } from "../model/events.ts";
import type { Weapon } from "../model/item.ts";
import { fixedWorth, fudgeSwing, fudgeThrow, isFixed } from "../packets/fixed-damage.ts";
import { strengthToDamage } from "../packets/flat-strength.ts";

export const LEAST_DAMAGE = 1;

export function damageModifiers(rules: Rules, by: Creature, weapon: Weapon): Modifier[] {
  const list = shortList<Modifier>();
  if (weapon.listedBonus === null) {
    add(list, "plus", weapon.plus);
    add(list, "str", strengthToDamage(rules, by, weapon));
  }
  if (!isPlain(by)) addOwnModifiers(list, by, "damage");
  return list;
}

export function damageThrow(rules: Rules, by: Creature, formula: Formula): DeclaredThrow | null {
  return isFixed(rules, by, formula) ? fudgeThrow(rules, by) : throwFor("damage", by, rollable(formula));
}

function extrasOf({ terms }: Formula, { values }: Amount): Damage["extras"] {
  return terms.flatMap(({ label }, index) => (label ? { type: label.toLowerCase(), amount: values[index] ?? 0 } : []));
}

/** One roll of damage with its modifiers, which is at least 1. */
export function rollDamage(
  action: Action,
  by: Creature,
  formula: Rollable,
  modifiers: readonly Modifier[],
  damageType = "",
): Damage {
  const { rules } = action;
  const isWorth = isFixed(rules, by, formula);
  const amount = isWorth ? fixedWorth(formula) : rollAmount(action, "damage", by, formula);
  const faces = isWorth ? action.throw(fudgeThrow(rules, by)) : amount.faces;
  const fixed = isWorth ? { worth: amount.total, swing: fudgeSwing(rules, formula, faces[0] ?? 0) } : null;
  const total = Math.max(LEAST_DAMAGE, amount.total + (fixed?.swing ?? 0) + sumOf(modifiers));
  const rolled = {
    type: "damageRolled",
    on: by.id,
    formula: formula.text,
    faces,
    fixed,
    modifiers,
    total,
  } as const;
  action.tell(damageType ? { ...rolled, damageType } : rolled);
  return { total, extras: formula.terms.some(({ label }) => label) ? extrasOf(formula, amount) : NO_DAMAGE.extras };
}

/** The weapon's damage, dealt that many times. Extra dice are added once. */
export function rollWeaponDamage(action: Action, by: Creature, weapon: Weapon, times = 1): Damage {
  const formula = formulaOf(action, by, asItStrikes(weapon).damage);
  if (isBlank(formula)) return NO_DAMAGE;
  const modifiers = damageModifiers(action.rules, by, weapon);
  const first = rollDamage(action, by, formula, modifiers);
  if (times === 1) return first;
  const terms = formula.terms.filter((term) => !isExtra(term, formula.terms));
  const again = terms.length < formula.terms.length ? rollable({ ...formula, terms }) : formula;
  let { total } = first;
  for (let time = 1; time < times; time++) total += rollDamage(action, by, again, modifiers).total;
  return { total, extras: first.extras };
}

/** Adds any dice that its wielder has been granted, and multiplies it for a charge, a backstab or a giant's growth. */
export function empowered(action: Action, by: Creature, damage: Damage, doublings: number): Damage {
  const { extraDamage, damageTimes = 1 } = grantsOf(by);
  const times = Math.max(1, damageTimes) + doublings;
  if (!extraDamage && times === 1) return damage;
  const more = extraDamage ? rollDamage(action, by, formulaOf(action, by, extraDamage), []) : NO_DAMAGE;
  if (times > 1) action.tell({ type: "damageMultiplied", on: by.id, amount: times });
  const extras = damage.extras.map(({ type, amount }) => ({ type, amount: amount * times }));
  return { total: damage.total * times + more.total, extras: [...extras, ...more.extras] };
}
