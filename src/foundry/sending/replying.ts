import type { Reply } from "../../referee/request.ts";
import { watchersOf } from "../../referee/watchers.ts";
import { cardOf } from "../cards/card.ts";
import { post } from "../cards/post.ts";
import { requestFlags } from "../cards/request.ts";
import { type Audience, gmsOnly } from "../core/compat.ts";
import { throwDice } from "../dice/rolls.ts";
import { becomeReferee, inOffice } from "../referee/duty.ts";
import { readerOf } from "../world/secrets.ts";
import { withGms } from "./act.ts";

/** A press of a card's button. The active GM's goes straight to the queue; anyone else's is a message that names the card. */
export async function replyTo(
  message: ChatMessage.Implementation,
  reply: Reply,
  rolls: Roll[] = [],
  audience: Audience = gmsOnly(),
): Promise<void> {
  const request = { kind: "reply", card: message.id ?? "", revision: cardOf(message)?.revision ?? 0, reply } as const;
  becomeReferee();
  if (game.user.isActiveGM && !rolls.length) await inOffice(({ referee }) => referee.press(game.user.id, request));
  else await post(audience, { rolls, flags: requestFlags(request) });
}

/** Throws the dice that a card is waiting for, on this client and before those who may see them. */
export async function throwForCard(message: ChatMessage.Implementation): Promise<void> {
  const card = cardOf(message);
  if (!card?.need || !("throw" in card.need)) return;
  const watchers = watchersOf(card, game.users.contents.map(readerOf), card.need.throw);
  const whisper = watchers === "all" ? [] : withGms(watchers);
  const blind = whisper.length > 0 && !whisper.includes(game.user.id);
  const { thrown, roll } = await throwDice(card.need.throw, !blind);
  await replyTo(message, { do: "throw", thrown }, [roll], { whisper, blind });
}
