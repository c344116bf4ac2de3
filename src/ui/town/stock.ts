import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { wareOf } from "../../foundry/world/books.ts";
import type { Ware } from "../../rules/campaign/books.ts";
import { lotOf } from "../../rules/sheets/prices.ts";

/** A ware, with the UUID by which a deal names it. */
export type Stocked = Ware & { readonly source: string };

export function byName(a: Ware, b: Ware): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

export function stockOf(items: readonly Item.Implementation[]): Stocked[] {
  return items.map((item) => ({ ...wareOf(item), source: item.uuid })).sort(byName);
}

/** "Torch ×6" */
export function lotName(ware: Ware, lots = 1): string {
  const count = lotOf(ware) * lots;
  return count > 1 ? t("Shop.lot", { name: ware.name, count }) : ware.name;
}

/** What a buyer would compare, and then what it is. */
export function noteOn({ type, system }: Ware): string {
  const facts = [
    type === "weapon" && system.damage,
    type === "weapon" && system.grip === "twoHanded" && t("Shop.twoHanded"),
    type === "armor" && t("Sheet.acBonus", { bonus: system.ac[worldRules().base] + system.plus }),
    system.description,
  ];
  return facts.filter(Boolean).join(" · ");
}
