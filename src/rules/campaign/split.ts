/** Sharing out a party's coins. */
import type { Action } from "../../engine/action.ts";
import { added, type Coin, COINS, type Coins, coinsFor, NO_COINS, worthOf } from "../model/coins.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Books } from "./books.ts";
import { affairsIn, alter, enter, gain } from "./counter.ts";
import { sharersIn } from "./shares.ts";

/** Shares are reckoned in whole parts of this size, so that no fraction of a coin is lost to rounding. */
const PARTS_IN_A_SHARE = 600_000;

/**
 * Each kind of coin goes round as far as it will, and the odd ones are changed to make up each portion.
 * What is `left` is less than a copper piece a head. At least one share must be above nothing.
 */
export function divided(purse: Coins, shares: readonly number[]): { portions: Coins[]; left: Coins } {
  const parts = shares.map((share) => BigInt(share && Math.max(1, Math.round(share * PARTS_IN_A_SHARE))));
  const whole = parts.reduce((sum, part) => sum + part, 0n);
  const portions = parts.map((part) => {
    const due = (count: number): number => Number((BigInt(count) * part) / whole);
    const even: Partial<Record<Coin, number>> = Object.fromEntries(COINS.map((coin) => [coin, due(purse[coin])]));
    return added(coinsFor(due(worthOf(purse)) - worthOf(even)), even);
  });
  return { portions, left: coinsFor(portions.reduce((rest, portion) => rest - worthOf(portion), worthOf(purse))) };
}

export function split(action: Action, books: Books, { party }: IntentOf<"split">): Result {
  const sharers = sharersIn(action, books, party).filter(({ share }) => share > 0);
  if (!sharers.length) action.refuse({ reason: "nobodyShares", on: party });
  const holder = action.creature(party);
  const { portions, left } = divided(
    affairsIn(action, holder),
    sharers.map(({ share }) => share),
  );
  if (!portions.some(worthOf)) action.refuse({ reason: "nothingToSplit", on: party });
  alter(action, holder, left);
  sharers.forEach(({ member, share }, place) => {
    const portion = portions[place] ?? NO_COINS;
    gain(action, member, portion);
    const told = { words: { share: share === 0.5 ? "½" : share }, inCoins: portion, coins: coinsFor(worthOf(portion)) };
    enter(action, member.id, share === 1 ? "share" : "partShare", told);
  });
  if (worthOf(left)) enter(action, party, "leftInLoot", { coins: left });
  return "done";
}
