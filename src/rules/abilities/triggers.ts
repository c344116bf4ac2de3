/** The moments that set abilities off by themselves. */
import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { isDisenchanted } from "../mechanics/enchantment.ts";
import { bites } from "../mechanics/resistance.ts";
import { type Ability, effectsOf, takesOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { costBlock, payFor } from "./cost.ts";
import { applyAbility, comesOff } from "./use.ts";

/** What an ability's `when` may ask of a hit. */
export interface Hit {
  readonly natural: number;
  /** By how much the roll beat what it needed. */
  readonly margin: number;
  readonly isCharge: boolean;
  /** Counting this one, in this routine. */
  readonly landed: number;
}

function isEarned({ when = {} }: Ability, hit: Hit): boolean {
  const { natural, margin, blows = hit.landed, charging } = when;
  const isGoodEnough =
    (natural ?? margin) === undefined || hit.natural >= (natural ?? Infinity) || hit.margin >= (margin ?? Infinity);
  return isGoodEnough && hit.landed === blows && (hit.isCharge || !charging);
}

export function readsTheRoll({ abilities }: Weapon): boolean {
  return abilities.some(({ when }) => (when?.natural ?? when?.margin) !== undefined);
}

/** Counts the blows that a weapon lands on one foe in one routine, if anything waits on that. Gives the count. */
export function countBlow(
  { clock }: Action,
  by: MutableCreature,
  weapon: Weapon,
  target: Creature,
  hits: boolean,
): number {
  if (!weapon.abilities.some(({ when }) => when?.blows)) return 1;
  const routine = { item: weapon.id, target: target.id, round: clock?.round ?? 0 };
  const last = by.memory.blows;
  const goesOn =
    last?.item === routine.item &&
    last.target === routine.target &&
    last.round === routine.round &&
    last.made < weapon.blows;
  const { made, landed } = goesOn ? last : { made: 0, landed: 0 };
  by.memory = { ...by.memory, blows: { ...routine, made: made + 1, landed: landed + Number(hits) } };
  return landed + Number(hits);
}

/** What a weapon that cannot harm the target carries does no more than its blow, but for damage that gets past. */
export function setOffByHit(
  action: Action,
  by: MutableCreature,
  weapon: Weapon,
  target: MutableCreature,
  hit: Hit,
  adjust?: Adjustment,
): void {
  for (const whole of isDisenchanted(weapon) ? [] : weapon.abilities) {
    if (whole.trigger !== "hit" || has(target, "dead") || !isEarned(whole, hit) || costBlock(by, weapon, whole))
      continue;
    const isTurned = weapon.damage !== "" && !bites(weapon, target);
    const ability = isTurned ? { ...whole, effects: effectsOf(whole, "damage") } : whole;
    const use = { action, by, ability, carrier: weapon, adjust };
    if ((isTurned && !ability.effects.length) || !comesOff(use)) continue;
    payFor(by, weapon, ability);
    applyAbility(use, [takesOf(ability) === "self" ? by : target]);
  }
}

/** What befalls whoever hurts it in melee, even with the blow that kills it. */
export function setOffByBlow(action: Action, struck: MutableCreature, attacker: MutableCreature): void {
  for (const { item, ability } of struck.profile.reflexes) {
    const use = { action, by: struck, ability };
    if (ability.trigger !== "struck" || has(attacker, "dead") || !comesOff(use)) continue;
    action.tell({ type: "abilityUsed", on: struck.id, item });
    applyAbility(use, [takesOf(ability) === "self" ? struck : attacker]);
  }
}

export function noteMelee(one: MutableCreature, other: Creature): void {
  if (one.at || !one.profile.reflexes.some(({ ability }) => ability.area)) return;
  const { near = [] } = one.memory;
  if (!near.includes(other.id)) one.memory = { ...one.memory, near: [...near, other.id] };
}
