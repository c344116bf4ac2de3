/** What a deed is worth, by trials. The unit is one target put out of the fight. */
import type { Id } from "../../engine/values.ts";
import { actsEachTurn } from "../../rules/abilities/lingering.ts";
import { blowsOf } from "../../rules/actions/blows.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { copyOf, type Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { Item } from "../../rules/model/item.ts";
import { type Arms, FISTS } from "./arms.ts";
import { isStanding, MOST_ROUNDS } from "./encounter.ts";
import { intentOf, type Power } from "./powers.ts";
import { trialsOf, withInHand } from "./trial.ts";

/** A fight is planned this many rounds ahead. */
export const HORIZON = 3;

/** What a harm that is still to come counts for: a belly's acid, a poison, confusion. */
const LOOMING = 0.5;

/** Keeps the ratio of two harms finite. */
const TRIFLE = 0.01;

/** A creature with all that it can do. */
export interface Fighter {
  readonly creature: Creature;
  readonly arms: readonly Arms[];
  readonly powers: readonly Power[];
}

function looms(condition: Condition): boolean {
  return actsEachTurn(condition) || (condition.later !== undefined && (condition.turnsLeft ?? Infinity) <= MOST_ROUNDS);
}

function harmBetween(before: Creature, after: Creature): number {
  if (!isStanding(after)) return 1;
  const isNewlyLooming = after.conditions.some((each) => looms(each) && !before.conditions.includes(each));
  return Math.min(1, Math.max(0, before.hp - after.hp) / before.hp + (isNewlyLooming ? LOOMING : 0));
}

function standIn(creature: Creature, id: Id, inHand: readonly Item[] = []): Creature {
  return copyOf({ ...withInHand(creature, inHand), id });
}

/** The foe as each trial of one full attack leaves it. */
function struckBy(rules: Rules, by: Creature, arms: Arms, foe: Creature): Creature[] {
  const blows = arms === FISTS ? arms.blows : blowsOf(rules, by, arms.weapons);
  const intents = blows.map((blow): Intent => ({ do: "attack", by: "by", target: "target", ...blow }));
  const creatures = [standIn(by, "by", arms.weapons), standIn(foe, "target")];
  return trialsOf(rules, creatures, intents).flatMap((after) => after.get("target") ?? []);
}

function meanHarm(victims: readonly Creature[], before: Creature): number {
  return victims.reduce((sum, after) => sum + harmBetween(before, after), 0) / victims.length;
}

/** Each of that many copies of the target, as each trial leaves it. With no target it is used on its user. */
function victimsOf(rules: Rules, by: Creature, power: Power, target: Creature | null, count = 1): Creature[] {
  const user = standIn(by, "by", power.source ? [power.source.item] : []);
  const targets = target ? Array.from({ length: count }, (_, nth) => standIn(target, `target${nth}`)) : [user];
  const ids = targets.map(({ id }) => id);
  return trialsOf(rules, [user, ...targets], [intentOf(power, "by", ids)]).flatMap((after) =>
    ids.flatMap((id) => after.get(id) ?? []),
  );
}

type Measure = (rules: Rules, by: Fighter, foe: Creature) => number;

/** Every spell is weighed against the same few pairs. A creature takes the field under one set of rules. */
function onceForEachPair(measure: Measure): Measure {
  const known = new WeakMap<Fighter, WeakMap<Creature, number>>();
  return (rules, by, foe) => {
    const own = known.get(by) ?? new WeakMap<Creature, number>();
    const value = own.get(foe) ?? measure(rules, by, foe);
    known.set(by, own.set(foe, value));
    return value;
  };
}

const bestBlows = onceForEachPair((rules, { creature, arms }, foe) =>
  Math.max(...(arms.length ? arms : [FISTS]).map((each) => meanHarm(struckBy(rules, creature, each, foe), foe))),
);

const threatOf = onceForEachPair((rules, by, foe) => {
  const byPowers = by.powers
    .filter(({ mayHarm }) => mayHarm)
    .map((power) => meanHarm(victimsOf(rules, by.creature, power, foe), foe));
  return Math.max(bestBlows(rules, by, foe), ...byPowers);
});

/** What its blows do to the foe, over the worst that the foe does to it. */
function edgeOf(rules: Rules, one: Fighter, foe: Fighter): number {
  return (bestBlows(rules, one, foe.creature) + TRIFLE) / (threatOf(rules, foe, one.creature) + TRIFLE);
}

/** The GM's own condition, with nothing in it, is only a clock. */
function doesSomething({ name, modifiers, grants }: Condition): boolean {
  return name !== "custom" || (modifiers ?? grants) !== undefined;
}

/** The fighter under what a power put on it, and how likely that is, and for how much of the horizon. */
function markedBy(victims: readonly Creature[], target: Fighter): { marked: Fighter; weight: number } | null {
  const marked = victims.filter((each) => each.conditions.some(doesSomething) && !harmBetween(target.creature, each));
  const conditions = marked[0]?.conditions;
  if (!conditions) return null;
  const rounds = Math.max(...conditions.map(({ turnsLeft = HORIZON }) => turnsLeft));
  const weight = (marked.length / victims.length) * Math.min(1, rounds / HORIZON);
  return { marked: { ...target, creature: copyOf({ ...target.creature, conditions }) }, weight };
}

/** One that is only hindered counts by how much of its edge it loses. */
function harmAndHindrance(rules: Rules, by: Fighter, foe: Fighter, victims: readonly Creature[]): number {
  const harm = meanHarm(victims, foe.creature);
  const hindered = markedBy(victims, foe);
  if (!hindered) return harm;
  return harm + hindered.weight * Math.max(0, 1 - edgeOf(rules, by, foe) / edgeOf(rules, by, hindered.marked));
}

/** Of one full attack. */
export function armsWorth(rules: Rules, by: Fighter, arms: Arms, foe: Fighter): number {
  const victims = struckBy(rules, by.creature, arms, foe.creature);
  return arms.inflicts.length ? harmAndHindrance(rules, by, foe, victims) : meanHarm(victims, foe.creature);
}

/** To each of that many foes of one kind. */
export function harmWorth(rules: Rules, by: Fighter, power: Power, foe: Fighter, count: number): number {
  return harmAndHindrance(rules, by, foe, victimsOf(rules, by.creature, power, foe.creature, count));
}

/** To a friend, or with none to its user: the foes that its blows would put out by the horizon, times what it gains. */
export function aidWorth(rules: Rules, by: Fighter, power: Power, friend: Fighter | null, foe: Fighter): number {
  const target = friend ?? by;
  const aided = markedBy(victimsOf(rules, by.creature, power, friend?.creature ?? null), target);
  if (!aided) return 0;
  const blows = bestBlows(rules, aided.marked, foe.creature);
  if (blows < bestBlows(rules, target, foe.creature)) return 0;
  const gain = 1 - edgeOf(rules, target, foe) / edgeOf(rules, aided.marked, foe);
  return Math.max(0, gain) * aided.weight * blows * HORIZON;
}
