import { t } from "../../../foundry/core/i18n.ts";
import { priceOf } from "../../../rules/sheets/prices.ts";
import { hasPurse } from "../../commands/holders.ts";
import type { ButtonView } from "../../contexts/sheet-controls.ts";
import { priceText } from "../../format/coins.ts";
import { isDisguised, type Owned, type Subject } from "./subject.ts";

export function sellButtons({ actor }: Subject, { name }: Owned): ButtonView[] {
  const sell: ButtonView = { action: "sell", label: t("Shop.sellItem", { name }), icon: "coins", look: "quiet" };
  return hasPurse(actor) ? [sell] : [];
}

/** For them all. It would tell what an unidentified thing is. */
export function priceNote(item: Owned): string {
  const price = "quantity" in item.system && !isDisguised(item) ? priceOf(item, item.system.quantity) : 0;
  return price ? priceText(price) : "";
}
