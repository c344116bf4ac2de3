import type { Action } from "../../engine/action.ts";
import { formulaOf } from "../../engine/amounts.ts";
import { has, lapsingFirst } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { applyEffect } from "../abilities/effects.ts";
import { exert } from "../combat/exertion.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { ADJACENT, isWithin } from "../mechanics/distance.ts";
import { changeItem } from "../mechanics/hands.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isCarried, type Item, type Power } from "../model/item.ts";
import { delaySpell } from "../packets/engagement.ts";

function isPower(item: Item): item is Power {
  return !isCarried(item);
}

function usablePower(action: Action, by: Creature, id: Id): Power {
  const power = action.item(by, id, isPower);
  for (const text of [power.effect.damage, power.effect.healing, power.effect.rounds]) formulaOf(action, by, text);
  if (power.quantity < 1) action.forbid({ reason: "noUsesLeft", on: by.id, item: id });
  return power;
}

function useUp(by: MutableCreature, power: Power): void {
  changeItem(by, power, { quantity: Math.max(0, power.quantity - 1) });
}

function cast(
  action: Action,
  caster: MutableCreature,
  spell: Power | undefined,
  chosen: readonly Id[],
  adjust?: Adjustment,
): void {
  caster.spellsExpended++;
  action.tell({ type: "spellResolved", on: caster.id, ...(spell ? { item: spell.id } : {}) });
  if (spell) {
    useUp(caster, spell);
    const targets =
      spell.targets === "self" ? [caster] : action.creatures(spell.targets === "one" ? chosen.slice(0, 1) : chosen);
    applyEffect(action, caster, spell.effect, targets, adjust);
  }
  exert(action, caster);
}

/** With the engagement packet off, or out of combat, a spell resolves at once. */
export function beginSpell(action: Action, { by, item, targets, adjust }: IntentOf<"beginSpell">): Result {
  const caster = action.creature(by);
  const spell = item === null ? undefined : usablePower(action, caster, item);
  action.forbid(conditionBlock(action, caster, "attack"));
  if (has(caster, "casting")) action.refuse({ reason: "alreadyCasting", on: by });
  if (!delaySpell(action, caster, item)) cast(action, caster, spell, targets, adjust);
  return "done";
}

/** Resolves the spell that the caster has begun, if any. Its targets are chosen now. */
export function finishSpell(action: Action, caster: MutableCreature, adjust?: Adjustment): void {
  // A spell that Undo has put back may stand beside the next one begun.
  const [casting] = lapsingFirst(caster, "casting");
  if (!casting) return;
  const spell = caster.items.filter(isPower).find(({ id }) => id === casting.item);
  const asks = spell && spell.targets !== "self";
  const chosen = asks ? action.choose({ ask: "targets", by: caster.id, item: spell.id }) : [];
  caster.conditions = caster.conditions.filter((condition) => condition !== casting);
  cast(action, caster, spell, chosen, adjust);
}

/** A potion can be drunk while engaged, or given to someone within reach. */
export function potion(action: Action, { by, item, target, adjust }: IntentOf<"potion">): Result {
  const owner = action.creature(by);
  const drinker = action.creature(target);
  const dose = usablePower(action, owner, item);
  const between = { on: by, other: target };
  action.forbid(conditionBlock(action, owner, "act"));
  if (has(drinker, "dead")) action.forbid({ reason: "targetDead", ...between });
  if (!isWithin(action.field, owner, drinker, Math.max(ADJACENT, owner.reach)))
    action.forbid({ reason: "outOfReach", ...between });
  useUp(owner, dose);
  action.tell({ type: "drank", on: target, other: by, item });
  applyEffect(action, owner, dose.effect, [drinker], adjust);
  return "done";
}
