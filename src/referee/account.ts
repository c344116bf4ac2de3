import type { Clock } from "../engine/clock.ts";
import type { Account } from "./card.ts";

export function accountOf({ intent, answers, events, result, changes, kept }: Account): Account {
  return { intent, answers, events, result, changes, kept };
}

/** As much of a clock as tells one turn from another, since a card's size must not grow with the combat's. */
export function briefly({ combat, round, begun }: Clock): Clock {
  return { combat, round, combatants: [], begun: begun.slice(-1) };
}
