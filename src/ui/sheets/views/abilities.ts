/** The list of abilities on an item's sheet. */
import { t } from "../../../foundry/core/i18n.ts";
import { usableOf } from "../../../rules/abilities/usable.ts";
import { MOST_ABILITIES } from "../../../rules/model/ability.ts";
import { abilitiesOf } from "../../../rules/sheets/abilities-of.ts";
import { type Listed, listedOf } from "../../../rules/sheets/ability-list.ts";
import type { ItemSheet } from "../../../rules/sheets/items.ts";
import type { ButtonView } from "../../contexts/sheet-controls.ts";
import type { AbilitiesView, AbilityRow } from "../../contexts/sheets.ts";
import { abilitySentence } from "../../format/ability-sentence.ts";
import { present } from "./rows.ts";

const LONGEST_RECORD = 400;

function abilityRow({ record, ability }: Listed, at: number): AbilityRow {
  const tool = (action: "editAbility" | "removeAbility", icon: string): ButtonView => ({
    action,
    label: t(`Sheet.ability.${action}`, { number: at + 1 }),
    icon,
    look: "quiet",
    data: { at },
  });
  const remove = tool("removeAbility", "trash-can");
  if (!ability) {
    const stored = JSON.stringify(record).slice(0, LONGEST_RECORD);
    return { name: "", sentence: t("Sheet.ability.unreadable"), stored, tools: [remove] };
  }
  const { name = "", ...unnamed } = ability;
  return { name, sentence: abilitySentence(unnamed), stored: "", tools: [tool("editAbility", "pen"), remove] };
}

/** `isTrap` is for a power that nobody owns. */
export function abilitiesView(sheet: ItemSheet, isTrap: boolean): AbilitiesView | null {
  const { type, system } = sheet;
  if (!("abilities" in system)) return null;
  const rows = listedOf(sheet).map(abilityRow);
  const canSpring = isTrap && game.user.isGM && usableOf({ abilities: abilitiesOf(sheet) }).length > 0;
  return {
    rows,
    empty: t(type === "spell" || type === "potion" ? "Sheet.ability.onlyCard" : "Sheet.ability.none"),
    canSpring,
    buttons: present<ButtonView>(
      rows.length < MOST_ABILITIES && { action: "addAbility", label: t("Sheet.ability.add"), icon: "plus" },
    ),
  };
}
