import { Action, type ActionRules, HALT, type Halt } from "./action.ts";
import type { Dice } from "./dice.ts";
import { creaturesOf, outcomeOf, type Resolution } from "./outcome.ts";
import type { Situation } from "./situation.ts";
import type { Intent, Result, Rules } from "./vocabulary.ts";

/** What the engine needs of a game to play an intent. */
export interface Playbook extends ActionRules {
  play(action: Action, intent: Intent): Result;
}

/** Plays an intent in a new action, which is left as far as it got. Gives its result, or why it halted. */
export function playIn(book: Playbook, action: Action, intent: Intent): Result | Halt {
  try {
    return book.play(action, intent);
  } catch (error) {
    if (error !== HALT || !action.halted) throw error;
    return action.halted;
  }
}

/** Plays one intent. It is synchronous and deterministic, and changes nothing that it is given. */
export function resolveBy(book: Playbook, rules: Rules, situation: Situation, intent: Intent, dice: Dice): Resolution {
  const action = new Action(book, rules, situation, dice, intent.override === true);
  const end = playIn(book, action, intent);
  if (typeof end === "string") return outcomeOf(action, end);
  if ("block" in end) return { status: "blocked", block: end.block };
  const events = action.unsettled ? [...action.events, action.unsettled] : action.events;
  return { status: "waiting", need: end.need, events, creatures: creaturesOf(action), keeping: action.keeping };
}
