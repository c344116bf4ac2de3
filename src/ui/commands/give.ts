import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { isParty, itemSheetOf } from "../../foundry/data/sheets.ts";
import { receiveItem, stackOn } from "../../foundry/edits/new-items.ts";
import { giveAlone } from "../../foundry/sending/alone.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { isPortable } from "../../rules/model/item.ts";
import { priceOf } from "../../rules/sheets/prices.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { attempt } from "./attempt.ts";
import { hasPurse, isInPlay, participantOf, receiversFor } from "./holders.ts";
import { TRADE } from "./load-trade.ts";

const DEALS = new Lazy(() => import("./deal.ts"));

/** A player cannot give for the party, but can take from its loot. */
async function give(
  item: Item.Implementation,
  giver: Participant,
  receiver: Participant,
  count?: number,
): Promise<void> {
  const onto = stackOn(receiver.actor, item)?.id;
  const what = { item: item.id ?? "", ...(count && { count }), ...(onto && { onto }) };
  const intent = { do: "give", by: giver.id, target: receiver.id, ...what } as const;
  if (isParty(giver.actor) && !giver.actor.isOwner)
    await (await DEALS.load()).raiseDeal({ do: "takeLoot", by: receiver.id, party: giver.id, item: what.item });
  else if (!(await giveAlone(intent))) await attempt(intent);
}

/** What a creature in play carries moves to another, and what has a price and no owner is bought. Anything else is copied. */
export async function dropOn(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const giver = item.parent;
  const carried = giver && creatureOfActor(giver).items.find(({ id }) => id === item.id);
  if (carried && isPortable(carried) && isInPlay(giver) && isInPlay(actor))
    await give(item, participantOf(giver), participantOf(actor));
  else if (!actor.isOwner) warn(t("Notice.notYours"));
  // Not awaited, since the sheet saves nothing while a drop is in hand.
  else if (!giver && hasPurse(actor) && priceOf(itemSheetOf(item)))
    inBackground(TRADE.use(({ buyDropped }) => buyDropped(actor, item)));
  else return receiveItem(actor, item);
  return null;
}

/** Asks who gets an item, and how many of a stack. */
export async function giveAway(actor: Actor.Implementation, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) return;
  const giver = participantOf(actor);
  const receivers = receiversFor(giver);
  if (!receivers.length) {
    warn(t("Notice.nobodyToGiveTo"));
    return;
  }
  const { system } = itemSheetOf(item);
  const most = "quantity" in system && !("asListed" in system && system.asListed) ? system.quantity : 1;
  const one = receivers.map((participant) => ({ value: participant.id, label: knownOf(participant).name }));
  const fields: DialogField[] = [
    { name: "to", label: t("Ask.giveTo"), one },
    ...(most > 1
      ? [{ name: "count", label: t("Ask.giveCount", { most }), number: 1, accepts: { whole: true, min: 1, max: most } }]
      : []),
  ];
  const answers = await ask({ title: "Title.give", text: item.name, fields, buttons: [button("give", "Title.give")] });
  const receiver = receivers.find((participant) => participant.id === answers?.text("to"));
  if (answers && receiver) await give(item, giver, receiver, most > 1 ? answers.number("count") : undefined);
}
