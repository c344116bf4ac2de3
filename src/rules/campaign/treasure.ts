/** A hoard's card, and taking the hoard into a party's loot. */
import * as v from "valibot";
import type { Action } from "../../engine/action.ts";
import type { Hoard } from "../deals/treasure.ts";
import { coinsFor, worthOf } from "../model/coins.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { ITEM_SHEETS } from "../sheets/items.ts";
import type { Books, Ware } from "./books.ts";
import { affairsIn, alter, bestow, enter, gain } from "./counter.ts";
import { goldIn, worthOfHoard, worthOfValuables } from "./treasure-roll.ts";
import type { Valuable } from "./treasure-types.ts";

/** Stands where a creature would, since a hoard is nobody's yet. */
const HOARD = "hoard";
const VALUABLES = ["gems", "jewellery"] as const;
/** In pounds: as much as one coin, and as ten. */
const WEIGHTS: Record<Valuable, number> = { gems: 0.1, jewellery: 1 };

function tellValuables(action: Action, kind: Valuable, valuables: Hoard[Valuable]): void {
  const [dearest] = valuables;
  if (!dearest) return;
  enter(action, HOARD, kind, {
    words: { count: valuables.reduce((sum, { count }) => sum + count, 0) },
    note: valuables.map(({ name, count }) => (count > 1 ? `${name}\u00a0×${count}` : name)).join(", "),
    coins: coinsFor(worthOfValuables(valuables)),
    img: dearest.img,
  });
}

function tellMagic(action: Action, { magic }: Hoard): void {
  for (const { looks, name, img } of magic) enter(action, HOARD, "magic", { words: { looks }, secret: name, img });
}

/** It changes nothing. */
export function hoard(action: Action, _books: Books, { hoard: found, about }: IntentOf<"hoard">): Result {
  const { coins, magic } = found;
  const worth = worthOfHoard(found);
  if (!worth && !magic.length) {
    enter(action, HOARD, "noHoard", { secret: about });
    return "done";
  }
  enter(action, HOARD, "hoardWorth", { coins: coinsFor(worth), secret: about, tone: "glory" });
  if (worthOf(coins)) enter(action, HOARD, "coins", { inCoins: coins, coins: coinsFor(worthOf(coins)) });
  for (const kind of VALUABLES) tellValuables(action, kind, found[kind]);
  tellMagic(action, found);
  action.tell({ type: "offered", on: HOARD, gmOnly: true, intent: { do: "takeHoard", hoard: found } });
  return "done";
}

function valuableWare(kind: Valuable, { name, img, worth }: Hoard[Valuable][number]): Ware {
  const system = v.parse(ITEM_SHEETS.gear, { cost: worth, weight: WEIGHTS[kind], size: "fine", valuable: true });
  return { id: name, type: "gear", name, img, system, record: { name, type: "gear", img, system } };
}

function unidentified(ware: Ware, { looks: name, img }: Hoard["magic"][number]): Ware {
  const system = { ...ware.system, trueName: ware.name, trueImg: ware.img };
  return { ...ware, name, img, system, record: { ...ware.record, name, img, system } } as Ware;
}

export function takeHoard(action: Action, books: Books, { hoard: found, party = "" }: IntentOf<"takeHoard">): Result {
  if (!books.party(party)) action.refuse({ reason: "gone", on: party });
  const holder = action.creature(party);
  gain(action, holder, found.coins);
  for (const kind of VALUABLES)
    for (const valuable of found[kind]) bestow(action, books, holder, valuableWare(kind, valuable), valuable.count);
  for (const find of found.magic) {
    const ware = books.ware(find.uuid) ?? action.refuse({ reason: "itemGone", on: party });
    bestow(action, books, holder, unidentified(ware, find), 1);
  }
  const unpaidGold = affairsIn(action, holder).unpaidGold + Math.floor(goldIn(found));
  alter(action, holder, { unpaidGold });
  enter(action, party, "looted", { coins: coinsFor(worthOfHoard(found)), tone: "glory" });
  tellMagic(action, found);
  if (unpaidGold) enter(action, party, "goldUnpaid", { coins: { gp: unpaidGold } });
  return "done";
}
