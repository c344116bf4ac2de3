import * as v from "valibot";
import { Count, Ids, IdSchema, listOf, MomentSchema, PlaceSchema, Real, Size, Whole } from "../../engine/values.ts";
import { type ConditionName, ConditionSchema } from "./condition.ts";
import { ItemSchema, SIZES } from "./item.ts";

export const RANKS = ["pc", "major", "minor"] as const;
export const HARMED_BY = ["anything", "silver", "magic"] as const;
export const DAMAGE_STYLES = ["world", "rolled", "fixed"] as const;
export const CRITICAL_STYLES = ["world", "standard"] as const;
export const TRAITS = [
  "strongOffHand",
  "improvedUnarmedStrike",
  "improvedBullRush",
  "improvedDisarm",
  "improvedGrapple",
  "improvedOverrun",
  "improvedSunder",
  "improvedTrip",
  "stability",
  "untrippable",
  "mountedCombat",
  "immuneToCriticals",
  "construct",
  "ooze",
  "plant",
  "elemental",
] as const;
export type Trait = (typeof TRAITS)[number];

/** Five classic targets and three d20 bonuses. */
const SavesSchema = v.object({
  death: Whole,
  wands: Whole,
  paralysis: Whole,
  breath: Whole,
  spells: Whole,
  fortitude: Whole,
  reflex: Whole,
  will: Whole,
});
export type Saves = v.InferOutput<typeof SavesSchema>;

/** What the rules must remember of a creature from one action to the next. */
export const MemorySchema = v.object({
  opportunities: v.exactOptional(v.object({ at: MomentSchema, made: Count })),
  dyingSave: v.exactOptional(MomentSchema),
  /** How the last dying save found the character and how it left them, for the CON reroll. */
  conOffer: v.exactOptional(
    v.object({ hpBefore: Whole, removed: listOf(ConditionSchema), added: Ids, hpAfter: Whole, conditionsAfter: Ids }),
  ),
});
export type Memory = v.InferOutput<typeof MemorySchema>;

export const CreatureSchema = v.object({
  id: IdSchema,
  rank: v.picklist(RANKS),
  side: v.string(),
  hp: Whole,
  maxHp: Whole,
  /** Ascending, DEX included, before the armour and shield among its items. */
  ac: Whole,
  touchAc: Whole,
  /** The part of both that it loses with its DEX bonus. */
  dexToAc: Whole,
  attackBonus: Whole,
  /** The CMB, when it is typed. */
  cmb: v.nullable(Whole),
  /** STR, DEX and CHA are modifiers; CON is the score. */
  str: Whole,
  dex: Whole,
  cha: Whole,
  con: Whole,
  /** How many of its Hit Dice take the CON modifier. */
  conDice: Count,
  saves: SavesSchema,
  size: v.picklist(SIZES),
  legs: Count,
  humanoid: v.boolean(),
  undead: v.boolean(),
  hitDice: Size,
  turnResistance: Real,
  turningLevel: Size,
  turningsPerDay: v.nullable(Count),
  turningsUsed: Whole,
  speed: Size,
  reach: Size,
  engagementLimit: Count,
  opportunitiesPerRound: Count,
  ride: Whole,
  healSkill: Whole,
  morale: v.nullable(Whole),
  /** The morale checks that it has passed in this combat. */
  moraleHeld: v.optional(Count, 0),
  xp: Whole,
  xpValue: Count,
  traits: listOf(v.picklist(TRAITS)),
  harmedBy: v.picklist(HARMED_BY),
  /** Damage types, or conditions, in lower case. */
  immunities: listOf(v.string()),
  halves: listOf(v.string()),
  reduction: Count,
  /** What gets past its damage reduction: "silver", "magic" or a damage type. */
  reductionBypass: v.string(),
  damageStyle: v.picklist(DAMAGE_STYLES),
  criticalStyle: v.picklist(CRITICAL_STYLES),
  initiativeBonus: Whole,
  initiativeRoll: v.nullable(Whole),
  initiative: v.nullable(Real),
  /** Drawn by its side with the roll, to settle a tie that nothing else does. */
  initiativeLot: v.optional(v.nullable(Whole), null),
  spellsExpended: Count,
  items: listOf(ItemSchema),
  conditions: listOf(ConditionSchema),
  memory: MemorySchema,
  /** Null when it is not on a map. */
  at: v.nullable(PlaceSchema),
  /** In grid spaces. */
  width: Size,
  height: Size,
  /** The foes that it engages, the first engaged first. */
  engaging: Ids,
  /** An index of everyone else's `engaging`. */
  engagedBy: Ids,
});

/** A creature that the action in hand may change. Its lists are replaced, never edited. */
export type MutableCreature = v.InferOutput<typeof CreatureSchema>;
export type Creature = Readonly<MutableCreature>;

export function has(creature: Creature, name: ConditionName): boolean {
  for (const condition of creature.conditions) if (condition.name === name) return true;
  return false;
}

/** Its whole Hit Dice, and at least 1. */
export function levelOf({ hitDice }: Creature): number {
  return Math.max(1, Math.floor(hitDice));
}

/** An ordinary person, for a caller to vary. */
export const COMMONER: Creature = {
  id: "commoner",
  rank: "major",
  side: "",
  hp: 20,
  maxHp: 20,
  ac: 10,
  touchAc: 10,
  dexToAc: 0,
  attackBonus: 0,
  cmb: null,
  str: 0,
  dex: 0,
  cha: 0,
  con: 10,
  conDice: 0,
  saves: { death: 15, wands: 15, paralysis: 15, breath: 15, spells: 15, fortitude: 0, reflex: 0, will: 0 },
  size: "medium",
  legs: 2,
  humanoid: true,
  undead: false,
  hitDice: 1,
  turnResistance: 0,
  turningLevel: 0,
  turningsPerDay: null,
  turningsUsed: 0,
  speed: 30,
  reach: 5,
  engagementLimit: 1,
  opportunitiesPerRound: 1,
  ride: 0,
  healSkill: 0,
  morale: null,
  moraleHeld: 0,
  xp: 0,
  xpValue: 0,
  traits: [],
  harmedBy: "anything",
  immunities: [],
  halves: [],
  reduction: 0,
  reductionBypass: "",
  damageStyle: "world",
  criticalStyle: "world",
  initiativeBonus: 0,
  initiativeRoll: null,
  initiative: null,
  initiativeLot: null,
  spellsExpended: 0,
  items: [],
  conditions: [],
  memory: {},
  at: null,
  width: 1,
  height: 1,
  engaging: [],
  engagedBy: [],
};
