/** Ends conditions as their durations run out. */
import type { Action } from "./action.ts";
import type { Clock } from "./clock.ts";
import { amend, end, ruleOf } from "./conditions.ts";
import { ROUNDS_PER_DAY } from "./durations.ts";
import { hasReached, type Id, type Moment } from "./values.ts";
import type { Condition, MutableCreature } from "./vocabulary.ts";

export function clockOf(action: Action): Clock {
  return action.clock ?? action.refuse({ reason: "noCombat", on: "" });
}

/** Takes a turn off a condition's rounds, at most once a round. Says whether that ended it. */
export function countTurn(action: Action, on: MutableCreature, { id, name, turnsLeft, counted }: Condition): boolean {
  const { combat, round } = clockOf(action);
  if (turnsLeft === undefined || hasReached(counted, { combat, round })) return false;
  if (!on.conditions.some((condition) => condition.id === id)) return false;
  const hasEnded = turnsLeft <= 1 && ruleOf(action, name).awaitsRuleAfter !== "turnsLeft";
  if (hasEnded) end(action, on, id);
  else if (turnsLeft) amend(on, id, { turnsLeft: turnsLeft - 1, counted: { combat, round } });
  return hasEnded;
}

/** A round that ends late, because a question held it up, leaves alone what belongs to a later one. */
export function isDue(moment: Moment | undefined, { combat, round }: Clock): boolean {
  return moment?.combat !== combat || moment.round <= round;
}

/** Ends a condition if it was to last only until this round's end. */
export function lapse(action: Action, bearer: Id, { id, name, lapses }: Condition): void {
  if (lapses && ruleOf(action, name).awaitsRuleAfter !== "lapses" && isDue(lapses, clockOf(action)))
    end(action, action.creature(bearer), id);
}

/** What has ended is gone, so turning the world's time back and forward ends nothing twice. */
export function endOverdue(action: Action, on: MutableCreature, among = on.conditions): void {
  const { time } = action;
  for (const { id, deadline } of among)
    if (time !== undefined && deadline !== undefined && deadline <= time) end(action, on, id);
}

/** Whether it cannot outlast a combat, by its own duration or by its kind. */
export function endsWithCombat(action: Action, { name, lapses, untilCombatEnds }: Condition): boolean {
  return Boolean(lapses ?? untilCombatEnds ?? ruleOf(action, name).endsOn?.includes("combatEnd"));
}

export function endWithCombat(action: Action, on: MutableCreature): void {
  for (const condition of on.conditions) if (endsWithCombat(action, condition)) end(action, on, condition.id);
}

export function endWithRest(action: Action, on: MutableCreature): void {
  for (const { id, name, untilCombatEnds } of on.conditions)
    if (untilCombatEnds || ruleOf(action, name).endsOn?.includes("rest")) end(action, on, id);
}

/** Takes a day off every count of rounds. A deadline waits for the world's time. */
export function countDay(action: Action, on: MutableCreature): void {
  for (const { id, turnsLeft = Infinity } of on.conditions) {
    if (turnsLeft <= ROUNDS_PER_DAY) end(action, on, id);
    else if (turnsLeft < Infinity) amend(on, id, { turnsLeft: turnsLeft - ROUNDS_PER_DAY });
  }
}
