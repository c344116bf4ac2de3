import * as v from "valibot";
import { Count, IdSchema, listOf, Size, Whole } from "../../engine/values.ts";
import { type Ability, formulasOf } from "./ability.ts";
import { WEAPON_DAMAGE_TYPES } from "./defences.ts";
import { SIZES } from "./stature.ts";

export const ITEM_STATES = ["held", "worn", "stowed", "dropped", "broken"] as const;
export const GRIPS = ["primary", "offHand", "twoHanded"] as const;
export const WEAPON_KINDS = ["melee", "thrown", "missile", "natural"] as const;
export const WEAPON_TRAITS = [
  "trip",
  "attached",
  "reach",
  "noClose",
  "throwable",
  "silver",
  "touch",
  "charges",
  "tramples",
] as const;
export const HIGHEST_MULTIPLIER = 10;

const charged = {
  /** What its abilities spend, if it keeps such a count. */
  charges: v.exactOptional(Count),
  /** The charges that it has after a day's rest. */
  perDay: v.exactOptional(Count),
};

interface WithAbilities {
  readonly abilities: readonly Ability[];
}

const carried = {
  id: IdSchema,
  ...charged,
  state: v.picklist(ITEM_STATES),
  grip: v.picklist(GRIPS),
  traits: listOf(v.picklist(WEAPON_TRAITS)),
  plus: Whole,
  hardness: Count,
  hp: Count,
  /** Hit points lost to sundering. */
  wear: Count,
  size: v.picklist(SIZES),
  /** Null when nobody is counting. */
  quantity: v.nullable(Whole),
  /** Of a light: the world's time when it was lit, or null while it is out, and the seconds that it then had left. */
  litAt: v.exactOptional(v.nullable(v.pipe(v.number(), v.finite()))),
  burnLeft: v.exactOptional(v.nullable(v.pipe(v.number(), v.finite()))),
  /** The stock that a lantern is filled from. */
  fuel: v.exactOptional(IdSchema),
};

const RangeSchema = v.object({ short: Size, medium: Size, long: Size });
export type Range = v.InferOutput<typeof RangeSchema>;

export const WeaponSchema = v.object({
  type: v.literal("weapon"),
  ...carried,
  kind: v.picklist(WEAPON_KINDS),
  /** Blank for an attack that does no damage. */
  damage: v.string(),
  damageType: v.picklist(WEAPON_DAMAGE_TYPES),
  /** The lowest natural roll that threatens a critical. */
  threat: Count,
  multiplier: v.pipe(Count, v.maxValue(HIGHEST_MULTIPLIER)),
  /** A monster's final bonus, to which no ability, size or plus is added. */
  listedBonus: v.nullable(Whole),
  /** In feet. The d20 base takes the short range as its increment. */
  range: v.nullable(RangeSchema),
  ammunition: v.nullable(IdSchema),
  /** Weapons with the same routine strike together, each `blows` times. */
  routine: Count,
  blows: Count,
  /** A flask, which a throw uses up. */
  shatters: v.optional(v.boolean(), false),
  /** To fumbles. */
  plusLost: v.optional(Count, 0),
});
export interface Weapon extends Readonly<v.InferOutput<typeof WeaponSchema>>, WithAbilities {
  /** For one blow, by a spell on its wielder. */
  readonly countsAsMagic?: boolean;
}

export const GearSchema = v.object({ type: v.picklist(["armor", "shield", "gear"]), ...carried, ac: Whole });
export interface Gear extends Readonly<v.InferOutput<typeof GearSchema>>, WithAbilities {}

export const PowerSchema = v.object({
  type: v.picklist(["spell", "potion", "power"]),
  id: IdSchema,
  ...charged,
  /** Castings or doses left. */
  quantity: Whole,
  prepared: Count,
  /** Castings that it cannot use while its owner is drained. */
  withheld: v.exactOptional(Count),
});
export interface Power extends Readonly<v.InferOutput<typeof PowerSchema>>, WithAbilities {}

export type Carried = Weapon | Gear;
export type Item = Carried | Power;

export function isCarried(item: Item): item is Carried {
  return item.type !== "spell" && item.type !== "potion" && item.type !== "power";
}

/** Really in a hand, as a claw is not. */
export function isInHand(item: Item): item is Carried {
  return isCarried(item) && item.state === "held" && !(item.type === "weapon" && item.kind === "natural");
}

/** A thing that can change hands, as a spell or a claw cannot. */
export function isPortable(item: Item): boolean {
  return item.type !== "spell" && item.type !== "power" && !(item.type === "weapon" && item.kind === "natural");
}

export function isReady(item: Item): item is Weapon {
  return item.type === "weapon" && item.state === "held";
}

export function isRanged(weapon: Weapon): boolean {
  return weapon.kind === "thrown" || weapon.kind === "missile";
}

const ITEM_FIELDS = ["plus", "plusLost", "wear", "quantity", "charges", "state", "grip", "litAt", "burnLeft"] as const;
const UNGRIPPED = ITEM_FIELDS.filter((field) => field !== "grip");
export type ItemField = (typeof ITEM_FIELDS)[number];

/** What an action can alter in an item. Only a weapon stores its grip. */
export function itemFields({ type }: Item): readonly ItemField[] {
  return type === "weapon" ? ITEM_FIELDS : UNGRIPPED;
}

/** A weapon's damage, and whatever its abilities roll. */
export function formulasIn(item: Item): string[] {
  return [...(item.type === "weapon" ? [item.damage] : []), ...item.abilities.flatMap(formulasOf)];
}
