import * as v from "valibot";
import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { COMMANDS } from "../commands/load.ts";
import { findItem, isTrap, ShortcutSchema } from "../commands/shortcut.ts";
import { usablesOf } from "../commands/usables.ts";

function isUsable(item: Item.Implementation): boolean {
  return ["weapon", "skill"].includes(item.type) || usablesOf(item).length > 0;
}

/** The hook is not awaited, so the work is started and Foundry's own handling refused at once. */
function onDrop(_hotbar: unknown, data: object, slot: number): boolean {
  const shortcut = v.safeParse(ShortcutSchema, data);
  const dropped = "uuid" in data && typeof data.uuid === "string" ? data.uuid : "";
  const trap = game.items.get(dropped.replace(/^Item\./, ""));
  const item = isTrap(trap) ? trap : findItem(dropped);
  if (shortcut.success && shortcut.output.uuid.startsWith("Compendium.")) warn(t("Notice.shortcutInCompendium"));
  else if (shortcut.success) inBackground(COMMANDS.use(({ assignShortcut }) => assignShortcut(slot, shortcut.output)));
  else if (item && isUsable(item)) inBackground(COMMANDS.use(({ assignItem }) => assignItem(slot, item)));
  else return true;
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", onDrop);
}
