import { type FlatEffect, usedAbility, USUAL_DC, weaponAbility } from "../abilities/flat-effect.ts";
import { CONDITION_NAMES } from "../game/rulebook.ts";
import type { Rules } from "../model/declared.ts";
import { type Carried, type Item, type Weapon, WEAPON_TRAITS } from "../model/item.ts";
import { readCritical } from "../packets/criticals.ts";
import { toughness } from "../packets/maneuvers/sunder.ts";
import { wordsOf } from "./fields.ts";
import type { EffectData, ItemData, ItemSheet } from "./items.ts";

/** What an item needs to know of whoever has it. */
export interface Owner {
  readonly level: number;
  readonly attackBonus: number;
  /** The modifier that sets its spells' DC. */
  readonly casting: Readonly<Record<ItemData<"spell">["caster"], number>>;
  /** A typed AC has the armour in it already. */
  readonly acIsTyped: boolean;
  readonly items: readonly ItemSheet[];
}

/** For reading an item that has no owner yet. */
export const NOBODY: Owner = {
  level: 1,
  attackBonus: 0,
  casting: { cleric: 0, magicUser: 0 },
  acIsTyped: false,
  items: [],
};

/** Puts the owner's level into a formula, so that `(@level)d6` is plain dice. */
export function atLevel(formula: string, level: number): string {
  return formula.replace(/\(@level\)|@level\b/gi, String(level));
}

function effectOf(data: EffectData, { level: ownerLevel }: Owner, usualDc: number): FlatEffect {
  const { maxLevel, condition, save, dc, ends, ...rest } = data;
  const level = Math.min(ownerLevel, maxLevel ?? Infinity);
  return {
    ...rest,
    damage: atLevel(data.damage, level),
    damageType: data.damageType.trim().toLowerCase(),
    healing: atLevel(data.healing, level),
    rounds: atLevel(data.rounds, level),
    condition: condition || null,
    ends: CONDITION_NAMES.filter((name) => wordsOf(ends).includes(name.toLowerCase())),
    save: save || null,
    dc: dc ?? usualDc,
    maxHitDice: data.maxHitDice === null ? null : Math.max(0, data.maxHitDice),
  };
}

type Common = Pick<Carried, "id" | "state" | "plus" | "hardness" | "hp" | "wear" | "size" | "quantity">;

function carried(id: string, data: ItemData<"weapon" | "armor" | "gear">): Common {
  const { state, plus, wear, size, quantity } = data;
  const built = toughness(data.build, plus);
  return {
    id,
    state,
    plus,
    wear,
    size,
    quantity,
    hardness: Math.max(0, data.hardness ?? built.hardness),
    hp: Math.max(0, data.hp ?? built.hp),
  };
}

function ammunitionFor({ ammunition }: ItemData<"weapon">, { items }: Owner): string | null {
  const [kind] = wordsOf(ammunition);
  if (!kind) return null;
  const stocks = items.filter((item) => item.type === "gear" && wordsOf(item.system.ammunition).includes(kind));
  // With none in stock the kind itself stands in, and the shot is refused for want of it.
  return stocks.find(({ system }) => "quantity" in system && system.quantity > 0)?.id ?? kind.slice(0, 100);
}

/** A fragile thing that is thrown breaks where it lands. */
export function isFlask({ kind, build }: ItemData<"weapon">): boolean {
  return kind === "thrown" && build === "fragile";
}

function weaponOf(id: string, data: ItemData<"weapon">, owner: Owner): Weapon {
  const { kind, grip, damageType, routine, blows, plusLost, effect } = data;
  const hasEffect = Boolean(effect.damage || effect.healing || effect.condition || effect.ends);
  return {
    type: "weapon",
    ...carried(id, data),
    // A claw is never out of hand.
    state: kind === "natural" ? "held" : data.state,
    kind,
    grip: isFlask(data) && grip === "twoHanded" ? "primary" : grip,
    shatters: isFlask(data),
    plusLost,
    damageType,
    routine,
    blows,
    damage: atLevel(data.damage, owner.level),
    traits: WEAPON_TRAITS.filter((trait) => data.traits[trait]),
    ...(readCritical(data.critical) ?? { threat: 20, multiplier: 2 }),
    listedBonus: data.asListed ? (data.bonus ?? owner.attackBonus) : null,
    range: data.range.short ? data.range : null,
    ammunition: data.asListed ? null : ammunitionFor(data, owner),
    quantity: data.asListed && !isFlask(data) ? null : data.quantity,
    ability: hasEffect ? weaponAbility(effectOf(effect, owner, USUAL_DC + Math.floor(owner.level / 2))) : null,
  };
}

/** The engine's view of an item; null for a skill or a trait, which belong to the creature. */
export function itemOf(rules: Rules, { id, type, system }: ItemSheet, owner: Owner): Item | null {
  switch (type) {
    case "weapon":
      return weaponOf(id, system, owner);
    case "armor": {
      const isShield = system.kind === "shield";
      const inUse = system.state === "held" || system.state === "worn";
      return {
        type: isShield ? "shield" : "armor",
        ...carried(id, system),
        state: inUse ? (isShield ? "held" : "worn") : system.state,
        grip: "offHand",
        traits: system.attached ? ["attached"] : [],
        ac: owner.acIsTyped ? 0 : system.ac[rules.base] + system.plus,
      };
    }
    case "gear":
      return { type, ...carried(id, system), grip: "offHand", traits: [], ac: 0 };
    case "potion":
      return {
        type,
        id,
        quantity: system.quantity,
        prepared: 0,
        ability: usedAbility(effectOf(system.effect, owner, USUAL_DC + 1), "one"),
      };
    case "spell": {
      const effect = effectOf(system.effect, owner, USUAL_DC + system.level + owner.casting[system.caster]);
      return {
        type,
        id,
        quantity: system.quantity,
        prepared: system.prepared,
        ability: usedAbility(effect, system.targets),
      };
    }
    case "skill":
    case "trait":
      return null;
  }
}
