import * as v from "valibot";
import type { Clock } from "./clock.ts";
import { Count, hasReached, type Id, IdSchema, MomentSchema } from "./values.ts";

export const ROUNDS_PER_MINUTE = 10;
export const ROUNDS_PER_DAY = 24 * 60 * ROUNDS_PER_MINUTE;
export const SECONDS_PER_ROUND = 60 / ROUNDS_PER_MINUTE;
/** The dungeon's turn of ten minutes. */
export const SECONDS_PER_TURN = 600;
export const SECONDS_PER_DAY = ROUNDS_PER_DAY * SECONDS_PER_ROUND;

/** How long something lasts: a count of rounds, a span of the world's time, or until an event. */
export type Duration =
  /** Counted on the turns of its bearer. A turn already under way does not count. */
  | { readonly rounds: number }
  | { readonly seconds: number }
  | { readonly until: "roundEnd" | "nextRoundEnd" | "combatEnd" }
  /** As long as another of its bearer's conditions does. */
  | { readonly partOf: Id };

/** A duration once it has begun, as a condition stores it. With none of these, it lasts until it is removed. */
export const TimingSchema = v.object({
  turnsLeft: v.exactOptional(Count),
  /** The last round in which a turn was counted, so that none is counted twice. */
  counted: v.exactOptional(MomentSchema),
  /** In seconds of the world's time. */
  deadline: v.exactOptional(v.pipe(v.number(), v.finite())),
  /** It ends with this round, whoever's turns fall in it. */
  lapses: v.exactOptional(MomentSchema),
  untilCombatEnds: v.exactOptional(v.boolean()),
  partOf: v.exactOptional(IdSchema),
});
export type Timing = Readonly<v.InferOutput<typeof TimingSchema>>;

export interface Now {
  readonly clock: Clock | null;
  readonly time?: number | undefined;
}

function forRounds({ clock }: Now, whose: Id, rounds: number): Timing {
  if (!clock) return { turnsLeft: rounds };
  const round = clock.begun.includes(whose) ? clock.round : clock.round - 1;
  return { turnsLeft: rounds, counted: { combat: clock.combat, round } };
}

/** Starts a duration. Where nobody keeps the world's time, a span of it is counted in rounds. */
export function timingOf(now: Now, bearer: Id, duration: Duration): Timing {
  const { clock, time } = now;
  if ("rounds" in duration) return forRounds(now, bearer, duration.rounds);
  if ("partOf" in duration) return duration;
  if ("seconds" in duration) {
    const { seconds } = duration;
    return time === undefined
      ? forRounds(now, bearer, Math.ceil(seconds / SECONDS_PER_ROUND))
      : { deadline: time + seconds };
  }
  if (duration.until === "combatEnd") return { untilCombatEnds: true };
  const later = duration.until === "nextRoundEnd" ? 1 : 0;
  return clock ? { lapses: { combat: clock.combat, round: Math.max(1, clock.round) + later } } : {};
}

/** For telling which of two ends later. What is not counted has no end in sight. */
export function roundsLeft({ clock, time }: Now, { turnsLeft = Infinity, counted, deadline }: Timing): number {
  if (deadline !== undefined && time !== undefined) return (deadline - time) / SECONDS_PER_ROUND;
  return turnsLeft + (clock && hasReached(counted, clock) ? 1 : 0);
}

/** What a sheet shows, whichever way it is counted. */
export function wholeRoundsLeft({ turnsLeft, deadline }: Timing, time: number): number | undefined {
  return deadline === undefined ? turnsLeft : Math.max(0, Math.ceil((deadline - time) / SECONDS_PER_ROUND));
}
