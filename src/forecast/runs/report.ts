/** Results as the command and the API give them, with names in place of ids. This is a public format. */
import type { Id } from "../../engine/values.ts";
import type { Estimate } from "../estimate.ts";
import type { Member } from "../fights/encounter.ts";
import { type Forecast, forecastOf } from "../fights/figures.ts";
import type { Replay } from "../fights/replay.ts";
import type { Mishap } from "../fights/tally.ts";
import type { Unplayed } from "../fights/unplayed.ts";
import type { Crew } from "./crew.ts";
import { billingsById, type Cast, itemNameOf, withReminders } from "./entrant.ts";
import type { FairFight } from "./fair-fight.ts";
import { dangerOf, gradeOf, THRESHOLDS } from "./fair-search.ts";
import { playOut, seriesOf } from "./series.ts";
import type { Bout } from "./tasks.ts";

interface KillerReport {
  readonly by: string | null;
  readonly with: string | null;
  readonly cause: string;
  readonly share: Estimate;
  readonly fight: number;
}

interface CharacterReport extends Readonly<Record<"dies" | Mishap, Estimate>> {
  readonly name: string;
  readonly killers: readonly KillerReport[];
}

export interface ForecastReport extends Omit<Forecast, "fates"> {
  readonly seed: number;
  readonly party: readonly CharacterReport[];
  readonly unplayed: readonly { creature: string; item: string | null; ability?: string; reason: string }[];
}

/** Users number fights from 1. */
export const shownNumber = (fight: number): number => fight + 1;

function kindOf(cast: Cast, { side, index }: Member): string {
  return cast[side][index]?.kind ?? "";
}

function reportOf(
  { fates, examples, ...figures }: Forecast,
  unplayed: readonly Unplayed[],
  cast: Cast,
): Omit<ForecastReport, "seed"> {
  return {
    ...figures,
    party: fates.map(({ killers, ...fate }, index) => ({
      name: cast.party[index]?.name ?? "",
      ...fate,
      killers: killers.map(({ by, item, cause, share, example }) => ({
        by: by && kindOf(cast, by),
        with: by && itemNameOf(cast, by, item),
        cause,
        share,
        fight: shownNumber(example),
      })),
    })),
    unplayed: withReminders(unplayed, cast).map(({ side, index, item, ...why }) => ({
      creature: kindOf(cast, { side, index }),
      item: itemNameOf(cast, { side, index }, item),
      ...why,
    })),
    examples: Object.fromEntries(Object.entries(examples).map(([name, fight]) => [name, shownNumber(fight)])),
  };
}

export async function playForReport(
  crew: Crew,
  { encounter, seed }: Bout,
  fights: number,
  cast: Cast,
): Promise<ForecastReport> {
  const series = seriesOf(encounter, seed, fights);
  const [unplayed] = await Promise.all([crew.ask({ do: "unplayed", encounter }), playOut(crew, [series])]);
  return { seed, ...reportOf(forecastOf(series.tally), unplayed, cast) };
}

export function fairReport({ easy, hard, deadly, points, most, isUnhurt }: FairFight): object {
  return {
    easy: easy?.count ?? null,
    hard: hard?.count ?? null,
    deadly: deadly?.count ?? null,
    most,
    unhurt: isUnhurt,
    thresholds: THRESHOLDS,
    points: points.map((point) => ({ ...point, danger: dangerOf(point), grade: gradeOf(point) })),
  };
}

const ITEM_FIELDS = ["item", "weapon"];

export function fightReport({ fight, ending, rounds, steps, creatures }: Replay, cast: Cast): object {
  const billings = billingsById(cast);
  const everyItem = new Map([...billings.values()].flatMap(({ items }) => Object.entries(items)));
  /** Two creatures may have items of one id, so the nearest owner that the record names is asked first. */
  const withNames = (value: unknown, key: string, owners: readonly Id[]): unknown => {
    if (typeof value === "string" && !ITEM_FIELDS.includes(key)) return billings.get(value)?.name ?? value;
    if (typeof value === "string")
      return owners.map((id) => billings.get(id)?.items[value]).find(Boolean) ?? everyItem.get(value) ?? value;
    if (Array.isArray(value)) return value.map((each) => withNames(each, key, owners));
    if (typeof value !== "object" || value === null) return value;
    const fields: [string, unknown][] = Object.entries(value);
    const own = fields.flatMap(([name, id]) => ((name === "by" || name === "on") && typeof id === "string" ? id : []));
    return Object.fromEntries(fields.map(([name, each]) => [name, withNames(each, name, [...own, ...owners])]));
  };
  return {
    number: shownNumber(fight),
    ending,
    rounds,
    steps: withNames(steps, "", []),
    creatures: creatures.map(({ id, side, hpBefore, hp, conditions }) => {
      return { name: billings.get(id)?.name, side, hpBefore, hp, conditions };
    }),
  };
}
