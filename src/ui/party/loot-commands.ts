/** Taking from the party's loot, and putting coins in. */
import { t, warn } from "../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { actingParticipant } from "../../foundry/world/participants.ts";
import { COINS, type Coins, worthOf } from "../../rules/model/coins.ts";
import { raiseDeal } from "../commands/deal.ts";
import { type Answers, ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { coinsText } from "../format/coins.ts";
import { type Member, membersKnown, ownAmong } from "./members.ts";

/** Nobody is asked who, if it can only be one. */
function whoField(own: readonly Member[], label: string): DialogField[] {
  const one = own.map(({ actor, known }) => ({ value: actor.uuid, label: known.name }));
  return own.length > 1 ? [{ name: "who", label, one }] : [];
}

function chosenAmong(own: readonly Member[], answers?: Answers): string | undefined {
  const member = own.find(({ actor }) => actor.uuid === answers?.text("who")) ?? own[0];
  return member && actingParticipant(member.actor).id;
}

export async function takeItem(party: Actor.Implementation, id: string): Promise<void> {
  const item = party.items.get(id);
  if (!item) {
    warn(t("Block.itemGone", { on: party.name }));
    return;
  }
  const own = ownAmong(membersKnown(party));
  const { system } = itemSheetOf(item);
  const most = "quantity" in system ? system.quantity : 1;
  const count = { name: "count", label: t("Ask.giveCount", { most }), number: 1, accepts: { min: 1, max: most } };
  const fields = [...whoField(own, t("Party.ask.taker")), ...(most > 1 ? [count] : [])];
  const answers = fields.length
    ? await ask({ title: "Title.takeLoot", text: item.name, fields, buttons: [button("take", "Press.take")] })
    : undefined;
  const by = answers !== null && chosenAmong(own, answers);
  const some = most > 1 && answers && { count: answers.number("count") };
  if (by) await raiseDeal({ do: "takeLoot", by, party: party.uuid, item: id, ...some });
}

function coinsIn(answers: Answers): Partial<Coins> {
  return Object.fromEntries(COINS.flatMap((coin) => (answers.number(coin) ? [[coin, answers.number(coin)]] : [])));
}

export async function moveCoins(party: Actor.Implementation, way: "takeCoins" | "giveCoins"): Promise<void> {
  const own = ownAmong(membersKnown(party));
  const holders = way === "takeCoins" ? [party] : own.map(({ actor }) => actor);
  const purses = holders.map((holder) =>
    t("Party.ask.holds", { name: holder.name, coins: coinsText(creatureOfActor(holder).affairs ?? {}) }),
  );
  const amounts = COINS.map((name) => {
    const label = t(`Sheet.field.${name}`);
    return { name, label, number: null, ifBlank: 0, accepts: { min: 0, max: 1_000_000 } };
  });
  const answers = await ask({
    title: `Party.press.${way}`,
    text: purses.join(" "),
    fields: [...whoField(own, t(way === "takeCoins" ? "Party.ask.taker" : "Party.ask.giver")), ...amounts],
    buttons: [button(way, `Party.press.${way}`)],
    check: (given) => (worthOf(coinsIn(given)) ? null : { name: "gp", text: t("Party.ask.noCoins") }),
  });
  const by = answers && chosenAmong(own, answers);
  if (!by) return;
  const coins = coinsIn(answers);
  await raiseDeal(
    way === "takeCoins"
      ? { do: "takeLoot", by, party: party.uuid, coins }
      : { do: "pay", by, target: party.uuid, coins },
  );
}
