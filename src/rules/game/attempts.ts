/** Attacks and maneuvers alone. The odds and typed rolls need them at once, and a client fetches the other intents later. */
import type { Action } from "../../engine/action.ts";
import type { Dice } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import { resolveBy } from "../../engine/resolve.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { attack } from "../actions/attack.ts";
import { maneuver } from "../actions/maneuver.ts";
import { remindOfMorale } from "../actions/morale-due.ts";
import { elsewhereBlock } from "../actions/reach.ts";
import { settle } from "../combat/settle.ts";
import { copyOf } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Result } from "../model/events.ts";
import { type Intent, type IntentOf, namedBy } from "../model/intent.ts";
import { RULEBOOK } from "./rulebook.ts";

type Attempt = IntentOf<"attack"> | IntentOf<"maneuver">;

/** Things can be given to a party and taken from it, and time passes over its stores. That is all. */
function checkParty(action: Action, intent: Intent, id: Id): void {
  if (intent.do !== "give" && intent.do !== "settle" && (!action.keeping || namedBy(intent).includes(id)))
    action.refuse({ reason: "notACreature", on: id });
}

/** What comes before and after the play of any intent. */
export function playBy(action: Action, intent: Intent, playIt: (action: Action, intent: Intent) => Result): Result {
  action.forbid(elsewhereBlock(action, intent));
  const result = playIt(action, intent);
  for (const { before } of action.drafts.touched) if (before.profile.isParty) checkParty(action, intent, before.id);
  settle(action);
  remindOfMorale(action);
  return result;
}

export function isAttempt(intent: Intent): intent is Attempt {
  return intent.do === "attack" || intent.do === "maneuver";
}

function playAttempt(action: Action, intent: Intent): Result {
  if (!isAttempt(intent)) throw new Error(`Neither an attack nor a maneuver: ${intent.do}`);
  return intent.do === "attack" ? attack(action, intent) : maneuver(action, intent);
}

const BOOK = { ...RULEBOOK, copyOf, play: (action: Action, intent: Intent) => playBy(action, intent, playAttempt) };

/** Gives just what `resolve` would. */
export function resolveAttempt(rules: Rules, situation: Situation, intent: Attempt, dice: Dice): Resolution {
  return resolveBy(BOOK, rules, situation, intent, dice);
}
