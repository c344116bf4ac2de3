import * as v from "valibot";
import { type Card, CARD_FORMAT } from "../../referee/card.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";

/** An author can edit their own message, so a card is believed only if a GM wrote it last. */
export function isGmWritten(message: ChatMessage.Implementation): boolean {
  const writer = message._stats.lastModifiedBy;
  return !writer || game.users.get(writer)?.isGM === true;
}

export function hasCard(message: ChatMessage.Implementation): boolean {
  return message.getFlag(SYSTEM_ID, "card") !== undefined;
}

/** Only the referee's own writing gets this far, so its format number vouches for the rest. */
const CardSchema = v.custom<Card>((input) =>
  v.is(v.object({ format: v.literal(CARD_FORMAT), state: v.string() }), input),
);

export function cardOf(message: ChatMessage.Implementation): Card | null {
  return isGmWritten(message) ? readStoredJson(CardSchema, message.getFlag(SYSTEM_ID, "card")) : null;
}
