import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { itemSheetOf, sheetOf } from "../../foundry/data/sheets.ts";
import { purseOf } from "../../foundry/world/goods.ts";
import { afterPaying, worthOf } from "../../rules/model/coins.ts";
import { burdenOf } from "../../rules/sheets/character.ts";
import type { ItemSheet } from "../../rules/sheets/items.ts";
import { lotOf, priceOf } from "../../rules/sheets/prices.ts";
import type { ShopView, WareView } from "../contexts/town.ts";
import { coinsText, priceText } from "../format/coins.ts";
import { lotName, noteOn, type Stocked } from "./stock.ts";

const SHELVES = ["weapon", "armor", "gear", "magic"] as const;

/** What a customer has asked to see, and has picked. */
export interface Browsing {
  search: string;
  shelf: string;
  /** How many lots, by source. */
  readonly basket: Map<string, number>;
}

function shelfOf({ type, system }: Stocked): string {
  return type === "potion" || ("plus" in system && system.plus) ? "magic" : type;
}

/** In the order shown. A search looks on every shelf. */
export function onShow(stock: readonly Stocked[], { search, shelf }: Browsing): Stocked[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const isWanted = (ware: Stocked): boolean =>
    words.length ? words.every((word) => ware.name.toLowerCase().includes(word)) : !shelf || shelfOf(ware) === shelf;
  return SHELVES.flatMap((key) => stock.filter((ware) => shelfOf(ware) === key && isWanted(ware)));
}

function loadWith(actor: Actor.Implementation, bought: readonly ItemSheet[], price: number): ShopView["load"] {
  const { type, system } = sheetOf(actor);
  if (type !== "character") return null;
  const items = actor.items.map(itemSheetOf);
  const before = burdenOf(worldRules(), system, items);
  const coins = afterPaying(system.coins, price) ?? system.coins;
  const { load, limit, speed } = burdenOf(worldRules(), { ...system, coins }, [...items, ...bought]);
  const isSlower = speed < before.speed;
  const pace = t(isSlower ? "Shop.slower" : "Shop.pace", { speed, before: before.speed });
  return { pounds: load, limit, text: t("Sheet.load", { load, limit }), pace, isSlower };
}

export function shopView(actor: Actor.Implementation, stock: readonly Stocked[], browsing: Browsing): ShopView {
  const countOf = ({ source }: Stocked): number => browsing.basket.get(source) ?? 0;
  const picked = [...browsing.basket.keys()].flatMap((source) => stock.find((ware) => ware.source === source) ?? []);
  const total = picked.reduce((sum, ware) => sum + priceOf(ware) * countOf(ware), 0);
  const purse = purseOf(actor);
  const left = worthOf(purse) - total;
  const rowOf = (ware: Stocked, lots: number): WareView => {
    const pounds = "weight" in ware.system ? Math.round(ware.system.weight * lotOf(ware) * lots * 10) / 10 : 0;
    return {
      source: ware.source,
      name: lotName(ware, lots),
      img: ware.img,
      note: noteOn(ware),
      weight: pounds ? t("Sheet.pounds", { pounds }) : "",
      price: priceOf(ware) ? priceText(priceOf(ware) * lots) : t("Shop.noCharge"),
      count: countOf(ware),
      isDear: priceOf(ware) > Math.max(0, left),
    };
  };
  const shown = onShow(stock, browsing);
  const chosen = browsing.search.trim() ? "" : browsing.shelf;
  const bought = picked.map(
    (ware) => ({ ...ware, system: { ...ware.system, quantity: lotOf(ware) * countOf(ware) } }) as ItemSheet,
  );
  return {
    name: actor.name,
    img: actor.img ?? "",
    tabs: [
      { value: "", label: t("Shop.all"), isChosen: !chosen },
      ...SHELVES.filter((key) => stock.some((ware) => shelfOf(ware) === key)).map((key) => ({
        value: key,
        label: t(`Shop.shelf.${key}`),
        isChosen: key === chosen,
      })),
    ],
    shelves: SHELVES.map((key) => ({
      key,
      title: t(`Shop.shelf.${key}`),
      wares: shown.filter((ware) => shelfOf(ware) === key).map((ware) => rowOf(ware, 1)),
    })).filter(({ wares }) => wares.length),
    basket: picked.map((ware) => rowOf(ware, countOf(ware))),
    purse: coinsText(purse),
    total: priceText(total),
    balance: priceText(Math.abs(left)),
    isShort: left < 0,
    load: loadWith(actor, bought, total),
  };
}
