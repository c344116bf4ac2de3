import type { Chat } from "../../referee/host.ts";
import { packCard } from "../../referee/packing.ts";
import { cardOf, hasCard, isUnedited, mayBeInHand } from "../cards/card.ts";
import { post, speakerFor } from "../cards/post.ts";
import { hasRequest, requestOf } from "../cards/request.ts";
import { audienceOf } from "../core/compat.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { readSnapshot } from "../world/snapshot.ts";
import { assertReferee, signed } from "./claim.ts";

/** So many of the last messages are read whole for their offers. */
const LATEST = 50;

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
    const flags = { [SYSTEM_ID]: { card: packCard(card) } };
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
      if (failure && game.messages.has(id)) throw new Error("The card could not be stored.", { cause: failure });
      if (game.messages.has(id) && message.author?.isGM) return;
      if (game.messages.has(id)) await message.delete();
    }
    const { intent } = card;
    const speaker = speakerFor(intent, readSnapshot("by" in intent ? [intent.by] : []));
    await post({ whisper, blind: false }, { _id: id, speaker, flags }, { keepId: true, ...options });
  },

  async remove(id) {
    assertReferee();
    await game.messages.get(id)?.delete();
  },
};
