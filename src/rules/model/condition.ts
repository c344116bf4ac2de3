import * as v from "valibot";
import { TimingSchema } from "../../engine/durations.ts";
import { IdSchema, MomentSchema, Size, Whole } from "../../engine/values.ts";
import type { Listed, NameIn } from "./declared.ts";

export type ConditionName = NameIn<"conditions">;
export type DeathCause = Listed<"deaths">;

export const ModifiersSchema = v.object({ attack: Whole, damage: Whole, ac: Whole, saves: Whole });
export type ConditionModifiers = v.InferOutput<typeof ModifiersSchema>;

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
  /** The GM's own name for it. */
  label: v.exactOptional(v.string()),
  modifiers: v.exactOptional(ModifiersSchema),
});

export interface Condition extends Readonly<v.InferOutput<typeof ConditionFieldsSchema>> {
  readonly name: ConditionName;
  /** What killed it. On a paralysis, "wound" marks one that only regeneration ends. */
  readonly cause?: DeathCause;
}
