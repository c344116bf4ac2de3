import type { Block } from "../../engine/block.ts";
import { has } from "../../engine/conditions.ts";
import type { Throw } from "../../engine/dice.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { isAtLeast } from "../../rules/mechanics/degrees.ts";
import { proportion } from "../estimate.ts";
import { SeededDice } from "../seeded-dice.ts";
import { type Fate, fatesOf, hasBefallen, type Omission, omissionsOf, type Unrolled, unrolledOf } from "./extras.ts";
import { type Attempt, lowestFaces, type OddsQuery, replayable, resolveWith } from "./query.ts";
import { addInto, type Measure, ThrowTree, Walked } from "./tree.ts";

/** How many times the engine may be run for exact odds, and failing that how many samples are taken. */
export interface Budget {
  readonly runs: number;
  readonly samples: number;
  /** Earlier runs for the same action, which need not be made again. */
  readonly walked?: Walked;
}

/** `margin` is the widest that any of the chances has, 19 times in 20. */
export type Precision =
  { readonly exact: true } | { readonly exact: false; readonly samples: number; readonly margin: number };

export interface Blocked {
  readonly kind: "blocked";
  readonly block: Block;
}

interface Reckoned {
  readonly precision: Precision;
  /** A throw that only the host can make. Whatever depends on it is not to be trusted. */
  readonly foreign: Throw | null;
}

/** The first four sum to 1. An attack that is `lost`, or `stopped` by an attack of opportunity, is also a miss. */
const ATTACK = ["miss", "fumble", "hit", "critical", "kill", "meanDamage", "stagger", "stopped", "lost"] as const;
/** A maneuver backfires when its failure leaves the attacker prone or disarmed. */
const MANEUVER = ["success", "backfire", "stopped", "lost"] as const;

export type AttackChances = Readonly<Record<(typeof ATTACK)[number], number>>;
export type ManeuverChances = Readonly<Record<(typeof MANEUVER)[number], number>>;

/** What abilities make of an attack. */
interface Extras {
  readonly fates: readonly (Fate & { readonly chance: number })[];
  readonly omissions: readonly Omission[];
  readonly unrolled: Unrolled | null;
}

export type Chances =
  | (Reckoned & Extras & { readonly kind: "attack"; readonly chances: AttackChances })
  | (Reckoned & { readonly kind: "maneuver"; readonly chances: ManeuverChances });

const SEED = 1;
/** Attacks that throw more than this on average are sampled fewer times, and their margin says so. */
const DICE_PER_SAMPLE = 60;
/** Every throw was counted but one that only the host can make, which no sample would mend. */
const INCOMPLETE: Precision = { exact: false, samples: 0, margin: 1 };

export function isSampled(precision: Precision): precision is Precision & { exact: false } {
  return !precision.exact && precision.samples > 0;
}

function measureAttack({ target }: Attempt, { result, events, creatures }: Outcome): number[] {
  const victim = creatures.get(target ?? "");
  return [
    Number(result !== "fumble" && result !== "hit" && result !== "critical"),
    Number(result === "fumble"),
    Number(result === "hit"),
    Number(result === "critical"),
    Number(victim !== undefined && has(victim, "dead")),
    events.reduce((sum, event) => sum + (event.type === "damaged" && event.on === target ? event.amount : 0), 0),
    Number(events.some(({ type, on }) => type === "staggered" && on === target)),
    Number(result === "stopped"),
    Number(result === "lost"),
  ];
}

function measureManeuver({ by }: Attempt, { result, events }: Outcome): number[] {
  const rolled = events.find((event) => event.type === "maneuverRolled");
  const sequel = rolled ? events.slice(events.indexOf(rolled)).filter(({ on }) => on === by) : [];
  return [
    Number(rolled ? isAtLeast(rolled.degree, "barely") : result === "steppedAside"),
    Number(
      sequel.some(
        (event) => event.type === "dropped" || (event.type === "conditionBegan" && event.condition.name === "prone"),
      ),
    ),
    Number(result === "stopped"),
    Number(result === "lost"),
  ];
}

function sample(query: OddsQuery, measure: Measure, most: number): Reckoned & { means: number[] } {
  const dice = new SeededDice(SEED);
  const sums: number[] = [];
  let foreign: Throw | null = null;
  let [samples, thrown] = [0, 0];
  const roll = (request: Throw): readonly number[] => {
    thrown += request.dice.length;
    return dice.roll(request) ?? lowestFaces((foreign ??= request));
  };
  for (; samples < most && thrown < most * DICE_PER_SAMPLE; samples++) {
    const resolution = resolveWith(query, roll);
    if (resolution.status === "resolved") addInto(sums, measure(resolution), 1);
  }
  const { margin } = proportion(samples / 2, samples);
  return { means: sums.map((sum) => sum / samples), precision: { exact: false, samples, margin }, foreign };
}

/** The means of a measure: exact within the budget, and sampled beyond it. */
export function reckon(query: OddsQuery, measure: Measure, budget: Budget): Reckoned & { means: number[] } {
  const { runs, samples, walked = new Walked() } = budget;
  const means = new ThrowTree(replayable(query), measure, runs, walked).means();
  if (!means) return sample(query, measure, samples);
  return { means, precision: walked.foreign ? INCOMPLETE : { exact: true }, foreign: walked.foreign };
}

export function blockOf(query: OddsQuery): Blocked | null {
  const opening = replayable(query).play([]);
  return opening.status === "blocked" ? { kind: "blocked", block: opening.block } : null;
}

function named<Name extends string>(names: readonly Name[], means: readonly number[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, means[index] ?? 0])) as Record<Name, number>;
}

/** What an attack or maneuver will do to its target. Free attacks are taken, and nobody steps aside. */
export function chancesOf(query: OddsQuery, budget: Budget): Chances | Blocked {
  const blocked = blockOf(query);
  if (blocked) return blocked;
  const { intent } = query;
  if (intent.do === "maneuver") {
    const { means, ...reckoned } = reckon(query, (outcome) => measureManeuver(intent, outcome), budget);
    return { kind: "maneuver", chances: named(MANEUVER, means), ...reckoned };
  }
  const fates = fatesOf(query);
  const measure = (outcome: Outcome): number[] => {
    const measures = measureAttack(intent, outcome);
    for (const fate of fates) measures.push(Number(hasBefallen(fate, query, outcome)));
    return measures;
  };
  const { means, ...reckoned } = reckon(query, measure, budget);
  return {
    kind: "attack",
    chances: named(ATTACK, means),
    fates: fates.map((fate, index) => ({ ...fate, chance: means[ATTACK.length + index] ?? 0 })),
    omissions: omissionsOf(query),
    unrolled: unrolledOf(query),
    ...reckoned,
  };
}
