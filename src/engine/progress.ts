import { type Progress, NO_PROGRESS } from "./progress-schema.ts";
import type { Id } from "./values.ts";

export interface Tracker {
  readonly round: number;
  readonly turn: number;
  /** A row with no creature behind it is blank, and keeps its place. */
  readonly order: readonly Id[];
  /** Each row's side, where sides take their turns together. Null is a row that parts nobody, as the dead do not. */
  readonly sides?: readonly (string | null)[];
}

/** A run of rows of one side, whose members may act in any order. */
export interface Phase {
  readonly side: string | null;
  readonly first: number;
  /** The first row after it. */
  readonly end: number;
}

export function phasesOf(sides: readonly (string | null)[]): Phase[] {
  const phases: { side: string | null; first: number; end: number }[] = [];
  for (const [row, side] of sides.entries()) {
    const last = phases.at(-1);
    if (last && (side === null || (last.side ??= side) === side)) last.end++;
    else phases.push({ side, first: row, end: row + 1 });
  }
  return phases;
}

export type TurnEvent =
  { readonly do: "startTurn" | "endTurn"; readonly by: Id } | { readonly do: "openRound" | "endRound" };

/** The next thing that the tracker has passed and the rules have not. Skipped turns count like any other. */
export function nextTurnEvent(progress: Progress, { round, turn, order }: Tracker): TurnEvent | null {
  if (round < progress.round) return null;
  if (!progress.opened) return { do: "openRound" };
  const reached = round > progress.round ? order.length : turn;
  const [begun, ended] = [new Set(progress.begun), new Set(progress.ended)];
  for (const [row, by] of order.slice(0, reached + 1).entries()) {
    if (!by) continue;
    if (!begun.has(by)) return { do: "startTurn", by };
    if (row < reached && !ended.has(by)) return { do: "endTurn", by };
  }
  return round > progress.round ? { do: "endRound" } : null;
}

/** Whether it is this creature's phase, though the tracker has yet to reach its row. */
export function isAheadOfItsRow(progress: Progress, { round, turn, order, sides = [] }: Tracker, id: Id): boolean {
  const phase = phasesOf(sides).find(({ end }) => turn < end);
  return round === progress.round && !progress.begun.includes(id) && order.slice(turn, phase?.end ?? 0).includes(id);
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
