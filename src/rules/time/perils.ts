/** What the GM is asked about before time passes over it. */
import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { roundsLeft, SECONDS_PER_ROUND } from "../../engine/durations.ts";
import type { Id } from "../../engine/values.ts";
import type { Effect } from "../model/ability.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import { standingConOffer } from "../packets/dying/dying.ts";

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

/** The next round would make its death final. */
export function mayYetLive(creature: Creature): boolean {
  return has(creature, "dead") && creature.con > 1 && standingConOffer(creature) !== null;
}

/** Asks the GM if the span could kill, or would play many rounds. Null if there was no need to. */
export function askLeave(action: Action, who: readonly Id[], seconds: number): boolean | null {
  const rounds = Math.ceil(seconds / SECONDS_PER_ROUND);
  const perils = who.flatMap((on) =>
    (action.peek(on)?.conditions ?? []).flatMap((condition) =>
      isPerilous(action, condition, rounds) ? { on, condition } : [],
    ),
  );
  const lastChances = action
    .creatures(who)
    .filter(mayYetLive)
    .map(({ id }) => ({ on: id }));
  const [first] = [...perils, ...lastChances];
  if (!first) return null;
  for (const lastChance of lastChances) action.tell({ type: "lastChance", ...lastChance });
  for (const peril of perils) action.tell({ type: "clockRunning", ...peril });
  return action.ask({ ask: "passTime", by: first.on }) === true;
}
