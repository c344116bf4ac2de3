import { Action, type ActionRules, HALT } from "./action.ts";
import type { Dice } from "./dice.ts";
import { outcomeOf, type Resolution } from "./outcome.ts";
import type { Situation } from "./situation.ts";
import type { Intent, Result, Rules } from "./vocabulary.ts";

/** What the engine needs of a game to play an intent. */
export interface Playbook extends ActionRules {
  play(action: Action, intent: Intent): Result;
}

/** Plays one intent. It is synchronous and deterministic, and changes nothing that it is given. */
export function resolveBy(book: Playbook, rules: Rules, situation: Situation, intent: Intent, dice: Dice): Resolution {
  const action = new Action(book, rules, situation, dice, intent.override === true);
  try {
    return outcomeOf(action, book.play(action, intent));
  } catch (error) {
    const { halted, events, unsettled, touched: creatures, keeping } = action;
    if (error !== HALT || !halted) throw error;
    if ("block" in halted) return { status: "blocked", block: halted.block };
    return {
      status: "waiting",
      need: halted.need,
      events: unsettled ? [...events, unsettled] : events,
      creatures,
      keeping,
    };
  }
}
