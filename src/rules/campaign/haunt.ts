/** Where the party is, as far as wandering monsters go. */
import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import type { Creature } from "../model/creature.ts";

export const MOST_TURNS_APART = 144;

function within(least: number, most: number, usual: number): v.GenericSchema<unknown, number> {
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);
}

/** What the GM chooses: a table's UUID, or a blank for none, and a chance in 6 every so many turns. */
export const WanderingSchema = v.object({
  table: v.fallback(v.string(), ""),
  chance: within(0, 6, 1),
  every: within(1, MOST_TURNS_APART, 2),
});
export type Wandering = v.InferOutput<typeof WanderingSchema>;

export interface Wanderer {
  readonly actor: Id;
  readonly name: string;
  readonly img: string;
  /** A formula. */
  readonly number: string;
  readonly creature: Creature;
}

export interface MeetingRow {
  readonly range: readonly [number, number];
  readonly text: string;
  readonly wanderers: readonly Wanderer[];
  /** It links to something that no longer exists. */
  readonly isBroken: boolean;
  /** A further table that it says to roll on. */
  readonly table: MeetingTable | null;
}

export interface MeetingTable {
  readonly name: string;
  readonly formula: string;
  readonly rows: readonly MeetingRow[];
}

export interface Haunt extends Omit<Wandering, "table"> {
  /** Null if the one that was chosen has gone. */
  readonly table: MeetingTable | null;
}
