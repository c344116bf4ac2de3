import * as v from "valibot";
import { Count } from "../../engine/values.ts";

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];

export const CoinsSchema = v.object({ pp: Count, gp: Count, ep: Count, sp: Count, cp: Count });
export type Coins = Readonly<v.InferOutput<typeof CoinsSchema>>;

export const NO_COINS: Coins = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };

/** Sums are reckoned in copper pieces, so that nothing is lost to rounding. */
export const IN_COPPER: Coins = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 };

export function copperFor(gold: number): number {
  return Math.round(gold * IN_COPPER.gp);
}

export function worthOf(coins: Partial<Coins>): number {
  return COINS.reduce((sum, coin) => sum + (coins[coin] ?? 0) * IN_COPPER[coin], 0);
}

/** In gold, silver and copper. */
export function coinsFor(copper: number): Coins {
  return { ...NO_COINS, gp: Math.floor(copper / 100), sp: Math.floor((copper % 100) / 10), cp: copper % 10 };
}

export function added(purse: Coins, more: Partial<Coins>, times = 1): Coins {
  const sum = (coin: Coin): number => purse[coin] + times * (more[coin] ?? 0);
  return { pp: sum("pp"), gp: sum("gp"), ep: sum("ep"), sp: sum("sp"), cp: sum("cp") };
}

/** Platinum goes last, and the smallest coin that will do is broken for change. Null if the purse holds too little. */
export function afterPaying(purse: Coins, copper: number): Coins | null {
  if (worthOf(purse) < copper) return null;
  const left = { ...added(purse, NO_COINS) };
  let owed = copper;
  for (const coin of ["gp", "ep", "sp", "cp", "pp"] as const) {
    const count = Math.min(left[coin], Math.floor(owed / IN_COPPER[coin]));
    left[coin] -= count;
    owed -= count * IN_COPPER[coin];
  }
  const broken = owed ? COINS.findLast((coin) => left[coin] > 0) : undefined;
  return broken ? added(added(left, { [broken]: -1 }), coinsFor(IN_COPPER[broken] - owed)) : left;
}

/** Makes change for any coin of which the purse has fewer than none. Null if it holds too little. */
export function withChangeMade(purse: Coins): Coins | null {
  const short = Object.fromEntries(COINS.map((coin) => [coin, Math.max(0, -purse[coin])]));
  return afterPaying(added(purse, short), worthOf(short));
}
