import type { Dice, Throw } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import type { Situation } from "../../engine/situation.ts";
import { readsTheRoll } from "../../rules/abilities/triggers.ts";
import { resolveAttempt } from "../../rules/game/attempts.ts";
import { diceRuleOf, purposeOf, usualAnswer } from "../../rules/game/rulebook.ts";
import { facesReadUnder } from "../../rules/game/settings.ts";
import { isWeapon } from "../../rules/mechanics/hands.ts";
import type { DiceRule } from "../../rules/model/declarations.ts";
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

export function lowestFaces({ dice, formula }: Throw): Faces {
  return formula === undefined ? dice.map(() => 1) : [1];
}

export function resolveWith({ rules, situation, intent }: OddsQuery, roll: Dice["roll"]): Resolution {
  return resolveAttempt(rules, situation, intent, { roll, decide: usualAnswer });
}

/** How the odds may treat a throw: as its record says that it is read, or as `idle` if it cannot change them. */
export type Reading = DiceRule["read"] | "idle";

/** Whatever is not declared to matter less is taken to matter face by face. */
export function readingOf(request: Throw, facesRead: readonly string[]): Reading {
  const [rule, purpose] = [diceRuleOf(request), purposeOf(request)];
  if (!rule || facesRead.includes(purpose)) return "faces";
  // The action goes on after a free attack, so to that one it is a later action.
  const isFree = purpose !== request.purpose;
  return rule.affectsOnly === "laterRounds" || (rule.affectsOnly && !isFree) ? "idle" : rule.read;
}

/** An action that can be played again and again with chosen dice. */
export interface Replayable {
  readonly situation: Situation;
  readingOf(request: Throw): Reading;
  /** Plays it with these throws, and stops at the first further one that matters. */
  play(throws: readonly Faces[]): Resolution;
}

/** Whether either has a weapon that does more on a high roll, as a worm's bite does. */
function isRollRead({ situation, intent: { by, target } }: OddsQuery): boolean {
  return [by, target ?? ""].some((id) => situation.creatures.get(id)?.items.filter(isWeapon).some(readsTheRoll));
}

export function replayable(query: OddsQuery): Replayable {
  const facesRead = [...facesReadUnder(query.rules), ...(isRollRead(query) ? ["toHit"] : [])];
  const readings = new Map<string, Reading>();
  const read = (request: Throw): Reading => {
    let reading = readings.get(request.purpose);
    if (!reading) readings.set(request.purpose, (reading = readingOf(request, facesRead)));
    return reading;
  };
  return {
    situation: query.situation,
    readingOf: read,
    play(throws) {
      let next = 0;
      return resolveWith(query, (request) => (read(request) === "idle" ? lowestFaces(request) : throws[next++]));
    },
  };
}
