import { t } from "../../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../../foundry/data/sheets.ts";
import { creatureOfActor } from "../../../foundry/world/creatures.ts";
import { costOf } from "../../../rules/model/ability.ts";
import { levelOf } from "../../../rules/model/creature.ts";
import { ITEM_STATES } from "../../../rules/model/item.ts";
import type { ItemSheet } from "../../../rules/sheets/items.ts";
import { listedOf } from "../../../rules/sheets/ability-list.ts";
import { trueNameOf } from "../../../rules/sheets/unidentified.ts";
import type { ClassTableView } from "../../contexts/class-table.ts";
import type { FieldGroup } from "../../contexts/sheet-controls.ts";
import type { ItemView } from "../../contexts/sheets.ts";
import { abilitiesView } from "./abilities.ts";
import { choices, fieldGroup, type FieldMaker, fieldsOf } from "./fields.ts";
import { layoutOf } from "./item-layouts.ts";
import { isDisguised } from "./subject.ts";

/** They are offered once there is an ability to spend them. */
function chargesGroup(sheet: ItemSheet, field: FieldMaker): FieldGroup | false {
  const { type, system } = sheet;
  if (!("charges" in system)) return false;
  const { charges, perDay } = system;
  const isSpent = listedOf(sheet).some(({ ability }) => ability && costOf(ability) > 0);
  if (!isSpent && charges === null && perDay === null) return false;
  const blank = t(type === "gear" ? "Sheet.usedUp" : "Sheet.noLimit");
  const fields = [
    field("charges", { placeholder: perDay ?? blank, span: "two" }),
    field("perDay", { placeholder: t("Sheet.noRecharge"), span: "two" }),
  ];
  return { key: "charges", title: "", fields };
}

function isGoods({ type, system }: ItemSheet): boolean {
  return "trueName" in system && !(type === "weapon" && system.kind === "natural");
}

/** What anyone can tell by handling it. */
function disguisedView({ type }: ItemSheet, field: FieldMaker): ItemView {
  const fields = [
    type !== "potion" && field("state", choices("state", ITEM_STATES)),
    field("quantity"),
    field("weight"),
  ];
  return { kind: t(`Sheet.kind.${type}`), groups: [fieldGroup("carried", fields)], folds: [] };
}

export function itemView(item: Item.Implementation, table?: ClassTableView): ItemView {
  const sheet = itemSheetOf(item);
  const field = fieldsOf(sheet.system);
  if (isDisguised(sheet)) return disguisedView(sheet, field);
  const isUnidentified = trueNameOf(sheet) !== "";
  const level = item.actor ? levelOf(creatureOfActor(item.actor).profile) : 1;
  const { groups, folded = [] } = layoutOf(sheet, field, level);
  return {
    kind: t(`Sheet.kind.${sheet.type}`),
    unidentified:
      game.user.isGM &&
      (isUnidentified || isGoods(sheet)) &&
      fieldsOf({ unidentified: isUnidentified }, true)("unidentified"),
    trueName: isUnidentified && field("trueName"),
    table,
    groups,
    abilities: abilitiesView(sheet, sheet.type === "power" && !item.actor),
    charges: chargesGroup(sheet, field),
    description: field("description", { kind: "area" }),
    folds: folded.map((inside) => ({
      key: inside.key,
      title: inside.title,
      problem: inside.fields.find(({ problem }) => problem)?.problem,
      groups: [{ ...inside, title: "" }],
    })),
  };
}
