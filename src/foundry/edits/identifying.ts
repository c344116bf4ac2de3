import type { ItemSheet } from "../../rules/sheets/items.ts";
import { plainNounIn } from "../../rules/sheets/plain-noun.ts";
import { trueNameOf } from "../../rules/sheets/unidentified.ts";
import { t } from "../core/i18n.ts";
import { itemSheetOf } from "../data/sheets.ts";

export function plainName(name: string, { type, system }: ItemSheet): string {
  if (type === "potion") return t("Unidentified.potion");
  if (type === "armor" && system.kind === "shield") return t("Unidentified.shield");
  const kind = type === "weapon" || type === "armor" ? type : "gear";
  return plainNounIn(name, t(`Unidentified.nouns.${kind}`).split(", ")) ?? t(`Unidentified.${kind}`);
}

/** An unidentified item's name is only what it looks like, so that nothing that shows a name gives it away. */
export async function setIdentified(item: Item.Implementation, isIdentified: boolean): Promise<void> {
  const sheet = itemSheetOf(item);
  const trueName = trueNameOf(sheet);
  if (isIdentified === !trueName) return;
  const trueImg = "trueImg" in sheet.system ? sheet.system.trueImg : "";
  const swapped = isIdentified
    ? { name: trueName, ...(trueImg && { img: trueImg }), system: { trueName: "", trueImg: "" } }
    : { name: plainName(item.name, sheet), system: { trueName: item.name } };
  await item.update(swapped);
}
