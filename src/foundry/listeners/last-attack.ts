import { dequal } from "dequal";
import type { Intent } from "../../rules/model/intent.ts";
import type { Id } from "../../rules/model/values.ts";
import { type Card, cardOf, newCard } from "../requests/card.ts";
import { requestOf } from "../requests/request.ts";
import { readStage } from "../world/situation.ts";

const LATELY_MS = 5 * 60 * 1000;
const MOST_LOOKED_BACK = 100;
/** What a creature may roll between an attack and its damage. */
const ASIDES: readonly Intent["do"][] = ["damage", "save", "check"];

/** A macro may post the damage before the server has sent its attack back. */
let onItsWay: { readonly intent: Intent; readonly since: number } | null = null;

export function noteSent(intent: Intent): void {
  if (intent.do === "attack") onItsWay = { intent, since: Date.now() };
}

export function noteArrived(message: ChatMessage.Implementation): void {
  const request = onItsWay && requestOf(message);
  if (request?.kind === "act" && dequal(request.intent, onItsWay?.intent)) onItsWay = null;
}

function cardOrRequest(message: ChatMessage.Implementation): Card | null {
  const request = requestOf(message);
  return cardOf(message) ?? (request?.kind === "act" ? newCard({ intent: request.intent }) : null);
}

function lastActionOf(by: Id): Card | undefined {
  const isRecent = (time: number): boolean => Date.now() - time < LATELY_MS;
  const lately = game.messages.contents.slice(-MOST_LOOKED_BACK).filter(({ timestamp }) => isRecent(timestamp));
  return [
    ...lately.flatMap((message) => cardOrRequest(message) ?? []),
    ...(onItsWay && isRecent(onItsWay.since) ? [newCard({ intent: onItsWay.intent })] : []),
  ].findLast(({ intent }) => "by" in intent && intent.by === by && !ASIDES.includes(intent.do));
}

/**
 * Whether the creature has just attacked one of these targets, so that damage typed now is that attack's own.
 * A miss counts too: a macro throws both rolls whatever the first one was.
 */
export function hasJustAttacked(by: Id, targets: readonly Id[]): boolean {
  const card = lastActionOf(by);
  if (card?.intent.do !== "attack" || !targets.includes(card.intent.target ?? "")) return false;
  const { state, result, events, recording } = card;
  const wasHarmless = result === "hit" && !events.some(({ type }) => type === "damageRolled");
  const roundIsOver = recording !== undefined && recording.clock?.round !== readStage([by]).situation.clock?.round;
  return state !== "undone" && state !== "cancelled" && !wasHarmless && !roundIsOver;
}
