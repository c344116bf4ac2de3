/** Finds the part of a turn's card that each spell takes up, since a spell may be more private than its card. */
import type { Need } from "../engine/dice.ts";
import type { Id } from "../engine/values.ts";
import type { GameEvent } from "../rules/model/events.ts";

function comesOfTheRoundEnding(event: GameEvent): boolean {
  if (event.type === "conditionEnded") return event.condition.lapses !== undefined;
  return event.type === "died" && event.cause === "wound";
}

/**
 * The caster whose spell each event belongs to, or null. No event marks a spell's end, so it has all that follows it
 * but the next spell, and what the round's end does to those whom it has not touched.
 */
export function castersOf(events: readonly GameEvent[]): (Id | null)[] {
  let caster: Id | null = null;
  const isTouched = new Map<Id, boolean>();
  return events.map((event) => {
    if (event.type === "spellResolved") {
      caster = event.on;
      isTouched.clear();
    }
    if (!isTouched.has(event.on)) isTouched.set(event.on, !comesOfTheRoundEnding(event));
    return isTouched.get(event.on) ? caster : null;
  });
}

/** Targets are asked for before their spell is told. Any other need is that of the spell under way. */
export function casterBehind(need: Need, events: readonly GameEvent[]): Id | null {
  if ("question" in need && need.question.ask === "targets") return need.question.by;
  return castersOf(events).at(-1) ?? null;
}
