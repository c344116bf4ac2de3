import type { Fight } from "../fight.ts";
import { formulaText } from "../formula.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Effect } from "../model/item.ts";
import { clobber } from "../packets/clobbered.ts";
import { formulaOf, isBlank, rollAmount, rollRounds } from "./amounts.ts";
import { begin, end, forRounds } from "./conditions.ts";
import { rollDamage } from "./damage-roll.ts";
import { adjusted, harm } from "./harm.ts";
import { heal } from "./healing.ts";
import { makesSave, saveInBase } from "./saves.ts";
import { die, isUnliving } from "./vitality.ts";

export function isAffected({ affects, maxHitDice }: Effect, target: Creature): boolean {
  if (has(target, "dead") || target.hitDice > (maxHitDice ?? Infinity)) return false;
  return { anyone: true, living: !isUnliving(target), humanoid: target.humanoid, undead: target.undead }[affects];
}

function rollHealing(fight: Fight, by: Creature, effect: Effect): number | null {
  const formula = formulaOf(fight, by, effect.healing);
  if (isBlank(formula)) return null;
  const { faces, ...amount } = rollAmount(fight, "healing", by, formula);
  const total = Math.max(1, amount.total);
  fight.tell({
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
function cure(fight: Fight, target: Fighter, { ends }: Effect): void {
  const regenerates = ends.includes("armLost") || ends.includes("legLost");
  for (const { id, name, cause } of target.conditions) {
    if (ends.includes(name) && (cause !== "wound" || regenerates)) end(fight, target, id);
  }
}

function afflict(
  fight: Fight,
  target: Fighter,
  { condition, label, modifiers }: Effect,
  rounds: () => number | null,
): void {
  if (!condition || has(target, "dead")) return;
  if (target.immunities.includes(condition.toLowerCase())) fight.tell({ type: "unaffected", on: target.id });
  else if (condition === "dead") die(fight, target, "effect");
  else {
    const lasts = rounds();
    begin(fight, target, condition, {
      ...(lasts ? forRounds(fight, target, lasts) : {}),
      ...(label ? { label } : {}),
      ...(Object.values(modifiers).some(Boolean) ? { modifiers } : {}),
    });
  }
}

/** Damage, healing and rounds are rolled once for all the targets, and each target saves for itself. */
export function applyEffect(
  fight: Fight,
  by: Creature,
  effect: Effect,
  targets: readonly Fighter[],
  adjust?: Adjustment,
): void {
  const formula = formulaOf(fight, by, effect.damage);
  const rolls = !isBlank(formula) && (!targets.length || targets.some((target) => isAffected(effect, target)));
  const damage = rolls ? rollDamage(fight, by, formula, [], effect.damageType) : null;
  const healing = rollHealing(fight, by, effect);
  let lasts: number | null | undefined;
  const rounds = (): number | null => (lasts ??= rollRounds(fight, by, effect.rounds));

  for (const target of targets) {
    if (!isAffected(effect, target)) {
      fight.tell({ type: "unaffected", on: target.id });
      continue;
    }
    const saved =
      effect.save !== null &&
      makesSave(fight, target, {
        save: saveInBase(fight.packets, effect.save),
        reason: "effect",
        purpose: "save",
        modifiers: [{ source: "effect", value: effect.saveModifier }],
        dc: effect.dc,
      });
    if (damage && (!saved || effect.onSave === "half")) {
      const felt = saved ? { total: Math.floor(damage.total / 2), extras: [] } : damage;
      clobber(fight, target, harm(fight, target, felt, { weapon: null, type: effect.damageType, adjust }));
    }
    if (saved) continue;
    if (healing !== null) heal(fight, target, adjusted(healing, adjust));
    cure(fight, target, effect);
    afflict(fight, target, effect, rounds);
  }
}
