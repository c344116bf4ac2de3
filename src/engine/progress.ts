import * as v from "valibot";
import { type Id, Ids, Whole } from "./values.ts";

/** How far a combat's turns have been played out. It never goes back, so a rewound tracker repeats nothing. */
export const ProgressSchema = v.object({
  round: Whole,
  /** Initiative has been seen to for this round. */
  opened: v.boolean(),
  begun: Ids,
  ended: Ids,
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const NO_PROGRESS: Progress = { round: 1, opened: false, begun: [], ended: [] };

export interface Tracker {
  readonly round: number;
  readonly turn: number;
  readonly order: readonly Id[];
}

export type TurnEvent =
  { readonly do: "startTurn" | "endTurn"; readonly by: Id } | { readonly do: "openRound" | "endRound" };

/** The next thing that the tracker has passed and the rules have not. Skipped turns count like any other. */
export function nextTurnEvent(progress: Progress, { round, turn, order }: Tracker): TurnEvent | null {
  if (round < progress.round) return null;
  if (!progress.opened) return { do: "openRound" };
  const reached = round > progress.round ? order.length : turn;
  for (const [index, by] of order.slice(0, reached + 1).entries()) {
    if (!progress.begun.includes(by)) return { do: "startTurn", by };
    if (index < reached && !progress.ended.includes(by)) return { do: "endTurn", by };
  }
  return round > progress.round ? { do: "endRound" } : null;
}

export function progressAfter(progress: Progress, event: TurnEvent): Progress {
  switch (event.do) {
    case "openRound":
      return { ...progress, opened: true };
    case "startTurn":
      return { ...progress, begun: [...progress.begun, event.by] };
    case "endTurn":
      return { ...progress, ended: [...progress.ended, event.by] };
    case "endRound":
      return { ...NO_PROGRESS, round: progress.round + 1 };
  }
}
