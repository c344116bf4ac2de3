import * as v from "valibot";
import { TimingSchema } from "../../engine/durations.ts";
import { Count, IdSchema, MomentSchema, Size, Whole } from "../../engine/values.ts";
import { HarmSchema, LaterSchema } from "./ability.ts";
import type { Listed, NameIn } from "./declared.ts";
import { NATURES } from "./defences.ts";
import { GrantsSchema } from "./grants.ts";
import { ABILITY_SCORES } from "./stature.ts";

export type ConditionName = NameIn<"conditions">;
export type DeathCause = Listed<"deaths">;

export const ModifiersSchema = v.object({ attack: Whole, damage: Whole, ac: Whole, saves: Whole });
export type ConditionModifiers = v.InferOutput<typeof ModifiersSchema>;
export const NO_MODIFIERS: ConditionModifiers = { attack: 0, damage: 0, ac: 0, saves: 0 };

/** One creature's case of a condition, but for the names that only the whole rulebook can list. */
export const ConditionFieldsSchema = v.object({
  id: IdSchema,
  ...TimingSchema.entries,
  /** The creature that caused it, or that it binds its bearer to. */
  other: v.exactOptional(IdSchema),
  /** This creature began the hold. */
  holder: v.exactOptional(v.boolean()),
  /** Healing towards a wound, rounds kept up, or Hit Dice lent. */
  amount: v.exactOptional(Size),
  /** The switch of the house rule that made it. It ends if that is turned off. */
  under: v.exactOptional(v.string()),
  /** The round of its bearer's first turn under it, before which another's turn cannot end it. */
  firstTurn: v.exactOptional(MomentSchema),
  /** The side that a controlled creature has joined. */
  side: v.exactOptional(v.string()),
  limb: v.exactOptional(v.picklist(["primary", "off"])),
  /** The spell being cast. */
  item: v.exactOptional(IdSchema),
  ability: v.exactOptional(Count),
  /** The GM's own name for it. */
  label: v.exactOptional(v.string()),
  modifiers: v.exactOptional(ModifiersSchema),
  grants: v.exactOptional(GrantsSchema),
  /** What it does as each of its bearer's turns starts, and what follows if it runs its course. */
  each: v.exactOptional(HarmSchema),
  later: v.exactOptional(LaterSchema),
  score: v.exactOptional(v.picklist(ABILITY_SCORES)),
  /** What a cure knows it by, and for magic what a dispelling must overcome. */
  nature: v.exactOptional(v.picklist(NATURES)),
  casterLevel: v.exactOptional(Count),
});

export interface Condition extends Readonly<v.InferOutput<typeof ConditionFieldsSchema>> {
  readonly name: ConditionName;
  /** What killed it. On a paralysis, "wound" marks one that only regeneration ends. */
  readonly cause?: DeathCause;
}
