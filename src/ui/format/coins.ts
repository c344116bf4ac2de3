import { t } from "../../foundry/core/i18n.ts";
import { COINS, type Coins, coinsFor } from "../../rules/model/coins.ts";

/** "12 gp, 5 sp". Nothing at all is "0 gp". */
export function coinsText(coins: Partial<Coins>): string {
  const held = COINS.filter((coin) => coins[coin]);
  return (held.length ? held : (["gp"] as const))
    .map((coin) => t(`Coins.${coin}`, { count: (coins[coin] ?? 0).toLocaleString(game.i18n.lang) }))
    .join(", ");
}

export function priceText(copper: number): string {
  return coinsText(coinsFor(copper));
}
