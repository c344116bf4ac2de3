import { FUDGE } from "../../engine/dice.ts";
import { isUnedited } from "../cards/card.ts";
import { post } from "../cards/post.ts";
import { audienceOf, chosenAudience, gmsOnly, hostsAudience } from "../core/compat.ts";
import { secretFace, throwDice } from "../dice/rolls.ts";
import { BENCH_ID } from "./bench.ts";
import { type Checks, listen, until } from "./check.ts";

/** The types package lacks this. */
interface ChatInput {
  processMessage(text: string): Promise<unknown>;
}

export const CHAT_CHECKS: Checks = {
  async stamps() {
    const message = await post(gmsOnly(), { _id: BENCH_ID }, { keepId: true });
    return [
      message && [
        message._stats.lastModifiedBy === game.user.id,
        isUnedited(message),
        audienceOf(message).whisper.length > 0,
      ],
      [true, true, true],
    ];
  },

  /** A world with no other user has no message to take over. */
  async author() {
    const other = game.users.find((user) => user !== game.user) ?? game.user;
    const message = await post(gmsOnly(), { author: other.id });
    await message?.update({ author: game.user.id });
    const isTakenOver = message?.author === game.user;
    await message?.delete();
    return [isTakenOver, true];
  },

  /** The message is caught before it is sent, and has no die that anyone could be asked to throw. */
  async flavor() {
    let seen: unknown;
    listen("preCreateChatMessage", ({ rolls, flavor }) => {
      if (rolls[0]?.total !== 1234) return true;
      seen = flavor.replace(/<[^<>]*>|#/g, "").trim();
      return false;
    });
    await (ui.chat as typeof ui.chat & ChatInput).processMessage("/gmr 1234 # check");
    await until(() => seen !== undefined, "the roll");
    return [seen, "check"];
  },

  /** Counted and not listed, so that the report names no user. */
  audience() {
    const [ours, hosts] = [chosenAudience(), hostsAudience()].map(({ whisper, blind }) => [whisper.length, blind]);
    return [hosts, ours];
  },

  async dice({ hero }) {
    const { thrown } = await throwDice({ purpose: "check", by: hero.id, dice: [1, 1, FUDGE] }, false);
    const [first, second, fudge = NaN] = thrown.faces;
    return [
      [first, second, Math.abs(fudge) <= 1, secretFace(1)],
      [1, 1, true, 1],
    ];
  },
};
