import type { Chat } from "../../referee/host.ts";
import { packCard } from "../../referee/pack-card.ts";
import { cardOf, hasCard, isUnedited, mayBeInHand } from "../cards/card.ts";
import { post, speakerFor } from "../cards/post.ts";
import { hasRequest, requestOf } from "../cards/request.ts";
import { audienceOf } from "../core/compat.ts";
import { t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { readSnapshot } from "../world/snapshot.ts";
import { assertReferee, signed } from "./claim.ts";

/** So many of the last messages are read whole for their offers. */
const LATEST = 50;

/** Nothing may be changed that the GM has no card to undo. */
function assertStored(id: string, text: string, cause?: unknown): void {
  if (game.messages.get(id)?.getFlag(SYSTEM_ID, "card") !== text) throw new Error(t("Notice.cardRefused"), { cause });
}

export const CHAT: Chat = {
  message(id) {
    const message = game.messages.get(id);
    if (!message) return null;
    return {
      author: message.author?.id ?? "",
      ...audienceOf(message),
      get request() {
        return requestOf(message);
      },
      card: cardOf(message),
      isAnswered: hasCard(message),
      isUnedited: isUnedited(message),
    };
  },

  unfinished() {
    const ours = game.messages.contents
      .filter((message) => hasCard(message) || hasRequest(message))
      .toSorted((a, b) => a.timestamp - b.timestamp);
    return ours.flatMap((message, index) => (index >= ours.length - LATEST || mayBeInHand(message) ? message.id : []));
  },

  async store(id, card, { whisper, settles }) {
    const text = packCard(card);
    const flags = { [SYSTEM_ID]: { card: text } };
    const options = { ...signed([id]), ...(settles && { settles }) };
    const message = game.messages.get(id);
    if (message) {
      const data = {
        flags,
        whisper: [...whisper],
        blind: false,
        ...(!message.author?.isGM && { author: game.user.id }),
      };
      const failure: unknown = await message.update(data, options as object).then(
        () => null,
        (error: unknown) => error,
      );
      // Its author may have deleted it at the same moment.
      if (game.messages.has(id)) {
        assertStored(id, text, failure);
        if (message.author?.isGM) return;
        await message.delete();
      }
    }
    const { intent } = card;
    const speaker = speakerFor(intent, readSnapshot("by" in intent ? [intent.by] : []));
    await post({ whisper, blind: false }, { _id: id, speaker, flags }, { keepId: true, ...options });
    assertStored(id, text);
  },

  async remove(id) {
    assertReferee();
    await game.messages.get(id)?.delete();
  },
};
