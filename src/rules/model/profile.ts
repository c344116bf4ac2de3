import * as v from "valibot";
import { pluck } from "../../engine/records.ts";
import { Count, listOf, Real, Size, Whole } from "../../engine/values.ts";
import { KINDS, ReflexSchema } from "./ability.ts";
import { HARMED_BY } from "./defences.ts";
import { GrantsSchema, RegenerationSchema } from "./grants.ts";
import { SavesSchema } from "./saves.ts";
import { ABILITY_SCORES, SIZES } from "./stature.ts";

export const RANKS = ["pc", "major", "minor"] as const;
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
  "backstab",
  "stability",
  "untrippable",
  "mountedCombat",
  "immuneToCriticals",
  "construct",
  "elemental",
  ...KINDS,
] as const;
export type Trait = (typeof TRAITS)[number];

export interface CreatureField<Schema extends v.GenericSchema> {
  readonly schema: Schema;
  /** An ordinary person's. */
  readonly usual: v.InferOutput<Schema>;
}

export function field<Schema extends v.GenericSchema>(
  schema: Schema,
  usual: NoInfer<v.InferOutput<Schema>>,
): CreatureField<Schema> {
  return { schema, usual };
}

/** One that a record written by an earlier release does not have. */
function optionalField<Value>(
  schema: v.GenericSchema<unknown, Value>,
  usual: NoInfer<Value>,
): CreatureField<v.GenericSchema<unknown, Value>> {
  return { schema: v.optional(schema, () => usual), usual };
}

/** What a creature is, as its sheet and its token say. No action changes any of it. */
export const PROFILE_FIELDS = {
  rank: field(v.picklist(RANKS), "major"),
  /** The record is only what a party holds. */
  isParty: optionalField(v.boolean(), false),
  side: field(v.string(), ""),
  /** Ascending, DEX included, before the armour and shield among its items. */
  ac: field(Whole, 10),
  touchAc: field(Whole, 10),
  /** The part of both that it loses with its DEX bonus. */
  dexToAc: field(Whole, 0),
  attackBonus: field(Whole, 0),
  /** The CMB, when it is typed. */
  cmb: field(v.nullable(Whole), null),
  /** STR, DEX and CHA are modifiers. */
  str: field(Whole, 0),
  dex: field(Whole, 0),
  cha: field(Whole, 0),
  /** How many of its Hit Dice take the CON modifier. */
  conDice: field(Count, 0),
  saves: field(SavesSchema, {
    death: 15,
    wands: 15,
    paralysis: 15,
    breath: 15,
    spells: 15,
    fortitude: 0,
    reflex: 0,
    will: 0,
  }),
  size: field(v.picklist(SIZES), "medium"),
  legs: field(Count, 2),
  humanoid: field(v.boolean(), true),
  undead: field(v.boolean(), false),
  hitDice: field(Size, 1),
  turnResistance: field(Real, 0),
  turningLevel: field(Size, 0),
  turningsPerDay: field(v.nullable(Count), null),
  speed: field(Size, 30),
  reach: field(Size, 5),
  engagementLimit: field(Count, 1),
  opportunitiesPerRound: field(Count, 1),
  ride: field(Whole, 0),
  healSkill: field(Whole, 0),
  morale: field(v.nullable(Whole), null),
  xpValue: field(Count, 0),
  traits: field(listOf(v.picklist(TRAITS)), []),
  harmedBy: field(v.picklist(HARMED_BY), "anything"),
  /** Of a weapon, where only magic harms it. */
  leastPlus: optionalField(Count, 1),
  /** Damage types that harm it whatever weapon brings them. */
  harmedAlsoBy: optionalField(listOf(v.string()), []),
  /** Damage types, natures or conditions, in lower case. */
  immunities: field(listOf(v.string()), []),
  halves: field(listOf(v.string()), []),
  reduction: field(Count, 0),
  /** What gets past its damage reduction: "silver", "magic" or a damage type. */
  reductionBypass: field(v.string(), ""),
  /** From its powers, and what it wears and holds. */
  grants: optionalField(v.nullable(GrantsSchema), null),
  regeneration: optionalField(v.nullable(RegenerationSchema), null),
  reflexes: optionalField(listOf(ReflexSchema), []),
  /** Those that are not 10, before any points that it has lost. */
  scores: optionalField(v.record(v.picklist(ABILITY_SCORES), Count), {}),
  /** How many drained levels are already in its numbers. */
  levelsDrained: optionalField(Count, 0),
  damageStyle: field(v.picklist(DAMAGE_STYLES), "world"),
  criticalStyle: field(v.picklist(CRITICAL_STYLES), "world"),
  initiativeBonus: field(Whole, 0),
  /** In grid spaces. */
  width: field(Size, 1),
  height: field(Size, 1),
};

export type Profile = { readonly [Name in keyof typeof PROFILE_FIELDS]: (typeof PROFILE_FIELDS)[Name]["usual"] };

export const USUAL_PROFILE: Profile = pluck(PROFILE_FIELDS, "usual");
