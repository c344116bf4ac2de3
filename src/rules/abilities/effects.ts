import type { Action } from "../../engine/action.ts";
import { formulaOf, isBlank, rollAmount } from "../../engine/amounts.ts";
import { begin, end, has } from "../../engine/conditions.ts";
import { formulaText } from "../../engine/formula.ts";
import { dealDamage } from "../combat/damage.ts";
import { rollDamage } from "../combat/damage-roll.ts";
import { heal } from "../combat/healing.ts";
import { die, isUnliving } from "../mechanics/death.ts";
import { adjusted } from "../mechanics/resistance.ts";
import { rollRounds } from "../mechanics/rounds.ts";
import { makesSave, saveInBase } from "../mechanics/saves.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Effect } from "../model/item.ts";

export function isAffected({ affects, maxHitDice }: Effect, target: Creature): boolean {
  if (has(target, "dead") || target.hitDice > (maxHitDice ?? Infinity)) return false;
  return { anyone: true, living: !isUnliving(target), humanoid: target.humanoid, undead: target.undead }[affects];
}

function rollHealing(action: Action, by: Creature, effect: Effect): number | null {
  const formula = formulaOf(action, by, effect.healing);
  if (isBlank(formula)) return null;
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
  return total;
}

/** Only regeneration, which is an effect that restores limbs, ends the paralysis of a wound. */
function cure(action: Action, target: MutableCreature, { ends }: Effect): void {
  const regenerates = ends.includes("armLost") || ends.includes("legLost");
  for (const { id, name, cause } of target.conditions) {
    if (ends.includes(name) && (cause !== "wound" || regenerates)) end(action, target, id);
  }
}

function afflict(
  action: Action,
  target: MutableCreature,
  { condition, label, modifiers }: Effect,
  rounds: () => number | null,
): void {
  if (!condition || has(target, "dead")) return;
  if (target.immunities.includes(condition.toLowerCase())) action.tell({ type: "unaffected", on: target.id });
  else if (condition === "dead") die(action, target, "effect");
  else {
    const lasts = rounds();
    begin(action, target, condition, lasts ? { rounds: lasts } : null, {
      ...(label ? { label } : {}),
      ...(Object.values(modifiers).some(Boolean) ? { modifiers } : {}),
    });
  }
}

/** Damage, healing and rounds are rolled once for all the targets, and each target saves for itself. */
export function applyEffect(
  action: Action,
  by: Creature,
  effect: Effect,
  targets: readonly MutableCreature[],
  adjust?: Adjustment,
): void {
  const formula = formulaOf(action, by, effect.damage);
  const rolls = !isBlank(formula) && (!targets.length || targets.some((target) => isAffected(effect, target)));
  const damage = rolls ? rollDamage(action, by, formula, [], effect.damageType) : null;
  const healing = rollHealing(action, by, effect);
  let lasts: number | null | undefined;
  const rounds = (): number | null => (lasts ??= rollRounds(action, by, effect.rounds));

  for (const target of targets) {
    if (!isAffected(effect, target)) {
      action.tell({ type: "unaffected", on: target.id });
      continue;
    }
    const saved =
      effect.save !== null &&
      makesSave(action, target, {
        save: saveInBase(action.rules, effect.save),
        reason: "effect",
        purpose: "save",
        modifiers: [{ source: "effect", value: effect.saveModifier }],
        dc: effect.dc,
      });
    if (damage && (!saved || effect.onSave === "half")) {
      const felt = saved ? { total: Math.floor(damage.total / 2), extras: [] } : damage;
      dealDamage(action, target, felt, { weapon: null, type: effect.damageType, adjust });
    }
    if (saved) continue;
    if (healing !== null) heal(action, target, adjusted(healing, adjust));
    cure(action, target, effect);
    afflict(action, target, effect, rounds);
  }
}
