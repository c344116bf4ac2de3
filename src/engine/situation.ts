import * as v from "valibot";
import type { Clock } from "./clock.ts";
import { type Id, IdSchema, listOf, Real } from "./values.ts";
import type { Creature, Keeping } from "./vocabulary.ts";

const WallSchema = v.object({ x1: Real, y1: Real, x2: Real, y2: Real, move: v.boolean(), sight: v.boolean() });
export type Wall = v.InferOutput<typeof WallSchema>;

/** The map's edges, in grid spaces. */
const BoundsSchema = v.object({ left: Real, top: Real, right: Real, bottom: Real });

export const FieldSchema = v.object({
  grid: v.picklist(["square", "hexRows", "hexColumns", "gridless"]),
  feetPerSpace: v.pipe(Real, v.gtValue(0)),
  /** The cost of a diagonal: one space, one and two by turns, √2, or two. */
  diagonals: v.picklist(["one", "alternating", "exact", "two"]),
  walls: listOf(WallSchema),
  /** Without them the map has no end. */
  bounds: v.exactOptional(BoundsSchema),
  /** Those who are not on this field at all, each with a name for where it is. They have no place. */
  elsewhere: v.exactOptional(v.record(IdSchema, v.string())),
});
export type Field = Readonly<v.InferOutput<typeof FieldSchema>>;

export const OPEN_FIELD: Field = { grid: "square", feetPerSpace: 5, diagonals: "one", walls: [] };

export interface Creatures extends ReadonlyMap<Id, Creature> {
  /** Those with a condition that names another, from a caller for whom reading everyone is slow. */
  tied?(): Iterable<Creature>;
}

/** At least those with a condition that names another, in order. */
export function tiedAmong(creatures: Creatures): Iterable<Creature> {
  return creatures.tied?.() ?? creatures.values();
}

export interface Situation {
  /** Unique to the action: whatever it creates is named after it. */
  readonly actionId: string;
  readonly creatures: Creatures;
  /** Every creature that has hold of another or is held, from a caller that keeps count. It saves looking at everyone. */
  readonly bound?: ReadonlySet<Id> | undefined;
  readonly field: Field;
  /** Null out of combat. */
  readonly clock: Clock | null;
  /** The world's time in seconds, from a caller that keeps it. */
  readonly time?: number;
  /** For an intent that passes that time. */
  readonly keeping?: Keeping;
}
