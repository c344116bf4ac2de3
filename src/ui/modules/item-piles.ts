import * as v from "valibot";
import { t } from "../../foundry/core/i18n.ts";
import { SYSTEM_ID, systemPath } from "../../foundry/core/system.ts";
import { type Coin, COINS, IN_COPPER } from "../../rules/model/coins.ts";
import { asLoot, stacks } from "../../rules/sheets/arrival.ts";
import { ITEM_SHEETS, type ItemSheet } from "../../rules/sheets/items.ts";
import { offerFor } from "../../rules/sheets/prices.ts";
import { guarded } from "./guard.ts";

interface Api {
  readonly ITEM_QUANTITY_ATTRIBUTE: string;
  addSystemIntegration(integration: object): void;
  readonly [setter: `set${string}`]: (value: unknown) => Promise<unknown>;
}

const MODULE = "Item Piles";
/** The module takes our settings again only when this goes up. */
const VERSION = "1.0.0";
/** Two things of one name are joined only if these are the same. */
const ALIKE = ["state", "cost", "weight", "plus", "wear", "description"];
const GOODS = ["weapon", "armor", "gear", "potion"] as const;
const CAN_STACK = "flags.item-piles.item.canStack";

/** The module gives an item's data, or a document, or an empty object to see what comes back. */
const GoodsSchema = v.object({ type: v.picklist(GOODS), system: v.unknown() });

function goodsOf(item: object): ItemSheet | null {
  if (!v.is(GoodsSchema, item)) return null;
  return { id: "", type: item.type, system: v.parse(ITEM_SHEETS[item.type], item.system) } as ItemSheet;
}

function looted(item: object): object {
  const goods = goodsOf(item);
  if (!goods) return item;
  const data = item instanceof Item ? item.toObject() : structuredClone(item);
  foundry.utils.mergeObject(data, { system: asLoot(goods) });
  // The module has only types to go by, and would join two wands or two unknown potions.
  if (!stacks(goods)) foundry.utils.setProperty(data, CAN_STACK, "no");
  return data;
}

/** In gold pieces, each. What is broken or unidentified fetches nothing, as in our own shop. */
function costOf(item: object): number {
  const goods = goodsOf(item);
  return goods && "cost" in goods.system && offerFor(goods, IN_COPPER.gp) ? goods.system.cost : 0;
}

function currencyOf(coin: Coin): object {
  return {
    type: "attribute",
    name: t(`Shop.coin.${coin}`),
    img: systemPath("icons/treasure/coins.svg"),
    // Filled in here, since `t` would put marks of direction around the module's blank.
    abbreviation: t(`Coins.${coin}`).replace("{count}", "{#}"),
    data: { path: `system.coins.${coin}` },
    primary: coin === "gp",
    exchangeRate: IN_COPPER[coin] / IN_COPPER.gp,
  };
}

/** What the module keeps in settings of its own, each with its key in an integration and the call that sets it. */
function settings(): (readonly [key: string, setter: `set${string}`, value: unknown])[] {
  const unlootable = Object.keys(ITEM_SHEETS).filter((type) => !v.is(GoodsSchema.entries.type, type));
  const filters = [
    { path: "type", filters: unlootable.join() },
    { path: "system.kind", filters: "natural" },
  ];
  const pileToken = { [`flags.${SYSTEM_ID}.isPile`]: true, "sight.enabled": false };
  return [
    ["ACTOR_CLASS_TYPE", "setActorClassType", "character"],
    ["ITEM_PRICE_ATTRIBUTE", "setItemPriceAttribute", "system.cost"],
    ["ITEM_FILTERS", "setItemFilters", filters],
    ["ITEM_SIMILARITIES", "setItemSimilarities", ["name", "type", CAN_STACK, ...ALIKE.map((key) => `system.${key}`)]],
    ["UNSTACKABLE_ITEM_TYPES", "setUnstackableItemTypes", ["weapon", "armor"]],
    ["CURRENCIES", "setCurrencies", COINS.map(currencyOf)],
    ["TOKEN_FLAG_DEFAULTS", "setTokenFlagDefaults", pileToken],
    ["ITEM_QUANTITY_ATTRIBUTE", "setItemQuantityAttribute", "system.quantity"],
  ];
}

export function start(): Promise<void> {
  return guarded(MODULE, async () => {
    const api = foundry.utils.getProperty(game, "itempiles.API") as Api;
    api.addSystemIntegration({
      ...Object.fromEntries(settings().map(([key, , value]) => [key, value])),
      VERSION,
      ITEM_TRANSFORMER: looted,
      ITEM_COST_TRANSFORMER: costOf,
    });
    // The module reads an integration once, soon after the world is ready, and that moment may have passed.
    const isLate = foundry.utils.getProperty(game, "ready") === true;
    if (isLate && game.user.isGM && !api.ITEM_QUANTITY_ATTRIBUTE)
      for (const [, setter, value] of settings()) await api[setter]?.(value);
  });
}
