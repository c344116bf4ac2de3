import { abilityAt, atLevel } from "../abilities/at-level.ts";
import { USUAL_DC } from "../abilities/use.ts";
import { flameOf } from "../mechanics/flames.ts";
import type { Ability } from "../model/ability.ts";
import type { Rules } from "../model/declared.ts";
import { type Carried, type Item, type Weapon, WEAPON_TRAITS } from "../model/item.ts";
import { readCritical } from "../packets/criticals.ts";
import { toughness } from "../packets/maneuvers/sunder.ts";
import { abilitiesOf } from "./abilities-of.ts";
import { wordsOf } from "./fields.ts";
import type { ItemData, ItemSheet } from "./items.ts";

/** What an item needs to know of whoever has it. */
export interface Owner {
  readonly level: number;
  readonly attackBonus: number;
  /** To drained levels, which come off a listed bonus too. */
  readonly attackLost: number;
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
  attackLost: 0,
  casting: { cleric: 0, magicUser: 0 },
  acIsTyped: false,
  items: [],
};

/** A save that names no DC has the usual one, and as much more as its source is mighty. */
function abilitiesFor(sheet: ItemSheet, { level, casting }: Owner): Ability[] {
  const { type, system } = sheet;
  const might =
    type === "spell" ? system.level + casting[system.caster] : type === "potion" ? 1 : Math.floor(level / 2);
  return abilitiesOf(sheet).map((ability) => abilityAt(ability, level, USUAL_DC + might));
}

function chargesOf({
  charges,
  perDay,
}: Pick<ItemData<"power">, "charges" | "perDay">): Pick<Item, "charges" | "perDay"> {
  const left = charges ?? perDay;
  return {
    ...(left !== null && { charges: Math.max(0, left) }),
    ...(perDay !== null && { perDay: Math.max(0, perDay) }),
  };
}

type Common = Pick<
  Carried,
  "id" | "state" | "plus" | "hardness" | "hp" | "wear" | "size" | "quantity" | "charges" | "perDay"
>;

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
    ...chargesOf(data),
    hardness: Math.max(0, data.hardness ?? built.hardness),
    hp: Math.max(0, data.hp ?? built.hp),
  };
}

function stockOf(words: string, { items }: Owner): string | null {
  const [kind] = wordsOf(words);
  if (!kind) return null;
  const stocks = items.filter((item) => item.type === "gear" && wordsOf(item.system.ammunition).includes(kind));
  // With none in stock the kind itself stands in, and the shot is refused for want of it.
  return stocks.find(({ system }) => "quantity" in system && system.quantity > 0)?.id ?? kind.slice(0, 100);
}

/** Only a light, or what was one, has these. */
function burning(
  { litAt, burnLeft }: ItemData<"weapon" | "armor" | "gear">,
  abilities: readonly Ability[],
  owner: Owner,
): Pick<Carried, "litAt" | "burnLeft" | "fuel"> {
  const flame = flameOf({ abilities });
  if (!flame && litAt === null) return {};
  const fuel = stockOf(flame?.fuel ?? "", owner);
  return { litAt, burnLeft, ...(fuel !== null && { fuel }) };
}

/** A fragile thing that is thrown breaks where it lands. */
export function isFlask({ kind, build }: ItemData<"weapon">): boolean {
  return kind === "thrown" && build === "fragile";
}

function weaponOf(id: string, data: ItemData<"weapon">, owner: Owner): Omit<Weapon, "abilities"> {
  const { kind, grip, damageType, routine, blows, plusLost } = data;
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
    listedBonus: data.asListed ? (data.bonus === null ? owner.attackBonus : data.bonus - owner.attackLost) : null,
    range: data.range.short ? data.range : null,
    ammunition: data.asListed ? null : stockOf(data.ammunition, owner),
    quantity: data.asListed && !isFlask(data) ? null : data.quantity,
  };
}

/** The engine's view of an item; null for a skill or a trait, which belong to the creature. A class is a power, if it has abilities. */
export function itemOf(rules: Rules, sheet: ItemSheet, owner: Owner): Item | null {
  const { id, type, system } = sheet;
  const abilities = abilitiesFor(sheet, owner);
  switch (type) {
    case "weapon":
      return { ...weaponOf(id, system, owner), ...burning(system, abilities, owner), abilities };
    case "armor": {
      const isShield = system.kind === "shield";
      const inUse = system.state === "held" || system.state === "worn";
      return {
        type: isShield ? "shield" : "armor",
        ...carried(id, system),
        ...burning(system, abilities, owner),
        state: inUse ? (isShield ? "held" : "worn") : system.state,
        grip: "offHand",
        traits: system.attached ? ["attached"] : [],
        ac: owner.acIsTyped ? 0 : system.ac[rules.base] + system.plus,
        abilities,
      };
    }
    case "gear":
      return {
        type,
        ...carried(id, system),
        ...burning(system, abilities, owner),
        grip: "offHand",
        traits: [],
        ac: 0,
        abilities,
      };
    case "potion":
      return { type, id, quantity: system.quantity, prepared: 0, abilities };
    case "spell":
      return { type, id, quantity: system.quantity, prepared: system.prepared, abilities };
    case "class":
      return abilities.length ? { type: "power", id, quantity: 1, prepared: 0, ...chargesOf(system), abilities } : null;
    case "power":
      return { type, id, quantity: 1, prepared: 0, ...chargesOf(system), abilities };
    case "skill":
    case "trait":
      return null;
  }
}
