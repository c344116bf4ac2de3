import type { Action } from "../../engine/action.ts";
import { formulaOf } from "../../engine/amounts.ts";
import { begin, endOn } from "../../engine/conditions.ts";
import { noteMelee } from "../abilities/triggers.ts";
import { SIZE_MODIFIER } from "../base/scales.ts";
import { rollWeaponDamage } from "../combat/damage-roll.ts";
import { exert } from "../combat/exertion.ts";
import { armorClass } from "../mechanics/armor-class.ts";
import { addAttackModifiers, rangeModifier } from "../mechanics/attack-bonus.ts";
import { distance } from "../mechanics/distance.ts";
import { changeItem, drop, weaponOf, wieldBlock } from "../mechanics/hands.ts";
import { spendLostAttack } from "../mechanics/lost-attacks.ts";
import { add } from "../mechanics/modifiers.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Modifier, Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Carried, isCarried, isRanged, type Weapon } from "../model/item.ts";
import { engage, hinderMissile } from "../packets/engagement.ts";
import { provokesUnarmed } from "../packets/maneuvers/maneuvers.ts";
import { damageItem } from "../packets/maneuvers/sunder.ts";
import { countOpportunity, provoke } from "./free-attacks.ts";
import { hostilityBlock, meleeBlock } from "./reach.ts";
import { type Strike, strike, swing } from "./strike.ts";

type Attack = IntentOf<"attack">;

const BACKSTAB_BONUS = 4;

function weaponAsUsed(action: Action, by: Creature, { weapon: id, thrown }: Attack): Weapon {
  const weapon = weaponOf(action, by, id);
  if (!thrown || isRanged(weapon)) return weapon;
  action.forbid(weapon.traits.includes("throwable") ? null : { reason: "wrongWeapon", on: by.id, item: weapon.id });
  return { ...weapon, kind: "thrown" };
}

function rangedModifiers(
  action: Action,
  by: Creature,
  target: Creature | null,
  weapon: Weapon,
  intent: Attack,
): Modifier[] {
  const modifiers: Modifier[] = [];
  hinderMissile(action, by, modifiers);
  const feet = (target && distance(action.field, by, target)) ?? intent.range;
  const forRange = feet === undefined ? 0 : rangeModifier(action.rules, weapon, feet);
  if (forRange === null) action.forbid({ reason: "outOfRange", on: by.id, item: weapon.id });
  else add(modifiers, "range", forRange);
  return modifiers;
}

/** What a shot or a throw uses up, when ammunition is counted. Flasks always are. */
function shotOf(action: Action, by: Creature, weapon: Weapon): Carried | null {
  const id = weapon.kind === "thrown" ? weapon.id : weapon.kind === "missile" ? weapon.ammunition : null;
  if (!(action.rules.ammunition || weapon.shatters) || !id) return null;
  const shot = by.items.filter(isCarried).find((item) => item.id === id);
  if (!shot || (shot.quantity ?? 1) < 1) action.forbid({ reason: "noAmmunition", on: by.id, item: weapon.id });
  return shot?.quantity ? shot : null;
}

function spendShot(action: Action, by: MutableCreature, shot: Carried): void {
  const quantity = (shot.quantity ?? 1) - 1;
  if (quantity || shot.type !== "weapon" || shot.shatters) {
    changeItem(by, shot, { quantity, ...(!quantity && shot.type === "weapon" && { state: "stowed" }) });
    action.tell({ type: "spent", on: by.id, item: shot.id, amount: quantity });
  } else if (action.item(by, shot.id, isCarried).state === "held") drop(action, by, shot);
}

/** A worn or carried item has its bearer's touch AC and its own size modifier. Worn armour cannot be sundered. */
function wornItem(action: Action, by: Creature, bearer: Creature, id: string): Carried {
  const item = action.item(bearer, id, isCarried);
  const about = { on: by.id, other: bearer.id, item: id };
  if (item.type === "armor" && item.state === "worn") action.forbid({ reason: "armorSunder", ...about });
  if (item.state !== "worn" && item.state !== "stowed") action.forbid({ reason: "notAccessible", ...about });
  return item;
}

/** At the creature itself, or at an item that it bears. */
function strikeAt(action: Action, blow: Strike, bearer: MutableCreature, item: Carried | null): Result {
  if (!item) return strike(action, blow, bearer);
  const defence = armorClass(action, bearer, blow.by, true);
  add(defence, "itemSize", -SIZE_MODIFIER[item.size]);
  const verdict = swing(action, blow, bearer, defence);
  if (verdict === "hit") damageItem(action, bearer, item, rollWeaponDamage(action, blow.by, blow.weapon), blow.adjust);
  return verdict;
}

/** With no target the dice are still read, so that the attack can be aimed afterwards. */
function strikeAir(action: Action, blow: Strike): Result {
  const verdict = swing(action, blow, null, []);
  if (verdict === "unaimed") rollWeaponDamage(action, blow.by, blow.weapon);
  return verdict;
}

/** A charge costs 2 AC until the charger's next turn. */
export function charge(action: Action, by: MutableCreature): void {
  if (action.clock?.round) begin(action, by, "charging");
}

export function attack(action: Action, intent: Attack): Result {
  const by = action.creature(intent.by);
  const target = intent.target === null ? null : action.creature(intent.target);
  if (target === by) action.refuse({ reason: "self", on: by.id });
  const weapon = weaponAsUsed(action, by, intent);
  const ranged = isRanged(weapon);
  formulaOf(action, by, weapon.damage);
  action.forbid(hostilityBlock(action, by, target) ?? wieldBlock(by, weapon));
  if (target && !ranged) action.forbid(meleeBlock(action, by, target, weapon));
  if (intent.backstab && !by.profile.traits.includes("backstab"))
    action.forbid({ reason: "cannotBackstab", on: by.id });
  const modifiers = ranged ? rangedModifiers(action, by, target, weapon, intent) : [];
  const shot = ranged ? shotOf(action, by, weapon) : null;
  const item = target && intent.item ? wornItem(action, by, target, intent.item) : null;

  if (intent.opportunity) countOpportunity(action, by);
  else {
    if (spendLostAttack(action, by)) return "lost";
    if (target && provokesUnarmed(action.rules, by, weapon) && !provoke(action, by, target, weapon)) return "stopped";
    if (target && !ranged) engage(action, by, target);
  }

  if (target && !ranged && !by.at) {
    if (by.profile.reflexes.length) noteMelee(by, target);
    if (target.profile.reflexes.length) noteMelee(target, by);
  }

  addAttackModifiers(modifiers, intent);
  if (intent.backstab) add(modifiers, "backstab", BACKSTAB_BONUS);
  const { typed, touch, adjust } = intent;
  if (by.conditions.length) endOn(action, by, "attack");
  const blow: Strike = {
    by,
    weapon,
    reason: intent.opportunity ? "opportunity" : "attack",
    modifiers,
    typed,
    charge: intent.charge,
    backstab: intent.backstab,
    touch,
    adjust,
  };
  const result = target ? strikeAt(action, blow, target, item) : strikeAir(action, blow);
  if (shot) spendShot(action, by, shot);
  if (intent.charge) charge(action, by);
  if (by.conditions.length) exert(action, by);
  return result;
}
