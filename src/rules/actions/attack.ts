import { SIZE_MODIFIER } from "../base/abilities.ts";
import { formulaOf } from "../base/amounts.ts";
import { armorClass } from "../base/armor-class.ts";
import { add, addTactics, rangeModifier } from "../base/attack-bonus.ts";
import { begin, spendLostAttack } from "../base/conditions.ts";
import { rollWeaponDamage } from "../base/damage-roll.ts";
import { distance } from "../base/distance.ts";
import { changeItem, drop, isUnarmed, weaponOf, wieldBlock } from "../base/hands.ts";
import { exert } from "../base/vitality.ts";
import type { Fight } from "../fight.ts";
import type { Creature, Fighter } from "../model/creature.ts";
import type { Modifier, Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Carried, isCarried, isRanged, type Weapon } from "../model/item.ts";
import { engage, ENGAGED_MISSILE_PENALTY, isEngaged } from "../packets/engagement.ts";
import { sunder } from "../packets/maneuvers/sunder.ts";
import { countOpportunity, provoke } from "./free-attacks.ts";
import { hostilityBlock, meleeBlock } from "./reach.ts";
import { type Strike, strike, swing } from "./strike.ts";

type Attack = IntentOf<"attack">;

function weaponAsUsed(fight: Fight, by: Creature, { weapon: id, thrown }: Attack): Weapon {
  const weapon = weaponOf(fight, by, id);
  if (!thrown || isRanged(weapon)) return weapon;
  fight.forbid(weapon.traits.includes("throwable") ? null : { reason: "wrongWeapon", on: by.id, item: weapon.id });
  return { ...weapon, kind: "thrown" };
}

function rangedModifiers(
  fight: Fight,
  by: Creature,
  target: Creature | null,
  weapon: Weapon,
  intent: Attack,
): Modifier[] {
  const modifiers: Modifier[] = [];
  if (fight.packets.engagement && isEngaged(by)) {
    if (fight.packets.engagedMissiles === "penalty") add(modifiers, "engagedMissile", ENGAGED_MISSILE_PENALTY);
    else fight.forbid({ reason: "engagedMissile", on: by.id });
  }
  const feet = (target && distance(fight.field, by, target)) ?? intent.range;
  const forRange = feet === undefined ? 0 : rangeModifier(fight.packets, weapon, feet);
  if (forRange === null) fight.forbid({ reason: "outOfRange", on: by.id, item: weapon.id });
  else add(modifiers, "range", forRange);
  return modifiers;
}

/** What a shot or a throw uses up, when ammunition is counted. Flasks always are. */
function shotOf(fight: Fight, by: Creature, weapon: Weapon): Carried | null {
  const id = weapon.kind === "thrown" ? weapon.id : weapon.kind === "missile" ? weapon.ammunition : null;
  if (!(fight.packets.ammunition || weapon.shatters) || !id) return null;
  const shot = by.items.filter(isCarried).find((item) => item.id === id);
  if (!shot || (shot.quantity ?? 1) < 1) fight.forbid({ reason: "noAmmunition", on: by.id, item: weapon.id });
  return shot?.quantity ? shot : null;
}

function spendShot(fight: Fight, by: Fighter, shot: Carried): void {
  const quantity = (shot.quantity ?? 1) - 1;
  if (quantity || shot.type !== "weapon" || shot.shatters) {
    changeItem(by, shot, { quantity, ...(!quantity && shot.type === "weapon" && { state: "stowed" }) });
    fight.tell({ type: "spent", on: by.id, item: shot.id, amount: quantity });
  } else if (fight.item(by, shot.id, isCarried).state === "held") drop(fight, by, shot);
}

/** A worn or carried item has its bearer's touch AC and its own size modifier. Worn armour cannot be sundered. */
function wornItem(fight: Fight, by: Creature, bearer: Creature, id: string): Carried {
  const item = fight.item(bearer, id, isCarried);
  const about = { on: by.id, other: bearer.id, item: id };
  if (item.type === "armor" && item.state === "worn") fight.forbid({ reason: "armorSunder", ...about });
  if (item.state !== "worn" && item.state !== "stowed") fight.forbid({ reason: "notAccessible", ...about });
  return item;
}

/** At the creature itself, or at an item that it bears. */
function strikeAt(fight: Fight, blow: Strike, bearer: Fighter, item: Carried | null): Result {
  if (!item) return strike(fight, blow, bearer);
  const defence = armorClass(bearer, blow.by, true);
  add(defence, "itemSize", -SIZE_MODIFIER[item.size]);
  const { verdict } = swing(fight, blow, bearer, defence).rolled;
  if (verdict === "hit") sunder(fight, blow.by, blow.weapon, bearer, item, blow.adjust);
  return verdict;
}

/** With no target the dice are still read, so that the attack can be aimed afterwards. */
function strikeAir(fight: Fight, blow: Strike): Result {
  const { verdict } = swing(fight, blow, null, []).rolled;
  if (verdict === "unaimed") rollWeaponDamage(fight, blow.by, blow.weapon);
  return verdict;
}

/** A charge costs 2 AC until the charger's next turn. */
export function charge(fight: Fight, by: Fighter): void {
  if (fight.clock?.round) begin(fight, by, "charging");
}

export function attack(fight: Fight, intent: Attack): Result {
  const by = fight.fighter(intent.by);
  const target = intent.target === null ? null : fight.fighter(intent.target);
  if (target === by) fight.refuse({ reason: "self", on: by.id });
  const weapon = weaponAsUsed(fight, by, intent);
  const ranged = isRanged(weapon);
  formulaOf(fight, by, weapon.damage);
  fight.forbid(hostilityBlock(by, target) ?? wieldBlock(by, weapon));
  if (target && !ranged) fight.forbid(meleeBlock(fight, by, target, weapon));
  const modifiers = ranged ? rangedModifiers(fight, by, target, weapon, intent) : [];
  const shot = ranged ? shotOf(fight, by, weapon) : null;
  const item = target && intent.item ? wornItem(fight, by, target, intent.item) : null;

  if (intent.opportunity) countOpportunity(fight, by);
  else {
    if (spendLostAttack(fight, by)) return "lost";
    const provokes = fight.packets.maneuvers && isUnarmed(weapon) && !by.traits.includes("improvedUnarmedStrike");
    if (target && provokes && !provoke(fight, by, target, weapon)) return "stopped";
    if (target && !ranged) engage(fight, by, target);
  }

  addTactics(modifiers, intent);
  const { typed, touch, adjust } = intent;
  const blow: Strike = {
    by,
    weapon,
    reason: intent.opportunity ? "opportunity" : "attack",
    modifiers,
    typed,
    touch,
    adjust,
  };
  const result = target ? strikeAt(fight, blow, target, item) : strikeAir(fight, blow);
  if (shot) spendShot(fight, by, shot);
  if (intent.charge) charge(fight, by);
  if (by.conditions.length) exert(fight, by);
  return result;
}
