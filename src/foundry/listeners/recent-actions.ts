import { dequal } from "dequal";
import type { Id } from "../../engine/values.ts";
import { newCard } from "../../referee/card.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { cardOf } from "../cards/card.ts";
import { requestOf } from "../cards/request.ts";
import type { RecentAction } from "./one-blow.ts";

const MOST_LOOKED_BACK = 100;
/** A round that has stood longer than this was left for another evening. */
const OLDEST_MS = 60 * 60 * 1000;
/** A roll that has not come back by then was refused. */
const LONGEST_WAY_MS = 30_000;

/** A macro may post its second roll before the server has sent the first one back. */
let onTheirWay: { readonly intent: Intent; readonly since: number }[] = [];

export function noteSent(intent: Intent): void {
  onTheirWay.push({ intent, since: Date.now() });
}

export function noteArrived(message: ChatMessage.Implementation): void {
  const request = onTheirWay.length ? requestOf(message) : null;
  if (request?.kind === "act") onTheirWay = onTheirWay.filter(({ intent }) => !dequal(intent, request.intent));
}

function recentActionOf(message: ChatMessage.Implementation): RecentAction[] {
  const age = Date.now() - message.timestamp;
  if (age > OLDEST_MS) return [];
  const request = requestOf(message);
  const card = cardOf(message) ?? (request?.kind === "act" && newCard({ intent: request.intent }));
  return card ? [{ card, age }] : [];
}

/** What a creature has lately done or asked to do, by the chat log, with the oldest first. */
export function recentActionsOf(by: Id): RecentAction[] {
  onTheirWay = onTheirWay.filter(({ since }) => Date.now() - since < LONGEST_WAY_MS);
  return [
    ...game.messages.contents.slice(-MOST_LOOKED_BACK).flatMap(recentActionOf),
    ...onTheirWay.map(({ intent }) => ({ card: newCard({ intent }), age: 0 })),
  ].filter(({ card: { intent } }) => "by" in intent && intent.by === by);
}
