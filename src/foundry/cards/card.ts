import type { Card } from "../../referee/card.ts";
import { unpackCard } from "../../referee/packing.ts";
import { setting } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { GM_AUTHORS_SINCE } from "../migrations/format.ts";

type Message = ChatMessage.Implementation;

const STAMPS_APART_MS = 10;

/** A card is believed only if a GM is its message's author, since an author can write anything there. */
export function isGmWritten({ author, _stats }: Message): boolean {
  if (author?.isGM ?? true) return true;
  return setting("formatVersion") < GM_AUTHORS_SINCE && game.users.get(_stats.lastModifiedBy ?? "")?.isGM === true;
}

export function hasCard(message: Message): boolean {
  return message.getFlag(SYSTEM_ID, "card") !== undefined;
}

/** For a request whose posting this tab did not see. A new message's two stamps may be a moment apart. */
export function isUnedited({ _stats: { createdTime, modifiedTime } }: Message): boolean {
  return (modifiedTime ?? 0) - (createdTime ?? 0) <= STAMPS_APART_MS;
}

const unpacked = new WeakMap<Message, { readonly text: unknown; readonly card: Card | null }>();

export function cardOf(message: Message): Card | null {
  if (!isGmWritten(message)) return null;
  const text = message.getFlag(SYSTEM_ID, "card");
  const known = unpacked.get(message);
  const card = known && known.text === text ? known.card : unpackCard(text);
  unpacked.set(message, { text, card });
  // An author who has been deleted may have been anyone, so nothing of theirs is carried on unasked.
  return message.author || (card?.state !== "applying" && card?.state !== "queued") ? card : null;
}

/** A quick look, since a world may hold thousands of cards and reading one takes a while. */
export function mayBeInHand(message: Message): boolean {
  const stored = message.getFlag(SYSTEM_ID, "card");
  return typeof stored !== "string" || /"state":"(queued|asking|proposed|applying)"/.test(stored);
}
