/** The party, its food, and what wanders where it is. */
import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import type { Creature } from "./creature.ts";

/** In 6. */
export const Chance = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(6));
/** In turns. */
export const Interval = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(144));

/** What the GM chooses. `table` is a UUID, or blank for none. */
export const WanderingSchema = v.object({
  table: v.fallback(v.string(), ""),
  chance: v.fallback(Chance, 1),
  every: v.fallback(Interval, 2),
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

/** Monsters of one kind. `actor` is in the sidebar or a compendium. */
export interface Band {
  readonly actor: Id;
  readonly name: string;
  readonly count: number;
}

/** Wandering monsters that have been met. */
export interface Meeting {
  readonly bands: readonly Band[];
  readonly feet: number;
  readonly isPartySurprised: boolean;
  readonly areSurprised: boolean;
}

export interface Ration {
  readonly on: Id;
  readonly item: Id;
  readonly isFresh: boolean;
}

export interface Expedition {
  /** Null where no table has been chosen. */
  readonly haunt: Haunt | null;
  readonly members: readonly Id[];
  readonly rations: readonly Ration[];
}
