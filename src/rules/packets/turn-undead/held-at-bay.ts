/** Undead that a cleric holds at bay can neither approach nor attack, and the hold runs on the cleric's turns. */
import type { Action } from "../../../engine/action.ts";
import { amend, begin, end } from "../../../engine/conditions.ts";
import { clockOf, countTurn } from "../../../engine/expiry.ts";
import { hasReached, type Id } from "../../../engine/values.ts";
import type { Condition } from "../../model/condition.ts";
import type { Creature, MutableCreature } from "../../model/creature.ts";

/** Once a round's turns are under way, a turning is the cleric's deed for that round, whoever's row it is. */
export function holdAtBay(action: Action, cleric: Creature, undead: MutableCreature): void {
  const { clock } = action;
  const details = { other: cleric.id, amount: 1 };
  if (!clock) {
    begin(action, undead, "heldAtBay", { rounds: 1 }, details);
    return;
  }
  const { combat, round, begun } = clock;
  const counted = { combat, round: begun.length || !round ? round : round - 1 };
  const firstTurn = { combat, round: !round || begun.includes(undead.id) ? round + 1 : round };
  begin(action, undead, "heldAtBay", null, { ...details, turnsLeft: 1, counted, firstTurn });
}

/** Makes a hold last through the cleric's next turn. False if it does already, so no rounds can be stored up. */
export function renewHold(action: Action, undead: Id, { id, amount = 1, turnsLeft = 1, counted }: Condition): boolean {
  const { clock } = action;
  if (!clock || (turnsLeft && hasReached(counted, clock))) return false;
  const now = { combat: clock.combat, round: clock.round };
  amend(action.creature(undead), id, { amount: amount + 1, turnsLeft: Math.max(1, turnsLeft), counted: now });
  return true;
}

/** The undead that each cleric holds at bay. */
export type Held = ReadonlyMap<Id | undefined, ReadonlySet<Id>>;

export function heldAtBay(action: Action): Held {
  const held = new Map<Id | undefined, Set<Id>>();
  for (const { id, conditions } of action.everyone())
    for (const { name, other } of conditions)
      if (name === "heldAtBay") held.set(other, (held.get(other) ?? new Set<Id>()).add(id));
  return held;
}

export function mayHoldAtBay(creature: Creature): boolean {
  return creature.profile.turningLevel > 0;
}

function hasHadTurn(action: Action, undead: Id, { firstTurn }: Condition): boolean {
  const { combat, round, begun } = clockOf(action);
  if (firstTurn?.combat !== combat) return begun.includes(undead);
  return round > firstTurn.round || (round === firstTurn.round && begun.includes(undead));
}

/** A hold that runs out before the undead has had a turn waits, at no rounds, for the end of that turn. */
function countHold(action: Action, undead: MutableCreature, hold: Condition): void {
  const { combat, round } = clockOf(action);
  if (hold.turnsLeft !== 1 || hasHadTurn(action, undead.id, hold)) countTurn(action, undead, hold);
  else if (!hasReached(hold.counted, { combat, round }))
    amend(undead, hold.id, { turnsLeft: 0, counted: { combat, round } });
}

export function endSpentHolds(action: Action, undead: MutableCreature): void {
  for (const { id, name, turnsLeft } of undead.conditions)
    if (name === "heldAtBay" && turnsLeft === 0) end(action, undead, id);
}

/** `held` saves looking at everyone, for a caller that plays many turns. */
export function countHolds(action: Action, cleric: Creature, held?: Held): void {
  if (!mayHoldAtBay(cleric)) return;
  for (const id of (held ?? heldAtBay(action)).get(cleric.id) ?? []) {
    for (const hold of action.peek(id)?.conditions ?? [])
      if (hold.name === "heldAtBay" && hold.other === cleric.id) countHold(action, action.creature(id), hold);
  }
}
