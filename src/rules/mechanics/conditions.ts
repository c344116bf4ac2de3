import type { Action } from "../../engine/action.ts";
import { hasReached, type Id } from "../../engine/values.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";

export const ROUNDS_PER_MINUTE = 10;

/** Each of these is a separate hurt, so a second one stands beside the first. */
const STACKING: readonly ConditionName[] = ["mortalWound", "bleeding", "lostAttack", "armLost", "legLost", "drained"];

type Details = Omit<Condition, "id" | "name">;

/** A clock for the next `rounds` turns of a creature; a turn already under way does not count. */
export function forRounds({ clock }: Pick<Action, "clock">, whose: Creature, rounds: number): Details {
  if (!clock) return { turnsLeft: rounds };
  const round = clock.begun.includes(whose.id) ? clock.round : clock.round - 1;
  return { turnsLeft: rounds, counted: { combat: clock.combat, round } };
}

/** Ends with this round, or one that many later. */
export function untilRoundEnds({ clock }: Action, roundsLater: number): Details {
  return clock ? { lapses: { combat: clock.combat, round: Math.max(1, clock.round) + roundsLater } } : {};
}

function isTwin(a: Condition, b: Condition): boolean {
  return (
    a.name === b.name && a.other === b.other && a.partOf === b.partOf && a.cause === b.cause && a.label === b.label
  );
}

function lastRound({ clock }: Action, { turnsLeft = Infinity, counted }: Condition): number {
  return turnsLeft + (clock && hasReached(counted, clock) ? 1 : 0);
}

/** Begins a condition. A second of one kind keeps the later end, and the dead gain none. */
export function begin(action: Action, on: MutableCreature, name: ConditionName, details: Details = {}): Condition {
  const condition: Condition = { id: action.newId(), name, ...details };
  if (has(on, "dead")) return condition;
  const twin = STACKING.includes(name) ? undefined : on.conditions.find((other) => isTwin(other, condition));
  if (twin && lastRound(action, twin) >= lastRound(action, condition)) return twin;
  on.conditions = [...on.conditions.filter((other) => other !== twin), condition];
  action.tell({ type: "conditionBegan", on: on.id, condition });
  return condition;
}

/** Ends a condition, and those that it kept going. */
export function end(action: Action, on: MutableCreature, id: Id): void {
  const ended = on.conditions.filter((condition) => condition.id === id || condition.partOf === id);
  on.conditions = on.conditions.filter((condition) => !ended.includes(condition));
  for (const condition of ended) action.tell({ type: "conditionEnded", on: on.id, condition });
}

export function endAll(action: Action, on: MutableCreature, ...names: ConditionName[]): void {
  for (const { id, name } of on.conditions) if (names.includes(name)) end(action, on, id);
}

/** Takes conditions off without an event, when another event says it better. */
export function shed(on: MutableCreature, name: ConditionName): void {
  on.conditions = on.conditions.filter((condition) => condition.name !== name);
}

/** `map` would make a second kind of array once optimised, and V8 would then compile the whole engine again. */
export function amend(on: MutableCreature, id: Id, details: Details): void {
  on.conditions = Array.from(on.conditions, (condition) =>
    condition.id === id ? { ...condition, ...details } : condition,
  );
}

/** It lapses at the end of the round after the one in which it came. */
export function loseAttack(action: Action, on: MutableCreature): void {
  begin(action, on, "lostAttack", untilRoundEnds(action, 1));
}

export function lapsingFirst({ conditions }: Creature, kind: ConditionName): Condition[] {
  const round = ({ lapses }: Condition): number => lapses?.round ?? Number.MAX_VALUE;
  return conditions.filter(({ name }) => name === kind).sort((a, b) => round(a) - round(b));
}

/** Spends the attack or maneuver in hand on a lost attack, if there is one: the one that would lapse first. */
export function spendLostAttack(action: Action, by: MutableCreature): boolean {
  if (!has(by, "lostAttack")) return false;
  const [lost] = lapsingFirst(by, "lostAttack");
  by.conditions = by.conditions.filter((condition) => condition !== lost);
  action.tell({ type: "attackLost", on: by.id });
  return true;
}
