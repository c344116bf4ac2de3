/** What some fights came to. It is plain data in whole numbers, so tallies merge exactly, in any order. */
import { keysOf } from "../../engine/records.ts";
import type { Sums } from "../means.ts";
import { type Ending, ENDINGS } from "./fight.ts";

/** `scrolls` is whatever else is used up whole, flasks too. `charges` takes in daily powers and turnings. */
export const COSTS = ["hp", "spells", "potions", "scrolls", "charges"] as const;
export type Cost = (typeof COSTS)[number];

/** In place of a fight's number, and higher than any. */
export const NO_FIGHT = 2 ** 30 - 1;

/** How often something happened, and the lowest-numbered fight in which it did. */
export interface Seen {
  times: number;
  first: number;
}

/** The fights of one ending by their rounds, apart as somebody of the party died or not. */
export interface Lengths {
  readonly safe: Seen[];
  readonly deadly: Seen[];
}

/** What may befall one of the party, besides death. One who is `abandoned` lies alive where the party was beaten. */
export const MISHAPS = ["abandoned", "drained", "maimed", "losesWeapon"] as const;
export type Mishap = (typeof MISHAPS)[number];

export interface MemberTally extends Record<Mishap, number> {
  readonly dies: Seen;
  /** By `keyOf` the killer. */
  readonly killers: Record<string, Seen>;
}

export interface Tally {
  fights: number;
  attacks: number;
  readonly endings: Readonly<Record<Ending, Lengths>>;
  readonly weaponsLost: Sums;
  /** The whole party's, in its victories. */
  readonly costs: Readonly<Record<Cost, Sums>>;
  /** Victories in which nobody lost a hit point or was put out. */
  readonly flawless: Seen;
  /** The victory that cost the most hit points. */
  readonly costliest: { hp: number; first: number };
  readonly party: readonly MemberTally[];
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

export function unseen(): Seen {
  return { times: 0, first: NO_FIGHT };
}

export function see(seen: Seen, fight: number): void {
  seen.times++;
  if (fight < seen.first) seen.first = fight;
}

export function addTo(sums: Sums, value: number): void {
  sums.sum += value;
  sums.squares += value * value;
}

export function emptyTally(partySize: number): Tally {
  return {
    fights: 0,
    attacks: 0,
    endings: recordOf(ENDINGS, () => ({ safe: [], deadly: [] })),
    weaponsLost: { sum: 0, squares: 0 },
    costs: recordOf(COSTS, () => ({ sum: 0, squares: 0 })),
    flawless: unseen(),
    costliest: { hp: 0, first: NO_FIGHT },
    party: Array.from({ length: partySize }, () => ({ dies: unseen(), ...recordOf(MISHAPS, () => 0), killers: {} })),
  };
}

export function bothSeen(a = unseen(), b = unseen()): Seen {
  return { times: a.times + b.times, first: Math.min(a.first, b.first) };
}

export function bothLists(a: readonly Seen[], b: readonly Seen[]): Seen[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => bothSeen(a[index], b[index]));
}

function bothSums(a: Sums, b: Sums): Sums {
  return { sum: a.sum + b.sum, squares: a.squares + b.squares };
}

function bothMembers(a: MemberTally, b: MemberTally | undefined): MemberTally {
  if (!b) throw new Error("These tallies are of different parties.");
  return {
    dies: bothSeen(a.dies, b.dies),
    ...recordOf(MISHAPS, (mishap) => a[mishap] + b[mishap]),
    killers: recordOf(keysOf({ ...a.killers, ...b.killers }), (key) => bothSeen(a.killers[key], b.killers[key])),
  };
}

/** The tally of two runs of one encounter that share no fight. */
export function merge(a: Tally, b: Tally): Tally {
  const isCostlier = (b.costliest.hp - a.costliest.hp || a.costliest.first - b.costliest.first) > 0;
  return {
    fights: a.fights + b.fights,
    attacks: a.attacks + b.attacks,
    endings: recordOf(ENDINGS, (ending) => ({
      safe: bothLists(a.endings[ending].safe, b.endings[ending].safe),
      deadly: bothLists(a.endings[ending].deadly, b.endings[ending].deadly),
    })),
    weaponsLost: bothSums(a.weaponsLost, b.weaponsLost),
    costs: recordOf(COSTS, (cost) => bothSums(a.costs[cost], b.costs[cost])),
    flawless: bothSeen(a.flawless, b.flawless),
    costliest: { ...(isCostlier ? b : a).costliest },
    party: a.party.map((member, index) => bothMembers(member, b.party[index])),
  };
}
