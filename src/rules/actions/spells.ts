import { formulaOf } from "../base/amounts.ts";
import { conditionBlock } from "../base/condition-effects.ts";
import { begin, lapsingFirst, untilRoundEnds } from "../base/conditions.ts";
import { ADJACENT, isWithin } from "../base/distance.ts";
import { applyEffect } from "../base/effects.ts";
import { changeItem } from "../base/hands.ts";
import { exert } from "../base/vitality.ts";
import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isCarried, type Item, type Power } from "../model/item.ts";
import type { Id } from "../model/values.ts";
import { isEngaged } from "../packets/engagement.ts";

function isPower(item: Item): item is Power {
  return !isCarried(item);
}

function usablePower(fight: Fight, by: Creature, id: Id): Power {
  const power = fight.item(by, id, isPower);
  for (const text of [power.effect.damage, power.effect.healing, power.effect.rounds]) formulaOf(fight, by, text);
  if (power.quantity < 1) fight.forbid({ reason: "noUsesLeft", on: by.id, item: id });
  return power;
}

function useUp(by: Fighter, power: Power): void {
  changeItem(by, power, { quantity: Math.max(0, power.quantity - 1) });
}

function cast(
  fight: Fight,
  caster: Fighter,
  spell: Power | undefined,
  chosen: readonly Id[],
  adjust?: Adjustment,
): void {
  caster.spellsExpended++;
  fight.tell({ type: "spellResolved", on: caster.id, ...(spell ? { item: spell.id } : {}) });
  if (spell) {
    useUp(caster, spell);
    const targets =
      spell.targets === "self" ? [caster] : fight.fighters(spell.targets === "one" ? chosen.slice(0, 1) : chosen);
    applyEffect(fight, caster, spell.effect, targets, adjust);
  }
  exert(fight, caster);
}

/** With the engagement packet off, or out of combat, a spell resolves at once. */
export function beginSpell(fight: Fight, { by, item, targets, adjust }: IntentOf<"beginSpell">): Result {
  const caster = fight.fighter(by);
  const spell = item === null ? undefined : usablePower(fight, caster, item);
  fight.forbid(conditionBlock(caster, "attack"));
  if (has(caster, "casting")) fight.refuse({ reason: "alreadyCasting", on: by });
  if (!fight.packets.engagement || !fight.clock?.round) {
    cast(fight, caster, spell, targets, adjust);
    return "done";
  }
  if (isEngaged(caster)) fight.forbid({ reason: "engagedSpell", on: by });
  const told = fight.events.length;
  const about = item ? { item } : {};
  begin(fight, caster, "casting", { ...untilRoundEnds(fight, 0), ...about });
  fight.events[told] = { type: "spellBegun", on: by, ...about };
  return "done";
}

/** Resolves the spell that the caster has begun, if any. Its targets are chosen now. */
export function finishSpell(fight: Fight, caster: Fighter, adjust?: Adjustment): void {
  // A spell that Undo has put back may stand beside the next one begun.
  const [casting] = lapsingFirst(caster, "casting");
  if (!casting) return;
  const spell = caster.items.filter(isPower).find(({ id }) => id === casting.item);
  const asks = spell && spell.targets !== "self";
  const chosen = asks ? fight.choose({ ask: "targets", by: caster.id, item: spell.id }) : [];
  caster.conditions = caster.conditions.filter((condition) => condition !== casting);
  cast(fight, caster, spell, chosen, adjust);
}

/** A potion can be drunk while engaged, or given to someone within reach. */
export function potion(fight: Fight, { by, item, target, adjust }: IntentOf<"potion">): Result {
  const owner = fight.fighter(by);
  const drinker = fight.fighter(target);
  const dose = usablePower(fight, owner, item);
  const between = { on: by, other: target };
  fight.forbid(conditionBlock(owner, "act"));
  if (has(drinker, "dead")) fight.forbid({ reason: "targetDead", ...between });
  if (!isWithin(fight.field, owner, drinker, Math.max(ADJACENT, owner.reach)))
    fight.forbid({ reason: "outOfReach", ...between });
  useUp(owner, dose);
  fight.tell({ type: "drank", on: target, other: by, item });
  applyEffect(fight, owner, dose.effect, [drinker], adjust);
  return "done";
}
