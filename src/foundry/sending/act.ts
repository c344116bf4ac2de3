import type { Block } from "../../engine/block.ts";
import type { Throw } from "../../engine/dice.ts";
import { newCard } from "../../referee/card.ts";
import type { Waypoint } from "../../referee/request.ts";
import { mayIntend } from "../../referee/rights.ts";
import { isSecret } from "../../referee/watchers.ts";
import { isAttempt, resolveAttempt } from "../../rules/game/attempts.ts";
import { openingThrows, type Resolve } from "../../rules/game/opening-throws.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import { namesIn } from "../cards/names.ts";
import { post, speakerFor } from "../cards/post.ts";
import { type ActionReport, reportOf, whenSettled } from "../cards/reports.ts";
import { requestFlags } from "../cards/request.ts";
import { type Audience, chosenAudience, gmsOnly } from "../core/compat.ts";
import { t, warn } from "../core/i18n.ts";
import { worldRules } from "../core/world-rules.ts";
import { throwDice, type ThrownRoll } from "../dice/rolls.ts";
import { isNewerWorld } from "../migrations/format.ts";
import { becomeReferee } from "../referee/duty.ts";
import { SIGHT } from "../referee/sight.ts";
import { readerOf } from "../world/secrets.ts";
import { readSnapshot, type WorldSnapshot } from "../world/snapshot.ts";
import { ALL_RULES } from "./load.ts";

export interface Sent {
  readonly block: Block | null;
  readonly settled: Promise<ActionReport>;
}

export function withGms(users: readonly string[]): string[] {
  return [...new Set([...users, ...gmsOnly().whisper])];
}

/** A request that is a secret is never public, even for the moment before the referee has it. The GMs can read every one. */
function audienceFor(intent: Intent, snapshot: WorldSnapshot): Audience {
  const { cast } = namesIn(intent, snapshot);
  const named = namedBy(intent);
  const isUnseen = named.length > 0 && named.every((id) => cast[id]?.hidden);
  if (game.user.isGM && (isUnseen || isSecret(newCard({ intent, cast })))) return gmsOnly();
  const { whisper, blind } = chosenAudience();
  return { whisper: whisper.length ? withGms(whisper) : [], blind };
}

function unsent(intent: Intent, state: "blocked" | "cancelled" | "refused", block: Block | null = null): Sent {
  return { block, settled: Promise.resolve({ ...reportOf(newCard({ intent, state }), null), block }) };
}

function tryOut<Own extends Intent>(
  resolve: Resolve<Own>,
  intent: Own,
): { snapshot: WorldSnapshot; opening: Throw[] | Block } {
  const snapshot = readSnapshot(namedBy(intent));
  return { snapshot, opening: openingThrows(resolve, worldRules(), snapshot.situation, intent) };
}

/** Throws the opening dice and posts one request. A blocked action stops here, before any die. */
export async function send(intent: Intent, waypoints?: readonly Waypoint[], to?: Audience): Promise<Sent> {
  if (isNewerWorld() || !mayIntend(SIGHT, readerOf(game.user), intent)) {
    warn(t(isNewerWorld() ? "Notice.newerWorld" : "Notice.notYours"));
    return unsent(intent, "refused");
  }
  const { snapshot, opening } = isAttempt(intent)
    ? tryOut(resolveAttempt, intent)
    : tryOut((ALL_RULES.now ?? (await ALL_RULES.load())).resolve, intent);
  if ("reason" in opening) return unsent(intent, "blocked", opening);
  if (!Hooks.call("whatPriceGlory.preAction", structuredClone(intent))) return unsent(intent, "cancelled");

  const audience = to ?? audienceFor(intent, snapshot);
  const rolled: ThrownRoll[] = [];
  for (const request of opening) {
    const dice = await throwDice(request, !audience.blind).catch(() => null);
    if (!dice) return unsent(intent, "blocked", { reason: "unreadable", on: request.by, final: true });
    rolled.push(dice);
  }
  becomeReferee();
  const throws = rolled.map(({ thrown }) => thrown);
  const message = await post(audience, {
    speaker: speakerFor(intent, snapshot),
    rolls: rolled.map(({ roll }) => roll),
    flags: requestFlags({
      kind: "act",
      intent,
      throws,
      attended: Boolean(game.users.activeGM),
      ...(waypoints && { waypoints }),
    }),
  });
  return message
    ? { block: null, settled: whenSettled(message, reportOf(newCard({ intent }), message)) }
    : unsent(intent, "cancelled");
}

/** Raises an intent, and gives what came of it. */
export async function act(intent: Intent, waypoints?: readonly Waypoint[]): Promise<ActionReport> {
  return (await send(intent, waypoints)).settled;
}
