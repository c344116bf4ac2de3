import type { Action } from "../../engine/action.ts";
import { formulaOf } from "../../engine/amounts.ts";
import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { isUnliving } from "../mechanics/death.ts";
import { changeItem } from "../mechanics/hands.ts";
import { makesSave, saveInBase } from "../mechanics/saves.ts";
import { type Ability, formulasOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Power } from "../model/item.ts";
import { rollEffect } from "./effects.ts";

export function isAffected({ targeting: { affects, maxHitDice } }: Ability, target: Creature): boolean {
  const { hitDice, humanoid, undead } = target.profile;
  if (has(target, "dead") || hitDice > (maxHitDice ?? Infinity)) return false;
  return { anyone: true, living: !isUnliving(target), humanoid, undead }[affects];
}

/** Stops a use that could not be paid for, or rolled, before any die is thrown. */
export function checkUsable(action: Action, by: Creature, { id, quantity, ability }: Power): void {
  for (const formula of formulasOf(ability)) formulaOf(action, by, formula);
  if (quantity < ability.cost.uses) action.forbid({ reason: "noUsesLeft", on: by.id, item: id });
}

export function payFor(by: MutableCreature, power: Power): void {
  changeItem(by, power, { quantity: Math.max(0, power.quantity - power.ability.cost.uses) });
}

/** Those of the creatures named that the ability takes. */
export function targetsOf(
  action: Action,
  by: MutableCreature,
  { targeting: { takes } }: Ability,
  named: readonly Id[],
): MutableCreature[] {
  return takes === "self" ? [by] : action.creatures(takes === "one" ? named.slice(0, 1) : named);
}

function savesAgainst(action: Action, target: Creature, { save }: Ability): boolean {
  if (!save) return false;
  const modifiers = [{ source: "effect", value: save.modifier }] as const;
  return makesSave(action, target, {
    save: saveInBase(action.rules, save.save),
    reason: "effect",
    purpose: "save",
    modifiers,
    dc: save.dc,
  });
}

/** The effects are rolled; then each target in turn saves, and they befall it in their order. */
export function applyAbility(
  action: Action,
  by: Creature,
  ability: Ability,
  targets: readonly MutableCreature[],
  adjust?: Adjustment,
): void {
  const isWasted = targets.length > 0 && !targets.some((target) => isAffected(ability, target));
  const effects = ability.effects.map((effect) => rollEffect({ action, by, isWasted, adjust }, effect));
  for (const target of targets) {
    if (!isAffected(ability, target)) {
      action.tell({ type: "unaffected", on: target.id });
      continue;
    }
    const saved = savesAgainst(action, target, ability);
    for (const befall of effects) befall(target, saved);
  }
}

/** Sets off an ability that waits for this moment, unless the one that it is about has died. */
export function setOff(
  action: Action,
  moment: Ability["trigger"],
  by: MutableCreature,
  ability: Ability | null,
  about: Creature,
  adjust?: Adjustment,
): void {
  if (ability?.trigger === moment && !has(about, "dead"))
    applyAbility(action, by, ability, targetsOf(action, by, ability, [about.id]), adjust);
}
