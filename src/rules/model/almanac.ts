/** What the world remembers of its time. It is written and undone with the time itself. */
import * as v from "valibot";
import { type Id, Ids, Whole } from "../../engine/values.ts";
import type { Expedition } from "./expedition.ts";

export const Seconds = v.pipe(v.number(), v.safeInteger());

export const AlmanacSchema = v.object({
  /** How far the rules have played, in seconds. Only Undo takes it back, so a clock that is rewound repeats nothing. */
  now: Seconds,
  /** How far the world's clock is ahead of that, for having been set to another date. */
  offset: v.optional(Seconds, 0),
  /** By combat: when it began, the round that it has been counted to, and when that was. */
  fights: v.optional(v.record(v.string(), v.object({ began: Seconds, round: Whole, at: Seconds })), {}),
  /** What is left of a fight's turn, while a clock of one of those who fought holds it up. */
  owed: v.optional(v.nullable(v.object({ until: Seconds, who: Ids })), null),
  /** The last day of rest, and the sheets of those who have had it. */
  night: v.optional(v.nullable(v.object({ ended: Seconds, sleepers: Ids })), null),
  /** What the dungeon's procedure counts. */
  expedition: v.optional(v.record(v.string(), v.number()), {}),
});
export type Almanac = Readonly<v.InferOutput<typeof AlmanacSchema>>;

export function almanacAt(time: number): Almanac {
  return v.parse(AlmanacSchema, { now: Math.floor(time) });
}

/** What an intent that passes time is given by a caller that keeps it. */
export interface Keeping {
  readonly almanac: Almanac;
  /** Those for whom time passes: one creature for each sheet, wherever it is. */
  readonly who: readonly Id[];
  /** The same for all the creatures that share a sheet. */
  readonly bodyOf: (id: Id) => string;
  readonly expedition?: Expedition | undefined;
}
