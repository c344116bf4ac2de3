import * as v from "valibot";
import { Count, Ids, IdSchema, listOf, PlaceSchema, Size, Whole } from "../../engine/values.ts";
import { Seconds } from "../model/almanac.ts";
import type { Declarations } from "../model/declarations.ts";
import { ADJUSTABLE, AIMED, BLOW, CHECK_KINDS, FallenSchema, Flag, HANDLINGS } from "../model/intent.ts";
import { SAVE_NAMES } from "../model/saves.ts";

const by = IdSchema;
const target = IdSchema;
const item = IdSchema;
const modifier = v.exactOptional(Whole);

/** What can be asked whatever the house rules. */
export const BASE_INTENTS = {
  attack: {
    fields: {
      ...BLOW,
      target: v.nullable(IdSchema),
      thrown: Flag,
      touch: Flag,
      /** From behind, on a foe who is unaware. The table judges that. */
      backstab: Flag,
      /** In feet, when there is no map to measure it on. */
      range: v.exactOptional(Size),
      /** A roll typed in chat: its dice, and its bonus in place of the sheet's. */
      typed: v.exactOptional(v.strictObject({ die: v.picklist(["d20", "pair"]), bonus: Whole })),
    },
    /** `opportunity` makes it an attack of opportunity. */
    gmFields: { ...ADJUSTABLE, opportunity: Flag },
    askedBy: "owner",
    takesAction: true,
    awaitsApply: true,
    retargets: true,
  },
  damage: {
    fields: {
      targets: Ids,
      amount: Count,
      /** Makes it a physical attack, with the weapon if there is one. */
      by: v.exactOptional(IdSchema),
      /** Null is no blow at all, as from a spell or a trap. */
      weapon: v.exactOptional(v.nullable(IdSchema)),
    },
    gmFields: ADJUSTABLE,
    askedBy: "owner",
    retargets: true,
  },
  heal: { fields: { targets: Ids, amount: Count }, gmFields: ADJUSTABLE, askedBy: "owner", retargets: true },
  /** A correction of the number, which is neither a blow nor a cure. */
  setHp: { fields: { target, hp: Whole }, askedBy: "owner", secret: "numbers" },
  move: {
    /** With `from`, it is refused once the mover is no longer there. */
    fields: { by, from: v.exactOptional(PlaceSchema), to: v.nullable(PlaceSchema) },
    gmFields: ADJUSTABLE,
    askedBy: "owner",
    awaitsApply: true,
  },
  stand: { fields: { by }, askedBy: "owner" },
  beginSpell: {
    fields: { by, item: v.nullable(IdSchema), targets: Ids, ...AIMED },
    gmFields: ADJUSTABLE,
    askedBy: "owner",
    takesAction: true,
    awaitsApply: true,
    hasOwnDamage: true,
  },
  potion: {
    fields: { by, item, target, ability: AIMED.ability },
    gmFields: ADJUSTABLE,
    askedBy: "owner",
    takesAction: true,
    awaitsApply: true,
    retargets: true,
    hasOwnDamage: true,
  },
  turningRoll: { fields: { by }, askedBy: "owner" },
  firstAid: { fields: { by, target }, askedBy: "owner", takesAction: true },
  handle: { fields: { by, item, how: v.picklist(HANDLINGS) }, askedBy: "owner" },
  give: {
    fields: {
      by,
      target,
      item,
      /** Of a stack; by default all. */
      count: v.exactOptional(v.pipe(Count, v.minValue(1))),
      /** The receiver's stack of the same thing. */
      onto: v.exactOptional(IdSchema),
    },
    askedBy: "owner",
  },
  save: { fields: { by, save: v.picklist(SAVE_NAMES), modifier, dc: v.exactOptional(Whole) }, askedBy: "owner" },
  check: {
    fields: { by, kind: v.picklist(CHECK_KINDS), value: Whole, label: v.pipe(v.string(), v.maxLength(200)), modifier },
    askedBy: "owner",
  },
  reaction: { fields: { by }, askedBy: "owner" },
  rest: { fields: { by }, askedBy: "owner" },
  initiative: { fields: { who: Ids }, gmFields: { again: Flag }, askedBy: "owner" },
  surprise: { fields: { mode: v.picklist(["roll", "chosen", "everyone"]), who: Ids }, askedBy: "gm" },
  award: {
    fields: {
      who: Ids,
      xp: Count,
      /** With these, `who` and `xp` are worked out again from those of the party who live and the foes still beaten. */
      party: v.exactOptional(Ids),
      beaten: v.exactOptional(listOf(FallenSchema)),
    },
    askedBy: "gm",
    offerLasts: "whileItApplies",
  },
  /** They share one roll, unless `byKind` gives one to each kind among them. */
  morale: { fields: { who: Ids, byKind: Flag }, askedBy: "gm", secret: "always", offerLasts: "combat" },
  surrender: { fields: { who: Ids }, askedBy: "gm", secret: "always", offerLasts: "combat" },
  /** `combats` are those still going on. Whatever waited for a round of any other is over. */
  settle: { fields: { who: Ids, combats: v.exactOptional(Ids) }, askedBy: "gm" },
  startTurn: { fields: { by }, gmFields: ADJUSTABLE, askedBy: "gm" },
  endTurn: { fields: { by }, askedBy: "gm" },
  endRound: { fields: {}, gmFields: ADJUSTABLE, askedBy: "gm" },
  round: { fields: { who: Ids }, askedBy: "gm", offerLasts: "whileItApplies" },
  /** `until` is when the fight will have taken a turn. */
  endCombat: {
    fields: { who: Ids, fallen: v.exactOptional(listOf(FallenSchema)), until: v.exactOptional(Seconds) },
    askedBy: "gm",
  },
} as const satisfies Declarations["intents"];
