/** Has a crew play the search for a fair fight. */
import type { Creature } from "../../rules/model/creature.ts";
import { proportion } from "../estimate.ts";
import { type Encounter, MOST_CREATURES } from "../fights/encounter.ts";
import { forecastOf } from "../fights/figures.ts";
import type { Crew } from "./crew.ts";
import { type Answer, answerOf, PASSES, type Point, searchSteps, worthShowing } from "./fair-search.ts";
import { playOut, Series } from "./series.ts";
import type { Bout } from "./tasks.ts";

/** How many fights are read to see whether the party ever draws blood. */
export const FIGHTS_READ = 20;

export interface FairFight extends Answer {
  readonly points: readonly Point[];
  /** The most monsters that a forecast takes beside this party. */
  readonly most: number;
  /** The party never beat one, and was never seen to hurt it. */
  readonly isUnhurt: boolean;
  /** Of `PASSES`, how many are over. */
  readonly passes: number;
}

export interface FairWatch {
  readonly signal?: { readonly aborted: boolean };
  /** Is first called when there is a rough answer. */
  readonly onAnswer?: (sofar: FairFight) => void;
}

function pointOf({ encounter, tally }: Series): Point {
  const { fights, endings, anyDeath } = forecastOf(tally);
  const defeats = Math.round((endings.wipeOut.value + endings.routed.value) * fights);
  const defeat = proportion(defeats, fights);
  return { count: encounter.foes.length, fights, victory: endings.victory, defeat, death: anyDeath };
}

function against(encounter: Encounter, count: number): Encounter {
  return { ...encounter, foes: Array.from({ length: count }).flatMap((): Creature[] => encounter.foes.slice(0, 1)) };
}

/** The monster is the encounter's first foe. Null if the search was stopped. */
export async function findFairFight(
  crew: Crew,
  { encounter, seed }: Bout,
  { signal = { aborted: false }, onAnswer }: FairWatch = {},
): Promise<FairFight | null> {
  const most = MOST_CREATURES - encounter.party.length;
  const tried = new Map<number, Series>();
  let points: Point[] = [];
  let isHurt: boolean | undefined;
  const sofar = async (passes: number): Promise<FairFight> => {
    const isBeaten = Boolean(points[0]?.victory.value);
    if (!isBeaten)
      isHurt ??= await crew.ask({ do: "hurtsFoes", encounter: against(encounter, 1), seed, fights: FIGHTS_READ });
    return { ...answerOf(points), points: worthShowing(points, most), most, isUnhurt: !isBeaten && !isHurt, passes };
  };
  const steps = searchSteps(most);
  for (let step = steps.next(points); !step.done; step = steps.next(points)) {
    const { quotas, passes } = step.value;
    if (passes && onAnswer) onAnswer(await sofar(passes));
    for (const { count, fights } of quotas) {
      const series = tried.get(count) ?? new Series(against(encounter, count), seed);
      series.wanted = fights;
      tried.set(count, series);
    }
    await playOut(crew, [...tried.values()], { signal });
    if (signal.aborted) return null;
    points = [...tried.values()].map(pointOf).sort((a, b) => a.count - b.count);
  }
  return sofar(PASSES.length);
}
