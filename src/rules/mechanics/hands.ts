import type { Action } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import { has } from "../../engine/conditions.ts";
import { amended } from "../../engine/lists.ts";
import { transfer } from "../../engine/transfer.ts";
import type { BaseGame } from "../base/base-game.ts";
import { baseOf } from "../base/games.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { type Carried, isCarried, isInHand, type Item, type Weapon } from "../model/item.ts";
import { isFalseArm } from "./false-limbs.ts";
import { noteDrop } from "./ground.ts";

export const LIMBS = ["primary", "off"] as const;
export type Limb = (typeof LIMBS)[number];

export const PLAIN_WEAPON: Weapon = {
  type: "weapon",
  id: "weapon",
  state: "held",
  grip: "primary",
  traits: [],
  plus: 0,
  hardness: 10,
  hp: 5,
  wear: 0,
  size: "small",
  quantity: null,
  kind: "melee",
  damage: "1d6",
  damageType: "cutting",
  threat: 20,
  multiplier: 2,
  listedBonus: null,
  range: null,
  ammunition: null,
  routine: 1,
  blows: 1,
  abilities: [],
  shatters: false,
  plusLost: 0,
};

const FIST: Weapon = { ...PLAIN_WEAPON, id: "unarmed", kind: "natural", damageType: "blunt" };
const fists = new Map<BaseGame, Weapon>();

export function unarmedBlow(rules: Rules): Weapon {
  const base = baseOf(rules);
  let fist = fists.get(base);
  if (!fist) fists.set(base, (fist = { ...FIST, damage: base.unarmedDamage }));
  return fist;
}

export function isUnarmed(weapon: Weapon): boolean {
  return weapon.id === FIST.id && [...fists.values()].includes(weapon);
}

export function isWeapon(item: Item): item is Weapon {
  return item.type === "weapon";
}

export function weaponAmong(items: readonly Item[], id: string | null | undefined): Weapon | undefined {
  return items.filter(isWeapon).find((weapon) => weapon.id === id);
}

export function weaponOf(action: Action, by: Creature, id: string | null): Weapon {
  return id === null ? unarmedBlow(action.rules) : action.item(by, id, isWeapon);
}

export function usesLimb({ grip }: Pick<Carried, "grip">, limb: Limb): boolean {
  return grip === "twoHanded" || (grip === "primary") === (limb === "primary");
}

/** A limb marked lost by hand is taken to be the off one, unless that has gone already. */
export function lostLimbs(creature: Creature, name: "armLost" | "legLost"): Limb[] {
  const lost = creature.conditions.filter((condition) => condition.name === name);
  return lost.length > 1 ? [...LIMBS] : lost.map(({ limb }) => limb ?? "off");
}

export function freeHands(creature: Creature): Limb[] {
  const lost = lostLimbs(creature, "armLost");
  const held = creature.items.filter(isInHand).filter((item) => !isFalseArm(item));
  return LIMBS.filter((limb) => !lost.includes(limb) && !held.some((item) => usesLimb(item, limb)));
}

export function hasHandsFor(creature: Creature, grip: Carried["grip"]): boolean {
  const free = freeHands(creature);
  return LIMBS.every((limb) => free.includes(limb) || !usesLimb({ grip }, limb));
}

/** Of several in hand, the one that is not in the off hand. */
export function mainOf<Held extends Carried>(held: readonly Held[]): Held | undefined {
  return held.find(({ grip }) => grip !== "offHand") ?? held[0];
}

export function isUsedUp(item: Carried): boolean {
  return item.type === "weapon" && item.shatters && item.quantity === 0;
}

function lacksArmFor(by: Creature, weapon: Weapon): boolean {
  if (weapon.kind === "natural" || isFalseArm(weapon)) return false;
  return lostLimbs(by, "armLost").some((limb) => usesLimb(weapon, limb));
}

export function wieldBlock(by: Creature, weapon: Weapon): Block | null {
  if (isUsedUp(weapon)) return { reason: "noneLeft", on: by.id, item: weapon.id };
  if (weapon.state !== "held") {
    return { reason: weapon.state === "broken" ? "broken" : "notInHand", on: by.id, item: weapon.id };
  }
  return has(by, "armLost") && lacksArmFor(by, weapon) ? { reason: "armLost", on: by.id, item: weapon.id } : null;
}

type ItemChange = Partial<Pick<Carried, "state" | "grip" | "plus" | "wear" | "charges" | "litAt" | "burnLeft">> & {
  quantity?: number;
  plusLost?: number;
};

export function changeItem(owner: MutableCreature, { id }: Item, change: ItemChange): void {
  owner.items = amended<Item>(owner.items, id, change);
}

export function drop(action: Action, owner: MutableCreature, item: Carried): void {
  changeItem(owner, item, { state: "dropped" });
  noteDrop(action, owner, item.id);
  action.tell({ type: "dropped", on: owner.id, item: item.id });
}

export function breakItem(action: Action, owner: MutableCreature, item: Carried): void {
  changeItem(owner, item, { state: "broken" });
  action.tell({ type: "broke", on: owner.id, item: item.id });
}

/** Held, and not locked or strapped on. */
export function isLoose(item: Item): item is Carried {
  return isInHand(item) && !item.traits.includes("attached");
}

export function takeItem(action: Action, from: MutableCreature, item: Carried, to: MutableCreature): void {
  transfer(action, from, item, to, action.newId());
  action.tell({ type: "taken", on: from.id, other: to.id, item: item.id });
}

/** Worn or carried where a hand or a blade could get at it, as armour is not. */
export function isAccessible(item: Item): item is Carried {
  return isCarried(item) && (item.state === "stowed" || (item.state === "worn" && item.type !== "armor"));
}
