import type * as v from "valibot";
import { CLASS_NAMES } from "../base/classes.ts";
import { COINS } from "../model/coins.ts";
import { HARMED_BY } from "../model/defences.ts";
import { CRITICAL_STYLES, DAMAGE_STYLES, RANKS } from "../model/profile.ts";
import { SAVE_NAMES } from "../model/saves.ts";
import { SIZES } from "../model/stature.ts";
import { ABILITY_SCORES } from "../model/stature.ts";
import { amount, choice, count, each, flag, group, optionalAmount, optionalWhole, text, whole } from "./fields.ts";

export const SPELL_LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;

/** What a sheet has until somebody types or rolls its hit points. */
export const FIRST_HIT_POINTS = 4;

/** Numbers typed over the derived ones. A blank is derived. */
const typed = {
  ...each(["attackBonus", "touchAc", "cmb", "initiative", "turningLevel", "turningsPerDay"], optionalWhole()),
  saves: group(each(SAVE_NAMES, optionalWhole())),
};

const creature = {
  /** Hit points may go below 0. */
  hp: group({ value: whole(FIRST_HIT_POINTS), max: count(FIRST_HIT_POINTS) }),
  abilities: group(each(ABILITY_SCORES, count(10))),
  size: choice(SIZES, "medium"),
  legs: count(2),
  humanoid: flag(true),
  undead: flag(),
  reach: amount(5),
  opportunities: count(1),
  turnResistance: whole(),
  turningsUsed: count(),
  /** A rebuking cleric. */
  rebukes: flag(),
  defences: group({
    harmedBy: choice(HARMED_BY, "anything"),
    leastPlus: count(1),
    /** These four hold words from `DEFENCE_LISTS`, with commas between. Any other word is kept, and shown. */
    harmedAlsoBy: text(),
    immunities: text(),
    halves: text(),
    reductionBypass: text(),
    reduction: count(),
  }),
  damageStyle: choice(DAMAGE_STYLES, "world"),
  criticalStyle: choice(CRITICAL_STYLES, "world"),
  notes: text(),
};

/** Players' cards and tracker call a monster whose name is hidden by its alias. */
const SECRECY = { hideName: flag(), alias: text() };

export const ACTOR_SHEETS = {
  character: group({
    ...creature,
    class: choice(CLASS_NAMES, "fighter"),
    /** The class as the player calls it, for one that is typed in. */
    title: text(),
    alignment: text(),
    level: count(1),
    xp: whole(),
    /** Feet a round, unburdened. Blank for the base game's own. */
    speed: optionalAmount(),
    coins: group(each(COINS, count())),
    /** In gold pieces; 0 until it has been given. */
    startingGold: count(),
    /** A retainer's terms. Anyone else has no employer. */
    service: group({
      /** An actor's UUID. */
      employer: text(),
      /** Gold pieces for each adventure. */
      wage: amount(),
      /** Of treasure and XP, where a player's character has 1. */
      share: amount(0.5),
      loyalty: count(7),
      /** Wages owed, in copper pieces. */
      arrears: count(),
    }),
    /** What it takes from its hiring rolls, for the offers that have given offence. */
    illWill: count(),
    typed: group({
      ...typed,
      ...each(["ac", "hitDie", "nextLevel", "speed", "load"], optionalWhole()),
      modifiers: group(each(ABILITY_SCORES, optionalWhole())),
      slots: group(each(SPELL_LEVELS, optionalWhole())),
    }),
  }),
  monster: group({
    ...creature,
    rank: choice(RANKS, "minor"),
    /** Feet a round. */
    speed: amount(30),
    /** As printed: "4+1", "1/2", "3**", "5d10+15". */
    hitDice: text("1"),
    /** Each token placed rolls its own hit points. */
    rollsHp: flag(true),
    /** Ascending, all included. */
    ac: whole(10),
    /** The part of it that is DEX. */
    dexToAc: whole(),
    morale: optionalWhole(),
    engagementLimit: count(1),
    ...SECRECY,
    alignment: text(),
    movement: text(),
    appearing: text(),
    treasure: text(),
    /** The stat block that it was read from. */
    source: text(),
    typed: group({ ...typed, xp: optionalWhole() }),
  }),
};

export type ActorType = keyof typeof ACTOR_SHEETS;
export type ActorData<Type extends ActorType> = v.InferOutput<(typeof ACTOR_SHEETS)[Type]>;
export type CharacterData = ActorData<"character">;
export type MonsterData = ActorData<"monster">;

export type ActorSheet = { [Type in ActorType]: { readonly type: Type; readonly system: ActorData<Type> } }[ActorType];
