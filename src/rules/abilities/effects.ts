/** What each type of effect does. Its dice are thrown once, however many targets it has. */
import type { Action } from "../../engine/action.ts";
import { formulaOf, isBlank, rollAmount } from "../../engine/amounts.ts";
import { begin, end, has } from "../../engine/conditions.ts";
import type { Duration } from "../../engine/durations.ts";
import { formulaText } from "../../engine/formula.ts";
import { dealDamage } from "../combat/damage.ts";
import { rollDamage } from "../combat/damage-roll.ts";
import { heal } from "../combat/healing.ts";
import { die } from "../mechanics/death.ts";
import { adjusted } from "../mechanics/resistance.ts";
import { rollDuration } from "../mechanics/rounds.ts";
import type { Effect, EffectOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";

export interface Use {
  readonly action: Action;
  readonly by: Creature;
  /** It has targets, and can affect none of them. */
  readonly isWasted: boolean;
  readonly adjust: Adjustment | undefined;
}

/** What an effect does to one target. */
type Befall = (target: MutableCreature, saved: boolean) => void;

const nothing: Befall = () => undefined;

function damaging({ action, by, isWasted, adjust }: Use, effect: EffectOf<"damage">): Befall {
  const formula = formulaOf(action, by, effect.formula);
  if (isBlank(formula) || isWasted) return nothing;
  const damage = rollDamage(action, by, formula, [], effect.damageType);
  const source = { weapon: null, type: effect.damageType, adjust };
  return (target, saved) => {
    if (!saved) dealDamage(action, target, damage, source);
    else if (effect.onSave === "half")
      dealDamage(action, target, { total: Math.floor(damage.total / 2), extras: [] }, source);
  };
}

function healing({ action, by, adjust }: Use, effect: EffectOf<"healing">): Befall {
  const formula = formulaOf(action, by, effect.formula);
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
  return (target, saved) => {
    if (!saved) heal(action, target, adjusted(total, adjust));
  };
}

/** Only regeneration, which is a cure that restores limbs, ends the paralysis of a wound. */
function curing({ action }: Use, { conditions }: EffectOf<"cure">): Befall {
  const regenerates = conditions.includes("armLost") || conditions.includes("legLost");
  return (target, saved) => {
    for (const { id, name, cause } of saved ? [] : target.conditions)
      if (conditions.includes(name) && (cause !== "wound" || regenerates)) end(action, target, id);
  };
}

/** Its duration is rolled only if somebody suffers it. */
function afflicting({ action, by }: Use, { condition, formula, label, modifiers }: EffectOf<"condition">): Befall {
  const details = { ...(label && { label }), ...(Object.values(modifiers).some(Boolean) && { modifiers }) };
  let lasts: Duration | null = null;
  return (target, saved) => {
    if (saved || has(target, "dead")) return;
    if (target.profile.immunities.includes(condition.toLowerCase())) action.tell({ type: "unaffected", on: target.id });
    else if (condition === "dead") die(action, target, "effect");
    else begin(action, target, condition, (lasts ??= rollDuration(action, by, formula)), details);
  };
}

export function rollEffect(use: Use, effect: Effect): Befall {
  switch (effect.type) {
    case "damage":
      return damaging(use, effect);
    case "healing":
      return healing(use, effect);
    case "cure":
      return curing(use, effect);
    case "condition":
      return afflicting(use, effect);
  }
}
