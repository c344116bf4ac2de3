import { t } from "../../foundry/core/i18n.ts";
import { itemSheetOf, sortedItems } from "../../foundry/data/sheets.ts";
import { knowsItem } from "../../foundry/world/secrets.ts";
import { COINS, copperFor, worthOf } from "../../rules/model/coins.ts";
import type { PartyData } from "../../rules/sheets/party.ts";
import type { LootRow, LootView } from "../contexts/party.ts";
import { priceText } from "../format/coins.ts";
import { fieldsOf } from "../sheets/views/fields.ts";
import { noteOf, present } from "../sheets/views/rows.ts";
import { type Member, ownAmong } from "./members.ts";
import { pageButton, rowButton } from "./rows.ts";

/** A price would give away what an unidentified thing is. */
function lootRow(item: Item.Implementation, mayTake: boolean, isEditable: boolean): LootRow {
  const { id, system } = itemSheetOf(item);
  const { quantity = 1, weight = 0, cost = 0 } = "cost" in system ? system : {};
  const trueName = game.user.isGM && "trueName" in system && system.trueName.trim();
  return {
    id,
    name: item.name,
    img: item.img ?? "",
    count: quantity === 1 ? "" : `×${quantity}`,
    note: noteOf(
      trueName && t("Party.trueName", { name: trueName }),
      knowsItem(item) && cost && priceText(copperFor(cost * quantity)),
      weight && t("Sheet.pounds", { pounds: Math.round(weight * quantity * 10) / 10 }),
    ),
    drag: JSON.stringify({ type: "Item", uuid: item.uuid }),
    buttons: present(
      mayTake && rowButton("takeItem", id, item.name),
      isEditable && rowButton("sellItem", id, item.name, "quiet"),
      isEditable && rowButton("deleteItem", id, item.name, "quiet"),
    ),
  };
}

export function lootView(
  party: Actor.Implementation,
  data: PartyData,
  members: readonly Member[],
  isEditable: boolean,
): LootView {
  const field = fieldsOf(data);
  const mayTake = ownAmong(members).length > 0;
  const hasCoins = worthOf(data.coins) > 0;
  return {
    coins: COINS.map((coin) => field(`coins.${coin}`)),
    coinButtons: present(
      mayTake && hasCoins && pageButton("takeCoins"),
      mayTake && pageButton("giveCoins"),
      game.user.isGM && pageButton("split"),
    ),
    aside: mayTake ? t("Party.hint.loot") : "",
    buttons: [],
    rows: sortedItems(party).map((item) => lootRow(item, mayTake, isEditable)),
    empty: t("Party.empty.loot"),
    unpaid: game.user.isGM
      ? [field("unpaid.gold", { label: t("Party.unpaid.gold") }), field("unpaid.xp", { label: t("Party.unpaid.xp") })]
      : [],
  };
}
