import type { Action } from "../../engine/action.ts";
import { has, lapsingFirst } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { applyAbility, checkUsable, payFor, targetsOf } from "../abilities/use.ts";
import { exert } from "../combat/exertion.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { ADJACENT, isWithin } from "../mechanics/distance.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isCarried, type Item, type Power } from "../model/item.ts";
import { delaySpell, dropSpell } from "../packets/engagement.ts";

function isPower(item: Item): item is Power {
  return !isCarried(item);
}

function usablePower(action: Action, by: Creature, id: Id): Power {
  const power = action.item(by, id, isPower);
  checkUsable(action, by, power);
  return power;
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
    payFor(caster, spell);
    applyAbility(action, caster, spell.ability, targetsOf(action, caster, spell.ability, chosen), adjust);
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

/** Resolves the spell that the caster has begun, if any. Its targets are chosen now, and skipping that drops it. */
export function finishSpell(action: Action, caster: MutableCreature, adjust?: Adjustment): void {
  // A spell that Undo has put back may stand beside the next one begun.
  const [casting] = lapsingFirst(caster, "casting");
  if (!casting) return;
  const spell = caster.items.filter(isPower).find(({ id }) => id === casting.item);
  const asks = spell && spell.ability.targeting.takes !== "self";
  const chosen = asks ? action.choose({ ask: "targets", by: caster.id, item: spell.id }) : [];
  if (!chosen) {
    dropSpell(action, caster, casting);
    return;
  }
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
  if (!isWithin(action.field, owner, drinker, Math.max(ADJACENT, owner.profile.reach)))
    action.forbid({ reason: "outOfReach", ...between });
  payFor(owner, dose);
  action.tell({ type: "drank", on: target, other: by, item });
  applyAbility(action, owner, dose.ability, [drinker], adjust);
  return "done";
}
