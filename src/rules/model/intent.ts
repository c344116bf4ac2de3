import * as v from "valibot";
import { Count, Ids, IdSchema, listOf, PlaceSchema, Real, Size, Whole } from "../../engine/values.ts";
import { SAVE_NAMES } from "./item.ts";

export const MANEUVERS = ["bullRush", "disarm", "grapple", "overrun", "sunder", "trip", "cling"] as const;
export const GRAPPLE_CHECKS = ["escape", "pin", "drag"] as const;
export const TURNING_MODES = ["turn", "rebuke", "bolster", "sustain"] as const;
export const HANDLINGS = ["pickUp", "draw", "hold", "stow", "drop", "repair", "restorePlus"] as const;
export const CHECK_KINDS = ["ability", "percent", "inSix", "d20"] as const;

const flag = v.exactOptional(v.boolean());

/** The GM's say on a blow's damage: a factor, or a number in its place. */
export const AdjustmentSchema = v.union([v.strictObject({ scale: Size }), v.strictObject({ total: Count })]);
export type Adjustment = v.InferOutput<typeof AdjustmentSchema>;
const adjust = v.exactOptional(AdjustmentSchema);

/** A beaten creature, as much of it as the spoils need once it has been taken out of the fight. */
export const FallenSchema = v.strictObject({ id: IdSchema, side: v.string(), xpValue: Count });
export type Fallen = v.InferOutput<typeof FallenSchema>;

/** The GM lets the action past any block. */
const common = { override: flag };
const by = { ...common, by: IdSchema };

const melee = {
  ...by,
  /** Null is unarmed. */
  weapon: v.nullable(IdSchema),
  modifier: v.exactOptional(Whole),
  charge: flag,
  flanking: flag,
  /** 1 for the attack at −5, 2 for −10. */
  iteration: v.exactOptional(Count),
  /** The target's item that is aimed at. */
  item: v.exactOptional(IdSchema),
  adjust,
};

export const IntentSchema = v.variant("do", [
  v.strictObject({
    do: v.literal("attack"),
    ...melee,
    target: v.nullable(IdSchema),
    thrown: flag,
    touch: flag,
    /** An attack of opportunity that the GM called for. */
    opportunity: flag,
    /** In feet, when there is no map to measure it on. */
    range: v.exactOptional(Size),
    /** A roll typed in chat: its dice, and its bonus in place of the sheet's. */
    typed: v.exactOptional(v.strictObject({ die: v.picklist(["d20", "pair"]), bonus: Whole })),
  }),
  v.strictObject({
    do: v.literal("maneuver"),
    ...melee,
    target: IdSchema,
    maneuver: v.picklist([...MANEUVERS, ...GRAPPLE_CHECKS]),
    dcModifier: v.exactOptional(Whole),
    /** Where a grapple is dragged; by default away from the one held. */
    toward: v.exactOptional(v.strictObject({ x: Real, y: Real })),
  }),
  v.strictObject({ do: v.literal("snatch"), ...by, target: IdSchema, item: IdSchema, skill: Whole }),
  v.strictObject({
    do: v.literal("damage"),
    ...common,
    targets: Ids,
    amount: Count,
    /** Makes it a physical attack, with the weapon if there is one. */
    by: v.exactOptional(IdSchema),
    /** Null is no blow at all, as from a spell or a trap. */
    weapon: v.exactOptional(v.nullable(IdSchema)),
    adjust,
  }),
  v.strictObject({ do: v.literal("heal"), ...common, targets: Ids, amount: Count, adjust }),
  v.strictObject({ do: v.literal("tableRow"), ...common, target: IdSchema, total: v.nullable(Count), adjust }),
  v.strictObject({ do: v.literal("move"), ...by, to: v.nullable(PlaceSchema), adjust }),
  v.strictObject({ do: v.literal("follow"), ...by, from: PlaceSchema, to: PlaceSchema }),
  v.strictObject({ do: v.literal("release"), ...by, target: IdSchema }),
  v.strictObject({ do: v.literal("beginSpell"), ...by, item: v.nullable(IdSchema), targets: Ids, adjust }),
  v.strictObject({ do: v.literal("potion"), ...by, item: IdSchema, target: IdSchema, adjust }),
  v.strictObject({
    do: v.literal("turnUndead"),
    ...by,
    mode: v.picklist(TURNING_MODES),
    /** The direction faced. */
    toward: v.exactOptional(v.strictObject({ x: Real, y: Real })),
    /** With no map, the undead that the GM ticks. */
    targets: v.exactOptional(Ids),
  }),
  v.strictObject({ do: v.literal("firstAid"), ...by, target: IdSchema }),
  v.strictObject({ do: v.literal("handle"), ...by, item: IdSchema, how: v.picklist(HANDLINGS) }),
  v.strictObject({
    do: v.literal("give"),
    ...by,
    target: IdSchema,
    item: IdSchema,
    /** Of a stack; by default all. */
    count: v.exactOptional(v.pipe(Count, v.minValue(1))),
    /** The receiver's stack of the same thing. */
    onto: v.exactOptional(IdSchema),
  }),
  v.strictObject({ do: v.literal("fumble"), ...by, item: IdSchema, mishap: v.picklist(["drop", "break", "miss"]) }),
  v.strictObject({
    do: v.literal("save"),
    ...by,
    save: v.picklist(SAVE_NAMES),
    modifier: v.exactOptional(Whole),
    dc: v.exactOptional(Whole),
  }),
  v.strictObject({
    do: v.literal("check"),
    ...by,
    kind: v.picklist(CHECK_KINDS),
    value: Whole,
    label: v.pipe(v.string(), v.maxLength(200)),
    modifier: v.exactOptional(Whole),
  }),
  v.strictObject({
    do: v.picklist(["spendCon", "stand", "letGo", "rest", "reaction", "turningRoll", "endTurn"]),
    ...by,
  }),
  v.strictObject({ do: v.literal("initiative"), ...common, who: Ids, again: flag }),
  v.strictObject({ do: v.literal("surprise"), ...common, mode: v.picklist(["roll", "chosen", "everyone"]), who: Ids }),
  v.strictObject({ do: v.literal("award"), ...common, who: Ids, xp: Count }),
  v.strictObject({ do: v.picklist(["morale", "surrender", "settle", "round"]), ...common, who: Ids }),
  v.strictObject({ do: v.literal("endCombat"), ...common, who: Ids, fallen: v.exactOptional(listOf(FallenSchema)) }),
  v.strictObject({ do: v.literal("startTurn"), ...by, adjust }),
  v.strictObject({ do: v.literal("endRound"), ...common, adjust }),
]);

export type Intent = v.InferOutput<typeof IntentSchema>;
export type IntentOf<Name extends Intent["do"]> = Intent & { do: Name };

/** Whether the GM can halve, double or retype what it deals. */
export function isAdjustable({ do: name }: Intent): boolean {
  return IntentSchema.options.some(({ entries }) => "adjust" in entries && v.is(entries.do, name));
}

/** Every creature that an intent names. */
export function namedBy(intent: Intent): string[] {
  return [
    ...("by" in intent ? [intent.by] : []),
    ...("target" in intent && intent.target ? [intent.target] : []),
    ...("targets" in intent ? intent.targets : []),
    ...("who" in intent ? intent.who : []),
  ];
}
