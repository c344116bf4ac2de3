import * as v from "valibot";
import { PointSchema } from "../../engine/dice.ts";
import { Count, IdSchema, Size, Whole } from "../../engine/values.ts";
import type { Declared, NameIn, NameWhere } from "./declared.ts";

export const HANDLINGS = ["pickUp", "draw", "hold", "stow", "drop", "repair", "restorePlus"] as const;
export const CHECK_KINDS = ["ability", "percent", "inSix", "d20"] as const;

export const Flag = v.exactOptional(v.boolean());
export const Direction = v.exactOptional(PointSchema);

/** Which of an item's abilities, by its place from 0, and for an area the point that it is aimed at, in grid spaces. */
export const AIMED = { ability: v.exactOptional(Count), aim: v.exactOptional(PointSchema) };

/** The GM's say on a blow's damage: a factor, or a number in its place. */
export const AdjustmentSchema = v.union([v.strictObject({ scale: Size }), v.strictObject({ total: Count })]);
export type Adjustment = v.InferOutput<typeof AdjustmentSchema>;
export const ADJUSTABLE = { adjust: v.exactOptional(AdjustmentSchema) };

/** A beaten creature, as much of it as morale and the spoils need once it has been taken out of the fight. */
export const FallenSchema = v.strictObject({ id: IdSchema, side: v.string(), xpValue: Count, alive: Flag });
export type Fallen = v.InferOutput<typeof FallenSchema>;

/** The fields that every blow has. */
export const BLOW = {
  by: IdSchema,
  /** Null is unarmed. */
  weapon: v.nullable(IdSchema),
  modifier: v.exactOptional(Whole),
  charge: Flag,
  flanking: Flag,
  /** 1 for the attack at −5, 2 for −10. */
  iteration: v.exactOptional(Count),
  /** The target's item that is aimed at. */
  item: v.exactOptional(IdSchema),
};

type Filled<Rule, Key extends string> =
  Rule extends Record<Key, infer Entries extends v.ObjectEntries>
    ? v.InferOutput<v.ObjectSchema<{ -readonly [Name in keyof Entries]: Entries[Name] }, undefined>>
    : unknown;

type Intents = {
  [Name in NameIn<"intents">]: {
    do: Name;
    /** The GM lets the action past any block. */
    override?: boolean;
  } & Filled<Declared<"intents">[Name], "fields"> &
    Filled<Declared<"intents">[Name], "gmFields">;
};

/** What someone asks the rules to do. */
export type Intent = Intents[keyof Intents];
export type IntentOf<Name extends Intent["do"]> = Intents[Name];
export type Deal = Intents[NameWhere<"intents", { deal: true }>];

/** Every creature that an intent names. */
export function namedBy(intent: Intent): string[] {
  return [
    ...("by" in intent ? [intent.by] : []),
    ...("target" in intent && intent.target ? [intent.target] : []),
    ...("targets" in intent ? intent.targets : []),
    ...("party" in intent && typeof intent.party === "string" ? [intent.party] : []),
    ...("who" in intent ? intent.who : []),
  ];
}
