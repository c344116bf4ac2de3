/** What the GM is asked about before time passes over it. */
import type { Action } from "../../engine/action.ts";
import { roundsLeft, SECONDS_PER_ROUND } from "../../engine/durations.ts";
import type { Id } from "../../engine/values.ts";
import type { Effect } from "../model/ability.ts";
import type { Condition } from "../model/condition.ts";

/** So many rounds may be played unasked, here as in the tracker. */
export const MOST_ROUNDS_UNASKED = 3;

/** Dice are thrown for it in every round. */
export function goesByRounds({ name, each }: Condition): boolean {
  return name === "dying" || each !== undefined;
}

function mayKill(effect: Effect): boolean {
  if (effect.type === "condition") return effect.condition === "dead" || effect.each !== undefined;
  return effect.type === "damage" || effect.type === "abilityDamage" || effect.type === "drain";
}

function isPerilous({ time }: Action, condition: Condition, rounds: number): boolean {
  if (goesByRounds(condition)) return rounds > MOST_ROUNDS_UNASKED;
  const { name, later } = condition;
  const endsBadly = name === "mortalWound" || name === "bleeding" || later?.effects.some(mayKill) === true;
  return endsBadly && roundsLeft({ clock: null, time }, condition) <= rounds;
}

/** Asks the GM if the span could kill, or would play many rounds. Null if there was no need to. */
export function askLeave(action: Action, who: readonly Id[], seconds: number): boolean | null {
  const rounds = Math.ceil(seconds / SECONDS_PER_ROUND);
  const perils = who.flatMap((on) =>
    (action.peek(on)?.conditions ?? []).flatMap((condition) =>
      isPerilous(action, condition, rounds) ? { on, condition } : [],
    ),
  );
  const [first] = perils;
  if (!first) return null;
  for (const peril of perils) action.tell({ type: "clockRunning", ...peril });
  return action.ask({ ask: "passTime", by: first.on }) === true;
}
