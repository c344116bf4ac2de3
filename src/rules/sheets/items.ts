import type * as v from "valibot";
import { CLASS_NAMES } from "../base/classes.ts";
import { CONDITION_NAMES } from "../game/rulebook.ts";
import { AFFECTED, TARGET_CHOICES } from "../model/ability.ts";
import { WEAPON_DAMAGE_TYPES } from "../model/defences.ts";
import { CHECK_KINDS } from "../model/intent.ts";
import { GRIPS, ITEM_STATES, WEAPON_KINDS, WEAPON_TRAITS } from "../model/item.ts";
import { TRAITS } from "../model/profile.ts";
import { SAVE_NAMES } from "../model/saves.ts";
import { ABILITY_SCORES, SIZES } from "../model/stature.ts";
import { BUILDS } from "../packets/maneuvers/sunder.ts";
import {
  amount,
  choice,
  count,
  each,
  flag,
  group,
  optionalMoment,
  optionalWhole,
  records,
  text,
  whole,
} from "./fields.ts";

export const BUILD_NAMES = Object.keys(BUILDS) as (keyof typeof BUILDS)[];
export const ARMOR_KINDS = ["light", "heavy", "shield"] as const;
export const EXPLORING_USES = ["listen", "search", "roomTraps", "treasureTraps", "forceDoor"] as const;
export const SKILL_USES = ["", "pickPockets", "heal", "ride", ...EXPLORING_USES] as const;
export const SKILL_FIELDS = { kind: choice(CHECK_KINDS, "percent"), use: choice(SKILL_USES, "") };
export const CASTERS = ["magicUser", "cleric"] as const;
/** Only a class that may wear any has a shield. */
export const CLASS_ARMOUR = ["any", "light", "none"] as const;
export const CLASS_WEAPONS = ["any", "notLarge", "blunt", "dagger"] as const;
export const PRIME_NEEDS = ["both", "either"] as const;

/** Release 1's form of an ability. Unless it is blank, it comes before the item's `abilities`. */
const effect = group({
  damage: text(),
  damageType: text(),
  healing: text(),
  condition: choice(["", ...CONDITION_NAMES], ""),
  rounds: text(),
  label: text(),
  modifiers: group(each(["attack", "damage", "ac", "saves"], whole())),
  /** Conditions that it ends, as a list of their names. */
  ends: text(),
  save: choice(["", ...SAVE_NAMES], ""),
  saveModifier: whole(),
  /** Blank for the d20 base's usual DC. */
  dc: optionalWhole(),
  onSave: choice(["none", "half"], "none"),
  affects: choice(AFFECTED, "anyone"),
  maxHitDice: optionalWhole(),
  /** The most that `@level` can be. */
  maxLevel: optionalWhole(),
});
export type EffectData = v.InferOutput<typeof effect>;

const described = { description: text() };

/** As docs/abilities.md describes them. */
const able = { abilities: records() };

/** Blank if it keeps no count. A day's rest sets `charges` to `perDay`. */
const charged = { charges: optionalWhole(), perDay: optionalWhole() };

/** Weight is in pounds and cost in gold pieces, each. */
const goods = {
  ...described,
  ...able,
  quantity: count(1),
  weight: amount(),
  cost: amount(),
  /** Set while it is unidentified, and its name is only what it looks like. */
  trueName: text(),
  /** Its own picture, while a plain one stands in for that. */
  trueImg: text(),
};

const carried = {
  ...goods,
  ...charged,
  state: choice(ITEM_STATES, "stowed"),
  plus: whole(),
  size: choice(SIZES, "small"),
  wear: count(),
  /** Typed over what the build gives. */
  hardness: optionalWhole(),
  hp: optionalWhole(),
  /** Of a light: when it was lit, blank while it is out, and the seconds that it then had left. */
  litAt: optionalMoment(),
  burnLeft: whole(),
};

export const ITEM_SHEETS = {
  weapon: group({
    ...carried,
    state: choice(ITEM_STATES, "held"),
    build: choice(BUILD_NAMES, "oneHandedBlade"),
    kind: choice(WEAPON_KINDS, "melee"),
    grip: choice(GRIPS, "primary"),
    damage: text("1d6"),
    damageType: choice(WEAPON_DAMAGE_TYPES, "cutting"),
    critical: text("x2"),
    traits: group(each(WEAPON_TRAITS, flag())),
    range: group({ short: amount(), medium: amount(), long: amount() }),
    /** Matched against the `ammunition` of the owner's gear, such as "arrows". */
    ammunition: text(),
    /** Its bonus and damage are final. With a blank bonus, it is the owner's attack bonus. */
    asListed: flag(),
    bonus: optionalWhole(),
    routine: count(1),
    blows: count(1),
    /** To fumbles. With all of its plus lost, it has no extra dice and no effect. */
    plusLost: count(),
    /** What else a hit does, for the card to tell the GM. */
    reminder: text(),
    effect,
  }),
  armor: group({
    ...carried,
    state: choice(ITEM_STATES, "worn"),
    build: choice(BUILD_NAMES, "heavyWoodenShield"),
    kind: choice(ARMOR_KINDS, "light"),
    /** What it adds to an ascending AC in each base game. */
    ac: group({ classic: whole(2), d20: whole(2) }),
    /** A strapped shield. */
    attached: flag(),
  }),
  gear: group({
    ...carried,
    build: choice(BUILD_NAMES, "fragile"),
    ammunition: text(),
    /** A gem or a piece of jewellery, which sells at its full cost. */
    valuable: flag(),
  }),
  potion: group({ ...goods, effect }),
  spell: group({
    ...described,
    ...able,
    level: count(1),
    caster: choice(CASTERS, "magicUser"),
    prepared: count(1),
    /** Castings left. */
    quantity: count(1),
    range: text(),
    targets: choice(TARGET_CHOICES, "one"),
    effect,
  }),
  /** A monster's breath or gaze, or a trap. */
  power: group({ ...described, ...able, ...charged }),
  skill: group({ ...described, ...SKILL_FIELDS, value: whole() }),
  trait: group({ ...described, trait: choice(["", ...TRAITS], "") }),
  class: group({
    ...described,
    ...able,
    ...charged,
    /** The class whose figures serve where its table has none. */
    basis: choice(CLASS_NAMES, "fighter"),
    /** One for each base game, as `class-table.ts` reads them. */
    tables: group(each(["classic", "d20"], group({ skills: records(), levels: records() }))),
    /** Blank for the last of its table. */
    topLevel: optionalWhole(),
    /** Of two prime requisites, a bonus `needs` a good score in both, or in either. */
    prime: group({
      ...each(["first", "second"], choice(["", ...ABILITY_SCORES], "")),
      needs: choice(PRIME_NEEDS, "both"),
    }),
    least: group(each(ABILITY_SCORES, count())),
    /** What a character becomes on taking the class. */
    size: choice(SIZES, "medium"),
    caster: choice(["", ...CASTERS], ""),
    castsBy: choice(ABILITY_SCORES, "int"),
    backstab: flag(),
    /** What a kit is chosen by. Nothing stops a character from using others. */
    armour: choice(CLASS_ARMOUR, "any"),
    weapons: choice(CLASS_WEAPONS, "any"),
  }),
};

export type ItemType = keyof typeof ITEM_SHEETS;
export type ItemData<Type extends ItemType> = v.InferOutput<(typeof ITEM_SHEETS)[Type]>;
export type ClassData = ItemData<"class">;

/** An item as stored, with what the rules need to know of it. */
export type ItemSheet = {
  [Type in ItemType]: { readonly id: string; readonly type: Type; readonly system: ItemData<Type> };
}[ItemType];
