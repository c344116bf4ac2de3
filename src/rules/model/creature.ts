import * as v from "valibot";
import { pluck } from "../../engine/records.ts";
import {
  Count,
  type Id,
  Ids,
  IdSchema,
  listOf,
  MomentSchema,
  PlaceSchema,
  Real,
  samePlace,
  Whole,
} from "../../engine/values.ts";
import { AffairsSchema, affairsBack } from "./affairs.ts";
import type { Condition } from "./condition.ts";
import type { Item } from "./item.ts";
import { field, type Profile, USUAL_PROFILE } from "./profile.ts";

/** How the last dying save found a character and how it left them, for the CON reroll. */
export const ConOfferFieldsSchema = v.object({
  /** The action that it was made in. */
  save: v.exactOptional(v.string()),
  hpBefore: Whole,
  added: Ids,
  hpAfter: Whole,
  conditionsAfter: Ids,
});
export interface ConOffer extends v.InferOutput<typeof ConOfferFieldsSchema> {
  removed: readonly Condition[];
}

const FallenLightSchema = v.object({
  /** Its item's, until that has been lit again. */
  id: IdSchema,
  item: IdSchema,
  /** Whoever dropped it, which names the map. */
  by: IdSchema,
  at: PlaceSchema,
  /** A torch that its owner has left for another, and the world's time at which it goes out. */
  abandoned: v.exactOptional(v.object({ radius: Real, until: v.pipe(v.number(), v.finite()) })),
});
export type FallenLight = Readonly<v.InferOutput<typeof FallenLightSchema>>;

export const MemoryFieldsSchema = v.object({
  /** The flames of whose last turn it has been warned. */
  guttering: v.exactOptional(Ids),
  fallenLights: v.exactOptional(listOf(FallenLightSchema)),
  /** Where each thing fell, in the combat in which it was dropped. */
  dropped: v.exactOptional(listOf(v.object({ item: IdSchema, combat: v.string(), at: PlaceSchema }))),
  opportunities: v.exactOptional(v.object({ at: MomentSchema, made: Count })),
  dyingSave: v.exactOptional(MomentSchema),
  /** The death that it was last raised from, which an Undo must bring back whatever its hit points. */
  raisedFrom: v.exactOptional(IdSchema),
  /** With no map, those who have met it in melee since its last turn, for its gaze or its aura. */
  near: v.exactOptional(Ids),
  /** How its latest routine has gone, for a hug. */
  blows: v.exactOptional(v.object({ item: IdSchema, target: IdSchema, round: Whole, made: Count, landed: Count })),
  /** Conditions that had ended by the time that their causes were undone; `fatal` if in a death that was lifted. */
  withdrawn: v.exactOptional(listOf(v.object({ id: IdSchema, name: v.string(), fatal: v.exactOptional(v.boolean()) }))),
});

/** What the rules must remember of a creature from one action to the next. */
export interface Memory extends v.InferOutput<typeof MemoryFieldsSchema> {
  conOffer?: ConOffer;
}

const NOTHING_REMEMBERED: Memory = {};

/** What an action can alter in a creature, beside its items and its conditions. */
export const STATE_FIELDS = {
  hp: { kind: "tally", signed: true, ...field(Whole, 20) },
  maxHp: { kind: "tally", ...field(Whole, 20) },
  /** What has been taken off its maximum for drained levels. */
  hpDrained: { kind: "tally", signed: true, ...field(v.optional(Whole, 0), 0) },
  /** The score. */
  con: { kind: "tally", ...field(Whole, 10) },
  xp: { kind: "tally", ...field(Whole, 0) },
  /** Null for a monster. */
  affairs: { kind: "value", ...field(v.optional(v.nullable(AffairsSchema), null), null), back: affairsBack },
  turningsUsed: { kind: "tally", ...field(Whole, 0) },
  spellsExpended: { kind: "tally", ...field(Count, 0) },
  /** Null when it is not on a map. */
  at: { kind: "value", ...field(v.nullable(PlaceSchema), null), isSame: samePlace },
  /** The foes that it engages, the first engaged first. */
  engaging: { kind: "value", ...field(Ids, []) },
  memory: { kind: "note", schema: MemoryFieldsSchema, usual: NOTHING_REMEMBERED },
  initiativeRoll: { kind: "value", ...field(v.nullable(Whole), null) },
  initiative: { kind: "value", ...field(v.nullable(Real), null) },
  /** Drawn by its side with the roll, to settle a tie that nothing else does. */
  initiativeLot: { kind: "value", ...field(v.optional(v.nullable(Whole), null), null) },
  /** The morale checks that it has passed in this combat. */
  moraleHeld: { kind: "value", ...field(v.optional(Count, 0), 0) },
} as const;

export type StateField = keyof typeof STATE_FIELDS;
type State = { -readonly [Name in StateField]: (typeof STATE_FIELDS)[Name]["usual"] };

/** A creature that the action in hand may change. Its lists are replaced, never edited. */
export interface MutableCreature extends State {
  readonly id: Id;
  /** Shared by every copy of it. */
  readonly profile: Profile;
  items: readonly Item[];
  conditions: readonly Condition[];
  /** An index of everyone else's `engaging`. */
  engagedBy: readonly Id[];
}
export type Creature = Readonly<MutableCreature>;

/** Its whole Hit Dice, and at least 1. */
export function levelOf({ hitDice }: Pick<Profile, "hitDice">): number {
  return Math.max(1, Math.floor(hitDice));
}

/** An ordinary person, for a caller to vary. */
export const COMMONER: Creature = {
  id: "commoner",
  profile: USUAL_PROFILE,
  ...pluck(STATE_FIELDS, "usual"),
  items: [],
  conditions: [],
  engagedBy: [],
};

/** The same as `{ ...from }`, which would make a forecast a quarter slower. A field left out does not compile. */
export function copyOf(from: Creature): MutableCreature {
  return {
    id: from.id,
    profile: from.profile,
    hp: from.hp,
    maxHp: from.maxHp,
    hpDrained: from.hpDrained,
    con: from.con,
    xp: from.xp,
    affairs: from.affairs,
    turningsUsed: from.turningsUsed,
    spellsExpended: from.spellsExpended,
    at: from.at,
    engaging: from.engaging,
    memory: from.memory,
    initiativeRoll: from.initiativeRoll,
    initiative: from.initiative,
    initiativeLot: from.initiativeLot,
    moraleHeld: from.moraleHeld,
    items: from.items,
    conditions: from.conditions,
    engagedBy: from.engagedBy,
  };
}
