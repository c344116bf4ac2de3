/** Finds how many of a monster make an easy, a hard and a deadly fight. It says what to play, and plays nothing. */
import type { Estimate } from "../estimate.ts";

/** How the party fared against one number of the monster. */
export interface Point {
  readonly count: number;
  readonly fights: number;
  readonly victory: Estimate;
  /** The party is wiped out or routed. */
  readonly defeat: Estimate;
  readonly death: Estimate;
}

export const GRADES = ["easy", "hard", "deadly"] as const;
export type Grade = (typeof GRADES)[number];

/** An easy fight's danger is at most its threshold, and the others' at least theirs. */
export const THRESHOLDS: Readonly<Record<Grade, number>> = { easy: 0.05, hard: 0.2, deadly: 0.5 };

const HORDE = 40;
/** Counts closer than this share of themselves are not told apart. */
const RESOLUTION = 0.05;
const CHARTED_COUNTS = 12;
const CHARTED_PAST_DEADLY = 1.25;

/** The greater of the chance that someone dies and the chance of defeat. */
export function dangerOf({ death, defeat }: Point): Estimate {
  return death.value >= defeat.value ? death : defeat;
}

const ROUNDING = 1e-9;

/** A fight that the party cannot finish is not easy, however safe. */
function isPast(grade: Grade, point: Point): boolean {
  const danger = dangerOf(point).value;
  if (grade !== "easy") return danger >= THRESHOLDS[grade] - ROUNDING;
  return Math.max(danger, 1 - point.victory.value) > THRESHOLDS.easy + ROUNDING;
}

/** `middling` lies between easy and hard, and `drawn` would be easy if the party could finish it. */
export function gradeOf(point: Point): Grade | "middling" | "drawn" {
  if (isPast("deadly", point)) return "deadly";
  if (isPast("hard", point)) return "hard";
  if (!isPast("easy", point)) return "easy";
  return 1 - point.victory.value - point.defeat.value > dangerOf(point).value ? "drawn" : "middling";
}

/** The first point past a threshold, and the one before it. `points` are in order of count, here and below. */
function crossing(points: readonly Point[], grade: Grade): { before: Point | undefined; past: Point | undefined } {
  const at = points.findIndex((point) => isPast(grade, point));
  return at < 0 ? { before: points.at(-1), past: undefined } : { before: points[at - 1], past: points[at] };
}

/** The most that are easy, and the fewest that are hard and deadly. Null where no number is. */
export type Answer = Readonly<Record<Grade, Point | null>>;

export function answerOf(points: readonly Point[]): Answer {
  const [hard = null, deadly = null] = [crossing(points, "hard").past, crossing(points, "deadly").past];
  return { easy: crossing(points, "easy").before ?? null, hard: hard === deadly ? null : hard, deadly };
}

/** Doubles the count until the fight is deadly, twice at a time so that two workers have one each. */
function countsToReach(points: readonly Point[], most: number): number[] {
  const { before, past } = crossing(points, "deadly");
  const next = before ? 2 * before.count : 1;
  return past ? [] : [next, 2 * next].map((count) => Math.min(most, count));
}

/** The counts either side of each threshold, or else the next to try, which halves the gap. */
function countsToSettle(points: readonly Point[], most: number): number[] {
  return GRADES.flatMap((grade) => {
    const { before, past } = crossing(points, grade);
    if (!before) return [1];
    if (!past) return [before.count, ...countsToReach(points, most)];
    const gap = past.count - before.count;
    const isSettled = gap <= Math.max(1, RESOLUTION * past.count);
    return isSettled ? [before.count, past.count] : [before.count + Math.floor(gap / 2)];
  });
}

/** The greatest count worth charting. */
function chartEnd(points: readonly Point[], most: number): number {
  const { deadly } = answerOf(points);
  return deadly ? Math.min(most, Math.max(4, Math.ceil(CHARTED_PAST_DEADLY * deadly.count))) : most;
}

/** Those past the chart's end were only tried on the way. */
export function worthShowing(points: readonly Point[], most: number): Point[] {
  const end = chartEnd(points, most);
  return points.filter(({ count }) => count <= end);
}

function countsToChart(points: readonly Point[], most: number): number[] {
  const end = chartEnd(points, most);
  const tried = worthShowing(points, most).map(({ count }) => count);
  const step = end / CHARTED_COUNTS;
  const spread = Array.from({ length: CHARTED_COUNTS }, (_, index) => Math.ceil((index + 1) * step));
  return [...tried, ...spread.filter((count) => tried.every((other) => Math.abs(other - count) > step / 2))];
}

/** The answer is settled anew with more and more fights. The first is rough, so that it comes at once. */
export const PASSES = [
  { wanted: countsToReach, fights: 20 },
  { wanted: countsToSettle, fights: 20 },
  { wanted: countsToSettle, fights: 200 },
  { wanted: countsToChart, fights: 200 },
  { wanted: countsToSettle, fights: 2000 },
] as const;

/** Bring this count up to that many fights. */
export interface Quota {
  readonly count: number;
  readonly fights: number;
}

/** A horde is slow to play, so it gets fewer fights and a wider margin. */
function quotaOf(count: number, pass: number): Quota {
  return { count, fights: Math.ceil(pass * Math.min(1, HORDE / count)) };
}

/**
 * Yields what to play next, and how many passes are over. It is then given every point so far, and so never depends
 * on how the fights were shared out.
 */
export function* searchSteps(most: number): Generator<{ quotas: Quota[]; passes: number }, void, readonly Point[]> {
  let points: readonly Point[] = [];
  const isDue = ({ count, fights }: Quota): boolean =>
    !points.some((each) => each.count === count && each.fights >= fights);
  for (const [passes, { wanted, fights }] of PASSES.entries()) {
    for (;;) {
      const quotas = [...new Set(wanted(points, most))].map((count) => quotaOf(count, fights)).filter(isDue);
      if (!quotas.length) break;
      points = yield { quotas, passes };
    }
  }
}
