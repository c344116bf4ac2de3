import type { Block } from "../../engine/block.ts";
import type { Card, CardState } from "../../referee/card.ts";
import type { GameEvent, Result } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { cardOf } from "./card.ts";

/** What macros and modules are told of an action. */
export interface ActionReport {
  /** `queued` means that it waits for a GM, or for the last round's questions. */
  readonly state: CardState;
  readonly intent: Intent;
  readonly result: Result | null;
  readonly events: readonly GameEvent[];
  readonly block: Block | null;
  readonly message: ChatMessage.Implementation | null;
}

export function reportOf(card: Card, message: ChatMessage.Implementation | null): ActionReport {
  const { state, intent, result = null, events, block = null } = card;
  return { state, intent, result, events, block, message };
}

const LONGEST_WAIT_MS = 30_000;
const awaited = new Map<string, (report: ActionReport) => void>();

export function isSettled(card: Card | null): card is Card {
  return card !== null && card.state !== "applying";
}

/** Waits until the referee has done all that it can with a request. With no referee, gives `unanswered` at once. */
export function whenSettled(message: ChatMessage.Implementation, unanswered: ActionReport): Promise<ActionReport> {
  const card = cardOf(message);
  if (isSettled(card)) return Promise.resolve(reportOf(card, message));
  if (!game.users.activeGM) return Promise.resolve(unanswered);
  const id = message.id ?? "";
  return new Promise((resolve) => {
    const timer = setTimeout(finish, LONGEST_WAIT_MS, unanswered);
    function finish(report: ActionReport): void {
      clearTimeout(timer);
      awaited.delete(id);
      resolve(report);
    }
    awaited.set(id, finish);
  });
}

function report(message: ChatMessage.Implementation, options: object): void {
  const card = "settles" in options ? cardOf(message) : null;
  if (!isSettled(card)) return;
  awaited.get(message.id ?? "")?.(reportOf(card, message));
  if (card.state === "applied") Hooks.callAll("whatPriceGlory.action", reportOf(card, message));
}

export function watchReports(): void {
  Hooks.on("createChatMessage", report);
  Hooks.on("updateChatMessage", (message, _changed, options) => {
    report(message, options);
  });
}
