/** Plays an ability on its targets, whatever set it off. */
import { formulaOf, rollAmount } from "../../engine/amounts.ts";
import { has } from "../../engine/conditions.ts";
import { baseOf } from "../base/games.ts";
import { isHelpless } from "../mechanics/condition-effects.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { makesSave, saveInBase } from "../mechanics/saves.ts";
import { type Ability, type Effect, effectsOf, takesOf } from "../model/ability.ts";
import { type Creature, levelOf, type MutableCreature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { SaveName } from "../model/saves.ts";
import { asAimedAt, isAffected } from "./affected.ts";
import { resists, rollEffect } from "./effects.ts";
import type { Befall, Use } from "./one-use.ts";

export const USUAL_DC = 10;
const RESISTANCE_BONUS = 2;

/** The save that it calls for in the world's base game. A blast is dodged, where saves are told apart in that way. */
export function saveAgainst(rules: Rules, ability: Ability, save: SaveName): SaveName {
  const isBlast =
    save === "spells" && ability.area && effectsOf(ability, "damage").some(({ onSave }) => onSave === "half");
  return saveInBase(rules, isBlast && baseOf(rules).usesDcs ? "reflex" : save);
}

function savesAgainst({ action, ability }: Use, target: Creature): boolean {
  const { save } = ability;
  if (!save) return false;
  const isResisted = effectsOf(ability, "damage").some(({ damageType }) => resists(target, damageType));
  return makesSave(action, target, {
    save: saveAgainst(action.rules, ability, save.save),
    reason: "effect",
    purpose: "save",
    modifiers: [
      { source: "effect", value: save.modifier ?? 0 },
      { source: "resistance", value: isResisted ? RESISTANCE_BONUS : 0 },
    ],
    dc: save.dc ?? USUAL_DC,
  });
}

/** The weakest come first, each counting as at least one Hit Die. Those who are helpless already come last. */
function withinBudget(
  { action, by, ability: { budget, area } }: Use,
  affected: readonly Creature[],
): readonly Creature[] {
  if (!budget || !(affected.length || area)) return affected;
  const { faces, total } = rollAmount(action, "budget", by, formulaOf(action, by, budget.formula));
  action.tell({ type: "rolled", on: by.id, reason: "budget", faces, total, target: null, success: null });
  const isDown = (creature: Creature): number => Number(isHelpless(action, creature));
  let left = total;
  return affected
    .toSorted((a, b) => isDown(a) - isDown(b) || a.profile.hitDice - b.profile.hitDice)
    .filter(({ profile }) => (left -= budget.of === "hitDice" ? levelOf(profile) : 1) >= 0);
}

function befall(effect: Effect, does: Befall, target: MutableCreature, saved: boolean): void {
  const { onSave = "none", maxHitDice = Infinity } = effect;
  if (target.profile.hitDice > maxHitDice || onSave === (saved ? "none" : "only")) return;
  if (effect.type === "raise" || !has(target, "dead")) does(target, saved && onSave === "half");
}

/** The effects are rolled; then each target in turn saves, and they befall it in their order. */
export function applyAbility(given: Use, targets: readonly MutableCreature[]): void {
  const use = { ...given, ability: asAimedAt(given.ability, targets.length) };
  const { action, ability } = use;
  const affected = targets.filter((target) => isAffected(ability, target));
  const reached = withinBudget(use, affected);
  // An area's dice are always thrown, or their absence would tell of who is hidden in it.
  const isWasted = targets.length > 0 && !reached.length && !ability.area;
  const effects = ability.effects
    .filter(({ type }) => !isWasted || type !== "damage")
    .map((effect) => [effect, rollEffect(use, effect)] as const);
  const isSpread = takesOf(ability) === "spread";
  for (const target of targets) {
    if (!reached.includes(target)) {
      action.tell({ type: affected.includes(target) ? "passedOver" : "unaffected", on: target.id });
      continue;
    }
    const saved = savesAgainst(use, target);
    const own = effects.filter((_, index) => !isSpread || reached[index % reached.length] === target);
    for (const [effect, does] of own) befall(effect, does, target, saved);
  }
}

/** Whether an ability that only sometimes works does so this time. */
export function comesOff({ action, by, ability: { when } }: Use): boolean {
  return !when?.chance || rollCheck(action, by, "chance", { dice: [100], atMost: when.chance }).success === true;
}
