import { type Dice, type Throw, usualAnswer } from "../../rules/dice.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import type { Situation } from "../../rules/model/situation.ts";
import { type Resolution, resolve } from "../../rules/resolve.ts";
import type { Packets } from "../../rules/settings.ts";

export type Attempt = IntentOf<"attack"> | IntentOf<"maneuver">;

/** Everything that the engine needs but the dice. */
export interface Action {
  readonly packets: Packets;
  readonly situation: Situation;
  readonly intent: Attempt;
}

export type Faces = readonly number[];

/** What these dice decide comes too late to change a verdict, the damage, a stagger or a death. */
const IDLE = new Set(["duration", "free.duration", "limb", "staggerDrop", "weaponSave"]);

export function lowestFaces({ dice, formula }: Throw): Faces {
  return formula === undefined ? dice.map(() => 1) : [1];
}

export function resolveWith({ packets, situation, intent }: Action, roll: Dice["roll"]): Resolution {
  return resolve(packets, situation, intent, { roll, decide: usualAnswer });
}

/** Plays the action with these throws, and stops at the first further one that matters. */
export function playThrough(action: Action, throws: readonly Faces[]): Resolution {
  let next = 0;
  return resolveWith(action, (request) => (IDLE.has(request.purpose) ? lowestFaces(request) : throws[next++]));
}
