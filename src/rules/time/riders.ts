/** All that runs on the world's time, beside rounds. */
import type { Action, ConditionRules } from "../../engine/action.ts";
import { endOverdue } from "../../engine/expiry.ts";
import type { Id } from "../../engine/values.ts";
import { comeDue } from "../abilities/lingering.ts";
import { burnLights, nextBurnOut } from "../light/burning.ts";
import type { Creature } from "../model/creature.ts";
import { refresh, takeMeals } from "./hardship.ts";
import { awaitsTurn, needsRoundEnd } from "./upkeep.ts";

/** Somebody asked for it, the world's clock was moved, a fight has ended, or it is spent resting. */
export type Cause = "asked" | "clock" | "fight" | "rest" | "town";

/** A span of time that is passing. */
export interface Passing {
  readonly cause: Cause;
  readonly who: readonly Id[];
  readonly now: number;
  /** Where it is to end. */
  readonly end: number;
  /** The clock stays where it is now, until the GM goes on. */
  stop(): void;
}

/** Whether time can do anything to the creature. */
export function isOnTheClock(book: ConditionRules, creature: Creature): boolean {
  return awaitsTurn(book, creature) || needsRoundEnd(book, creature);
}

/** The next moment at which one of them has something to do. */
export function nextRider(action: Action, passage: Passing): number {
  let next = Infinity;
  for (const id of passage.who)
    for (const { deadline = Infinity } of action.peek(id)?.conditions ?? []) next = Math.min(next, deadline);
  for (const creature of action.creatures(passage.who)) next = Math.min(next, nextBurnOut(creature, passage.now));
  return next;
}

/** Called as each stretch ends. The first is empty, and catches up with whatever fell due in a combat's rounds. */
export function runRiders(action: Action, passage: Passing, since: number): void {
  for (const creature of action.creatures(passage.who)) {
    const before = creature.conditions;
    endOverdue(action, creature);
    comeDue(action, creature, before);
    burnLights(action, creature);
  }
  takeMeals(action, since, passage.now, passage.cause === "town");
  if (passage.cause === "rest" || passage.cause === "town") refresh(action, passage.now);
}
