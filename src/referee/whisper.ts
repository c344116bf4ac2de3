/** To whom a card's message goes. It follows from what each user would be shown, and is decided nowhere else. */
import { namedBy } from "../rules/model/intent.ts";
import { knowledgeIn, NEWCOMER, type Reader, type Readers, shownOf, type Telling } from "./shown.ts";

/** A card that is empty for a player would still tell them that something had happened out of their sight. */
function isForReader(card: Telling, reader: Reader): boolean {
  if (reader.isGM) return true;
  const { isWhole, by, at, events, need } = shownOf(card, reader);
  if (need || events.some((event) => event.type !== "offered" || reader.owns(event.on))) return true;
  if (!isWhole) return false;
  if (at.length > 0 || (by !== null && reader.owns(by) && !card.privateTo?.[by])) return true;
  if (card.need ?? card.events.length) return false;
  if ("by" in card.intent) return by !== null;
  const named = namedBy(card.intent);
  return !named.length || named.some((id) => knowledgeIn(card, reader, id).presence);
}

/** The ids of the users that a card is for: always every GM. Empty if it is public, and for everyone. */
export function whisperOf(card: Telling, users: readonly Reader[]): string[] {
  // Whoever joins the world later can read a message that is whispered to nobody.
  const newcomer = { ...NEWCOMER, seesAllNumbers: users.some((user) => user.seesAllNumbers) };
  return isForReader(card, newcomer) ? [] : users.filter((user) => isForReader(card, user)).map(({ id }) => id);
}

/** The roll mode of a request, as its message shows it. */
export function readersOf(
  { whisper, blind }: { readonly whisper: readonly string[]; readonly blind: boolean },
  author: string,
): Readers {
  if (!whisper.length && !blind) return "all";
  const others = whisper.filter((id) => id !== author);
  return blind ? others : [author, ...others];
}
