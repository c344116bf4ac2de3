/** What the buttons of an item's sheet do. */
import { inform, pinNotice, t } from "../../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../../foundry/data/sheets.ts";
import { changeAbility } from "../../../foundry/edits/ability-edits.ts";
import { type Ability, MOST_ABILITIES } from "../../../rules/model/ability.ts";
import { type AbilityChange, flatAbilityOf, listedOf } from "../../../rules/sheets/ability-list.ts";
import type { ItemSheet } from "../../../rules/sheets/items.ts";
import { springTrap } from "../../commands/powers.ts";
import type { ItemAction } from "../../contexts/sheet-controls.ts";
import { agrees, ask, button } from "../../dialogs/dialogs.ts";
import { editAbility } from "../../dialogs/edit-ability.ts";
import { abilitySentence } from "../../format/ability-sentence.ts";
import { whileBusy } from "../../rendering/busy.ts";

function edit(item: Item.Implementation, ability: Ability): Promise<Ability | null> {
  const { type } = itemSheetOf(item);
  return editAbility(ability, {
    isOnWeapon: type === "weapon",
    title: t("Sheet.ability.title", { name: item.name }),
    // They are never worn or held, so nothing else would set them off.
    ...((type === "spell" || type === "potion") && { triggers: ["use"] as const }),
  });
}

function newAbility(sheet: ItemSheet): Ability {
  const flat = flatAbilityOf(sheet);
  if (flat && !flat.effects.length) return flat;
  return { trigger: sheet.type === "weapon" ? "hit" : sheet.type === "armor" ? "always" : "use", effects: [] };
}

/** What cannot be saved is told in full, so that the work is not lost. */
async function save(item: Item.Implementation, change: AbilityChange & { becomes: Ability }): Promise<void> {
  const { name } = item;
  const { becomes } = change;
  const result = await changeAbility(item.uuid, change);
  if (result === "saved") return;
  if (result !== "changed") {
    pinNotice(t(`Sheet.ability.${result}`, { name, most: MOST_ABILITIES, words: abilitySentence(becomes) }), "warn");
    return;
  }
  const text = t("Sheet.ability.changed", { name, words: abilitySentence(becomes) });
  if (await ask({ title: "Sheet.ability.changedTitle", text, buttons: [button("add", "Sheet.ability.addMine")] }))
    await save(item, { becomes });
}

const ITEM_ACTIONS: Record<ItemAction, (item: Item.Implementation, at: number) => Promise<void>> = {
  async addAbility(item) {
    const becomes = await edit(item, newAbility(itemSheetOf(item)));
    if (becomes) await save(item, { becomes });
  },
  async editAbility(item, at) {
    const listed = listedOf(itemSheetOf(item))[at];
    const becomes = listed?.ability && (await edit(item, listed.ability));
    if (becomes) await save(item, { was: { at, record: listed.record }, becomes });
  },
  async removeAbility(item, at) {
    const listed = listedOf(itemSheetOf(item))[at];
    const words = listed?.ability ? abilitySentence(listed.ability) : t("Sheet.ability.unreadable");
    if (!listed || !(await agrees(t("Sheet.ability.removeTitle"), t("Sheet.ability.askRemove", { words })))) return;
    const result = await changeAbility(item.uuid, { was: { at, record: listed.record } });
    if (result === "changed") inform(t("Sheet.ability.notRemoved"));
  },
  springTrap: (item) => springTrap(item),
};

/** A button stays busy while its editor is open, so that a second click opens no other. */
export function pressOnItem(item: Item.Implementation, name: ItemAction, pressed: HTMLElement): Promise<void> {
  return whileBusy(pressed, () => ITEM_ACTIONS[name](item, Number(pressed.dataset["at"])));
}
