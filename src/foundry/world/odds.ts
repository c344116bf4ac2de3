import type { Id } from "../../engine/values.ts";
import { type BlindOdds, blindOddsOf } from "../../forecast/odds/blind-odds.ts";
import { type Blocked, type Budget, type Chances, chancesOf, isSampled } from "../../forecast/odds/chances.ts";
import type { Attempt, OddsQuery } from "../../forecast/odds/query.ts";
import { Walked } from "../../forecast/odds/tree.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import { worldRules } from "../core/world-rules.ts";
import { knownOf } from "./secrets.ts";
import { readSnapshot, type WorldSnapshot } from "./snapshot.ts";

/** `reach` stands in for the chances when there is no target, or one whose numbers this user may not know. */
export type Odds = Chances | BlindOdds | Blocked | { readonly kind: "unknown" };

/** The odds so far. Until they are settled, asking again takes the count further. */
export interface Reckoning {
  readonly odds: Odds;
  readonly settled: boolean;
}

/** Small enough for one frame, even when the runs are spent and the samples follow. */
const STEP: Budget = { runs: 350, samples: 100 };
const LAST_STEP: Budget = { runs: 0, samples: 1500 };
/** An attack that provokes is walked once for each hit point total that the attacker may be left with. */
const MOST_STEPS = 400;
const MOST_REMEMBERED = 100;

interface Remembered extends Reckoning {
  readonly walked: Walked;
  readonly steps: number;
}

let remembered = { rules: null as Rules | null, odds: new Map<string, Remembered>() };

function mayKnow({ participants, combat }: WorldSnapshot, id: Id | null): boolean {
  const participant = participants.get(id ?? "");
  return participant !== undefined && knownOf(participant, combat).numbers;
}

/** A third creature can only stop a push, which changes none of the odds, so the rest of the scene is never read. */
function betweenTheTwo({ situation }: WorldSnapshot, intent: Attempt): OddsQuery {
  const both = namedBy(intent).flatMap((id) => situation.creatures.get(id) ?? []);
  const creatures = new Map(both.map((creature) => [creature.id, creature]));
  return { rules: worldRules(), situation: { ...situation, creatures }, intent };
}

function takeStep(action: OddsQuery, reckon: typeof chancesOf | typeof blindOddsOf): Reckoning {
  const { rules, situation, intent } = action;
  if (remembered.rules !== rules || remembered.odds.size > MOST_REMEMBERED) remembered = { rules, odds: new Map() };
  const key = JSON.stringify([reckon === chancesOf, intent, situation, [...situation.creatures.values()]]);
  const before = remembered.odds.get(key);
  if (before?.settled) return before;
  const { walked = new Walked(), steps = 0 } = before ?? {};
  const isLast = steps === MOST_STEPS;
  const odds = reckon(action, isLast ? LAST_STEP : { ...STEP, walked });
  const now = {
    odds,
    walked,
    steps: steps + 1,
    settled: isLast || odds.kind === "blocked" || !isSampled(odds.precision),
  };
  remembered.odds.set(key, now);
  return now;
}

/** One frame's work on the odds of an attack or maneuver, telling this user only what they may know. */
export function reckonOdds(intent: Intent, snapshot: WorldSnapshot): Reckoning {
  if ((intent.do !== "attack" && intent.do !== "maneuver") || !mayKnow(snapshot, intent.by))
    return { odds: { kind: "unknown" }, settled: true };
  return takeStep(betweenTheTwo(snapshot, intent), mayKnow(snapshot, intent.target) ? chancesOf : blindOddsOf);
}

/**
 * The settled odds of an intent in the world as it is, telling this user only what they may know.
 * They are `unknown` if it is neither an attack nor a maneuver, or if the attacker's own numbers are secret.
 */
export function oddsOf(intent: Intent): Odds {
  const snapshot = readSnapshot(namedBy(intent));
  for (;;) {
    const { odds, settled } = reckonOdds(intent, snapshot);
    if (settled) return structuredClone(odds);
  }
}
