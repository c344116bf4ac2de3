import type { Action, Attempt } from "../forecast/odds/action.ts";
import { type Blocked, blockOf, type Budget, type Chances, chancesOf } from "../forecast/odds/chances.ts";
import { type Reach, reachOf } from "../forecast/odds/reach.ts";
import { type Intent, namedBy } from "../rules/model/intent.ts";
import type { Id } from "../rules/model/values.ts";
import type { Packets } from "../rules/settings.ts";
import { worldPackets } from "./packets.ts";
import { likenessOf, showsNumbers } from "./world/secrets.ts";
import { readStage, type Stage } from "./world/situation.ts";

/** `reach` stands in for the chances when there is no target, or one whose numbers this user may not know. */
export type Odds = Chances | Reach | Blocked | { readonly kind: "unknown" };

/** Small enough for one frame, even when the runs are spent and the samples follow. */
const HOVER: Budget = { runs: 1500, samples: 1000 };
const MOST_REMEMBERED = 200;

let remembered = { packets: null as Packets | null, odds: new Map<string, Odds>() };

function mayKnow({ bodies, combat }: Stage, id: Id | null): boolean {
  const body = bodies.get(id ?? "");
  return body !== undefined && showsNumbers(likenessOf(body, combat));
}

/** A third creature can only stop a push, which changes none of the odds, so the rest of the scene is never read. */
function betweenTheTwo({ situation }: Stage, intent: Attempt): Action {
  const both = namedBy(intent).flatMap((id) => situation.creatures.get(id) ?? []);
  const creatures = new Map(both.map((creature) => [creature.id, creature]));
  return { packets: worldPackets(), situation: { ...situation, creatures }, intent };
}

function recall(action: Action, reckon: typeof chancesOf | typeof reachOf): Odds {
  const { packets, situation, intent } = action;
  if (remembered.packets !== packets || remembered.odds.size > MOST_REMEMBERED)
    remembered = { packets, odds: new Map() };
  const key = JSON.stringify([reckon === chancesOf, intent, situation, [...situation.creatures.values()]]);
  const odds = remembered.odds.get(key) ?? reckon(action, HOVER);
  remembered.odds.set(key, odds);
  return structuredClone(odds);
}

/**
 * The odds of an attack or maneuver in the world as it is, telling this user only what they may know.
 * They are `unknown` for any other intent, and for an attacker whose own numbers are secret.
 */
export function oddsOf(intent: Intent, stage: Stage = readStage(namedBy(intent))): Odds {
  if ((intent.do !== "attack" && intent.do !== "maneuver") || !mayKnow(stage, intent.by)) return { kind: "unknown" };
  const action = betweenTheTwo(stage, intent);
  return blockOf(action) ?? recall(action, mayKnow(stage, intent.target) ? chancesOf : reachOf);
}
