import type { Dice, Throw } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import type { Situation } from "../../engine/situation.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { usualAnswer } from "../../rules/game/rulebook.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { IntentOf } from "../../rules/model/intent.ts";

export type Attempt = IntentOf<"attack"> | IntentOf<"maneuver">;

/** Everything that the engine needs but the dice. */
export interface OddsQuery {
  readonly rules: Rules;
  readonly situation: Situation;
  readonly intent: Attempt;
}

export type Faces = readonly number[];

/** What these dice decide comes too late to change a verdict, the damage, a stagger or a death. */
const IDLE = new Set(["duration", "free.duration", "limb", "staggerDrop", "weaponSave"]);

export function lowestFaces({ dice, formula }: Throw): Faces {
  return formula === undefined ? dice.map(() => 1) : [1];
}

export function resolveWith({ rules, situation, intent }: OddsQuery, roll: Dice["roll"]): Resolution {
  return resolve(rules, situation, intent, { roll, decide: usualAnswer });
}

/** Plays the action with these throws, and stops at the first further one that matters. */
export function playThrough(query: OddsQuery, throws: readonly Faces[]): Resolution {
  let next = 0;
  return resolveWith(query, (request) => (IDLE.has(request.purpose) ? lowestFaces(request) : throws[next++]));
}
