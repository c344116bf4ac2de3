/** What each type of effect does. Its dice are thrown once, however many targets it has. */
import { formulaOf, isBlank, rollAmount } from "../../engine/amounts.ts";
import { diceCount, formulaText } from "../../engine/formula.ts";
import { dealDamage } from "../combat/damage.ts";
import { rollDamage } from "../combat/damage-roll.ts";
import { heal } from "../combat/healing.ts";
import { grantsOf, isImmune } from "../mechanics/grants.ts";
import { adjusted } from "../mechanics/resistance.ts";
import type { Effect, EffectOf } from "../model/ability.ts";
import type { Creature } from "../model/creature.ts";
import { afflicting, curing, dispelling, draining, raising, weakening } from "./afflictions.ts";
import type { Befall, Use } from "./one-use.ts";

const nothing: Befall = () => undefined;

/** `@hp` is its user's hit points as they are now, as in a dragon's breath. */
export function atHitPoints(formula: string, { hp }: Pick<Creature, "hp">): string {
  return formula.replace(/@hp\b/gi, String(Math.max(1, hp)));
}

export function resists(target: Creature, damageType = ""): boolean {
  return grantsOf(target).resists?.includes(damageType) === true;
}

function damaging(
  { action, by, carrier, adjust }: Use,
  { formula: text, damageType = "" }: EffectOf<"damage">,
): Befall {
  const formula = formulaOf(action, by, atHitPoints(text, by));
  if (isBlank(formula)) return nothing;
  const rolled = rollDamage(action, by, formula, [], damageType);
  const source = { weapon: null, carrier, type: damageType, adjust };
  const dice = diceCount(formula.terms);
  return (target, halved) => {
    const { total } = rolled;
    const felt = resists(target, damageType) ? Math.max(Math.min(total, dice), total - dice) : total;
    const damage = halved ? { total: Math.floor(felt / 2), extras: [] } : { ...rolled, total: felt };
    dealDamage(action, target, damage, source);
  };
}

function healing({ action, by, adjust }: Use, effect: EffectOf<"healing">): Befall {
  const formula = formulaOf(action, by, atHitPoints(effect.formula, by));
  if (isBlank(formula)) return nothing;
  const { faces, ...amount } = rollAmount(action, "healing", by, formula);
  const total = Math.max(1, amount.total);
  action.tell({
    type: "healingRolled",
    on: by.id,
    formula: formulaText(formula),
    faces,
    fixed: null,
    modifiers: [],
    total,
  });
  return (target, halved) => {
    if (isImmune(target, "healing")) action.tell({ type: "unaffected", on: target.id });
    else heal(action, target, adjusted(halved ? Math.floor(total / 2) : total, adjust));
  };
}

/** A thing that is itself lit never comes here. */
function shining(use: Use, { radius, lasts = "" }: EffectOf<"light">): Befall {
  return afflicting(use, { type: "condition", condition: "shining", lasts }, { amount: radius });
}

export function rollEffect(use: Use, effect: Effect): Befall {
  switch (effect.type) {
    case "damage":
      return damaging(use, effect);
    case "healing":
      return healing(use, effect);
    case "condition":
      return afflicting(use, effect);
    case "cure":
      return curing(use, effect);
    case "drain":
      return draining(use, effect);
    case "abilityDamage":
      return weakening(use, effect);
    case "raise":
      return raising(use, effect);
    case "light":
      return shining(use, effect);
    case "dispel":
      return dispelling(use);
    // These hold all the time, and are read where they matter.
    case "grant":
    case "regenerate":
    case "bane":
      return nothing;
  }
}
