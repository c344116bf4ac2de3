import { gmsOnly } from "../../foundry/core/compat.ts";
import { inform, t, warn } from "../../foundry/core/i18n.ts";
import { isParty, itemSheetOf } from "../../foundry/data/sheets.ts";
import { purseOf } from "../../foundry/world/goods.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { COINS } from "../../rules/model/coins.ts";
import type { Deal } from "../../rules/model/intent.ts";
import { GOLD } from "../../rules/sheets/entries.ts";
import { offerFor, priceOf } from "../../rules/sheets/prices.ts";
import { isUnidentified } from "../../rules/sheets/unidentified.ts";
import { LARGEST } from "../../text/number-limits.ts";
import { named } from "../../text/units.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { coinsText, priceText } from "../format/coins.ts";
import { raiseDeal } from "./deal.ts";
import { hasPurse, participantOf, receiversFor } from "./holders.ts";

/** Stands for a price that the GM has left blank. */
const USUAL_PRICE = -1;

/** Says whether it was made, or waits for a GM. The players are not told how the GM fits out the GM's own people. */
export async function trade(actor: Actor.Implementation, deal: Deal): Promise<boolean> {
  const isPrivate = game.user.isGM && !actor.hasPlayerOwner && !isParty(actor) && deal.do !== "pay";
  const sent = await raiseDeal(deal, isPrivate ? gmsOnly() : undefined);
  const state = (await sent?.settled)?.state;
  const waits = state === "queued" || state === "proposed";
  if (waits) inform(t("Shop.waits"));
  return waits || state === "applied";
}

/** A player buys what is dropped. The GM may give it instead. */
export async function buyDropped(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const price = priceText(priceOf(itemSheetOf(item)));
  const text = t("Shop.dropped", { item: item.name, price, name: actor.name, purse: coinsText(purseOf(actor)) });
  const buttons = [button("buy", "Shop.buy"), button("free", "Shop.free")];
  const choice = game.user.isGM ? (await ask({ title: "Title.buy", text, buttons }))?.button : "buy";
  if (!choice) return;
  const wares = [{ source: item.uuid, count: 1 }];
  await trade(actor, { do: "buy", by: participantOf(actor).id, wares, ...(choice === "free" && { free: true }) });
}

/** Says what the dealer offers, and asks how many. The GM may name another price. */
export async function sellItem(actor: Actor.Implementation, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) return;
  const sheet = itemSheetOf(item);
  const most = "quantity" in sheet.system ? sheet.system.quantity : 1;
  const offer = offerFor(sheet, most);
  const deal = { do: "sell", by: participantOf(actor).id, item: id } as const;
  // The rules say why not.
  if (!most || (!offer && !game.user.isGM)) {
    await trade(actor, deal);
    return;
  }
  const count = { name: "count", label: t("Ask.giveCount", { most }), accepts: { min: 1, max: most }, number: most };
  const price = {
    name: "price",
    label: t(offer ? "Shop.otherPrice" : "Shop.namePrice"),
    number: null,
    accepts: { whole: false, min: 0, max: LARGEST, units: GOLD },
    ...(offer > 0 && { ifBlank: USUAL_PRICE }),
  };
  const words = { item: item.name, count: most, offer: priceText(offer), worth: priceText(priceOf(sheet, most)) };
  const text = offer
    ? t(most > 1 ? "Shop.offerForAll" : "Shop.offer", words)
    : t(isUnidentified(sheet) ? "Shop.unidentified" : "Shop.noOffer", words);
  const fields = [...(most > 1 ? [count] : []), ...(game.user.isGM ? [price] : [])];
  const answers = await ask({ title: "Title.sell", text, fields, buttons: [button("sell", "Shop.sell")] });
  if (!answers) return;
  const gold = game.user.isGM ? answers.number("price") : USUAL_PRICE;
  await trade(actor, {
    ...deal,
    count: most > 1 ? answers.number("count") : 1,
    ...(gold !== USUAL_PRICE && { price: gold }),
  });
}

/** Asks who gets coins, and which. */
export async function handCoins(actor: Actor.Implementation): Promise<void> {
  const payer = participantOf(actor);
  const payees = receiversFor(payer).filter((participant) => hasPurse(participant.actor));
  if (!payees.length) {
    warn(t("Notice.nobodyToGiveTo"));
    return;
  }
  const one = payees.map((participant) => ({ value: participant.id, label: knownOf(participant).name }));
  const fields: DialogField[] = [
    { name: "to", label: t("Ask.giveTo"), one },
    ...COINS.map((coin) => ({
      name: coin,
      label: t(`Shop.coin.${coin}`),
      number: null,
      ifBlank: 0,
      accepts: { min: 0, max: LARGEST, units: named(coin) },
    })),
  ];
  const answers = await ask({
    title: "Shop.handCoins",
    text: t("Shop.has", { name: actor.name, purse: coinsText(purseOf(actor)) }),
    fields,
    buttons: [button("pay", "Title.give")],
    check: (typed) => (COINS.some((coin) => typed.number(coin)) ? null : { name: "gp", text: t("Shop.noCoins") }),
  });
  if (!answers) return;
  const coins = Object.fromEntries(COINS.map((coin) => [coin, answers.number(coin)]));
  await trade(actor, { do: "pay", by: payer.id, target: answers.text("to"), coins });
}
