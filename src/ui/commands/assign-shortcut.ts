import { t } from "../../foundry/core/i18n.ts";
import { systemPath } from "../../foundry/core/system.ts";
import { putOnHotbar } from "../../foundry/edits/hotbar.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import type { Shortcut } from "./shortcut.ts";
import { usablesOf } from "./usables.ts";

function assign(slot: number, name: string, img: string, what: string | Shortcut): Promise<void> {
  const command = `game.system.api.use(${JSON.stringify(what)}, { confirm: true });`;
  return putOnHotbar(slot, { name, img, command });
}

export function assignShortcut(slot: number, shortcut: Shortcut): Promise<void> {
  if (shortcut.action === "maneuver")
    return assign(slot, t(`Maneuver.${shortcut.name}`), systemPath(`icons/actions/${shortcut.name}.svg`), shortcut);
  if (shortcut.action === "turn")
    return assign(slot, t(`Turning.${shortcut.name}`), systemPath("icons/actions/turn.svg"), shortcut);
  const owner = findParticipant(shortcut.uuid)?.actor;
  const items = shortcut.weapons.flatMap((id) => owner?.items.get(id ?? "") ?? []);
  const name = items.map((item) => item.name).join(", ") || t("Unarmed");
  if (shortcut.action === "attack") return assign(slot, name, systemPath("icons/actions/attack.svg"), shortcut);
  if (shortcut.action === "use") {
    const label = items.flatMap(usablesOf).find(({ nth }) => nth === shortcut.ability)?.name ?? t("Use.use");
    return assign(slot, t("Sheet.about", { label, name }), items[0]?.img ?? "", shortcut);
  }
  const label = t(shortcut.action === "throw" ? "Sheet.throw" : `Sheet.handle.${shortcut.name}`);
  return assign(slot, t("Sheet.about", { label, name }), items[0]?.img ?? "", shortcut);
}

export function assignItem(slot: number, item: Item.Implementation): Promise<void> {
  return assign(slot, item.name, item.img ?? "", item.uuid);
}
