import type { Fight } from "../fight.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import { hasReached, type Id } from "../model/values.ts";

export const ROUNDS_PER_MINUTE = 10;

/** Each of these is a separate hurt, so a second one stands beside the first. */
const STACKING: readonly ConditionName[] = ["mortalWound", "bleeding", "lostAttack", "armLost", "legLost", "drained"];

type Details = Omit<Condition, "id" | "name">;

/** A clock for the next `rounds` turns of a creature; a turn already under way does not count. */
export function forRounds({ clock }: Pick<Fight, "clock">, whose: Creature, rounds: number): Details {
  if (!clock) return { turnsLeft: rounds };
  const round = clock.begun.includes(whose.id) ? clock.round : clock.round - 1;
  return { turnsLeft: rounds, counted: { combat: clock.combat, round } };
}

/** Ends with this round, or one that many later. */
export function untilRoundEnds({ clock }: Fight, roundsLater: number): Details {
  return clock ? { lapses: { combat: clock.combat, round: Math.max(1, clock.round) + roundsLater } } : {};
}

function isTwin(a: Condition, b: Condition): boolean {
  return (
    a.name === b.name && a.other === b.other && a.partOf === b.partOf && a.cause === b.cause && a.label === b.label
  );
}

function lastRound({ clock }: Fight, { turnsLeft = Infinity, counted }: Condition): number {
  return turnsLeft + (clock && hasReached(counted, clock) ? 1 : 0);
}

/** Begins a condition. A second of one kind keeps the later end, and the dead gain none. */
export function begin(fight: Fight, on: Fighter, name: ConditionName, details: Details = {}): Condition {
  const condition: Condition = { id: fight.newId(), name, ...details };
  if (has(on, "dead")) return condition;
  const twin = STACKING.includes(name) ? undefined : on.conditions.find((other) => isTwin(other, condition));
  if (twin && lastRound(fight, twin) >= lastRound(fight, condition)) return twin;
  on.conditions = [...on.conditions.filter((other) => other !== twin), condition];
  fight.tell({ type: "conditionBegan", on: on.id, condition });
  return condition;
}

/** Ends a condition, and those that it kept going. */
export function end(fight: Fight, on: Fighter, id: Id): void {
  const ended = on.conditions.filter((condition) => condition.id === id || condition.partOf === id);
  on.conditions = on.conditions.filter((condition) => !ended.includes(condition));
  for (const condition of ended) fight.tell({ type: "conditionEnded", on: on.id, condition });
}

export function endAll(fight: Fight, on: Fighter, ...names: ConditionName[]): void {
  for (const { id, name } of on.conditions) if (names.includes(name)) end(fight, on, id);
}

/** Takes conditions off without an event, when another event says it better. */
export function shed(on: Fighter, name: ConditionName): void {
  on.conditions = on.conditions.filter((condition) => condition.name !== name);
}

/** `map` would make a second kind of array once optimised, and V8 would then compile the whole engine again. */
export function amend(on: Fighter, id: Id, details: Details): void {
  on.conditions = Array.from(on.conditions, (condition) =>
    condition.id === id ? { ...condition, ...details } : condition,
  );
}

/** It lapses at the end of the round after the one in which it came. */
export function loseAttack(fight: Fight, on: Fighter): void {
  begin(fight, on, "lostAttack", untilRoundEnds(fight, 1));
}

export function lapsingFirst({ conditions }: Creature, kind: ConditionName): Condition[] {
  const round = ({ lapses }: Condition): number => lapses?.round ?? Number.MAX_VALUE;
  return conditions.filter(({ name }) => name === kind).sort((a, b) => round(a) - round(b));
}

/** Spends the attack or maneuver in hand on a lost attack, if there is one: the one that would lapse first. */
export function spendLostAttack(fight: Fight, by: Fighter): boolean {
  if (!has(by, "lostAttack")) return false;
  const [lost] = lapsingFirst(by, "lostAttack");
  by.conditions = by.conditions.filter((condition) => condition !== lost);
  fight.tell({ type: "attackLost", on: by.id });
  return true;
}
