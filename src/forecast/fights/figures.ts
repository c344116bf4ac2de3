/** A tally as the figures that are shown, each with its margin. */
import { type Estimate, proportion } from "../estimate.ts";
import { meanFrom, meanOf } from "../means.ts";
import { type Ending, ENDINGS } from "./fight.ts";
import { type Killer, killerOf } from "./killers.ts";
import {
  bothLists,
  bothSeen,
  type Cost,
  COSTS,
  type Mishap,
  MISHAPS,
  NO_FIGHT,
  recordOf,
  type Seen,
  type Tally,
  unseen,
} from "./tally.ts";

/** What can befall a member of the party. Only one who lives counts as abandoned, drained or maimed. */
export interface Fate extends Readonly<Record<"dies" | Mishap, Estimate>> {
  /** The commonest first. `share` is of its deaths, and `example` a fight's number. */
  readonly killers: readonly (Killer & { readonly share: Estimate; readonly example: number })[];
}

/** `typical` has the commonest ending, with or without a death as is commoner, and the middle length of those. */
export const EXAMPLES = ["typical", "flawless", "costliest", "death", ...ENDINGS] as const;
export type Example = (typeof EXAMPLES)[number];

export interface Forecast {
  readonly fights: number;
  /** `victory` is the two that the party wins, together. */
  readonly endings: Readonly<Record<Ending | "victory", Estimate>>;
  readonly rounds: Estimate;
  /** The share of fights that took 1 round, 2 rounds and so on. */
  readonly roundShares: readonly number[];
  /** The chance that at least one of the party dies. */
  readonly anyDeath: Estimate;
  /** The party's weapons broken or robbed of a plus, in each fight. */
  readonly weaponsLost: Estimate;
  /** What a victory costs the whole party. Null with fewer than two victories, which give no margin. */
  readonly costs: Readonly<Record<Cost, Estimate>> | null;
  readonly fates: readonly Fate[];
  /** A fight's number for each that happened. */
  readonly examples: Readonly<Partial<Record<Example, number>>>;
}

function allOf(list: readonly Seen[]): Seen {
  return list.reduce((all, seen) => bothSeen(all, seen), unseen());
}

/** The first fight of the middle length. */
function middleOf(byRounds: readonly Seen[]): number {
  let left = allOf(byRounds).times / 2;
  return byRounds.find(({ times }) => times && (left -= times) <= 0)?.first ?? NO_FIGHT;
}

function examplesOf(tally: Tally, lengths: Record<Ending, Seen[]>, deadly: readonly Seen[]): Forecast["examples"] {
  const timesOf = (list: readonly Seen[]): number => allOf(list).times;
  const commonest = ENDINGS.reduce((a, b) => (timesOf(lengths[b]) > timesOf(lengths[a]) ? b : a));
  const usual = tally.endings[commonest];
  const numbers: Record<Example, number> = {
    typical: middleOf(timesOf(usual.deadly) > timesOf(usual.safe) ? usual.deadly : usual.safe),
    flawless: tally.flawless.first,
    costliest: tally.costliest.first,
    death: middleOf(deadly),
    ...recordOf(ENDINGS, (ending) => middleOf(lengths[ending])),
  };
  return Object.fromEntries(Object.entries(numbers).filter(([, fight]) => fight !== NO_FIGHT));
}

export function forecastOf(tally: Tally): Forecast {
  const { fights, endings } = tally;
  const share = (times: number): Estimate => proportion(times, fights);
  const lengths = recordOf(ENDINGS, (ending) => bothLists(endings[ending].safe, endings[ending].deadly));
  const times = recordOf(ENDINGS, (ending) => allOf(lengths[ending]).times);
  const victories = times.slaughter + times.foesRouted;
  const rounds = Array.from(Object.values(lengths).reduce(bothLists), (seen) => seen.times);
  const deadly = ENDINGS.map((ending) => endings[ending].deadly).reduce(bothLists);
  return {
    fights,
    endings: { victory: share(victories), ...recordOf(ENDINGS, (ending) => share(times[ending])) },
    rounds: meanOf(rounds),
    roundShares: rounds.slice(1).map((count) => count / fights),
    anyDeath: share(allOf(deadly).times),
    weaponsLost: meanFrom(tally.weaponsLost, fights),
    costs: victories < 2 ? null : recordOf(COSTS, (cost) => meanFrom(tally.costs[cost], victories)),
    fates: tally.party.map(({ dies, killers, ...mishaps }) => ({
      dies: share(dies.times),
      ...recordOf(MISHAPS, (mishap) => share(mishaps[mishap])),
      killers: Object.entries(killers)
        .sort(([, a], [, b]) => b.times - a.times || a.first - b.first)
        .map(([key, seen]) => ({ ...killerOf(key), share: proportion(seen.times, dies.times), example: seen.first })),
    })),
    examples: examplesOf(tally, lengths, deadly),
  };
}
