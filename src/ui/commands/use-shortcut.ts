import * as v from "valibot";
import { t, warn } from "../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { attemptWith } from "../../rules/sheets/exploring.ts";
import { attackWith } from "./attack.ts";
import type { CommandOptions } from "./attempt.ts";
import { explore } from "./explore.ts";
import { maneuverWith } from "./maneuver.ts";
import { springTrap, useItem } from "./powers.ts";
import { findItem, isTrap, ShortcutSchema, type Shortcut } from "./shortcut.ts";
import { handleItem, requestCheck } from "./simple.ts";
import { requestTurning } from "./turning.ts";

/** A `power` item that no creature has: in the Items tab, or in a compendium. */
export async function findTrap(uuid: string): Promise<Item.Implementation | undefined> {
  const [, pack, id = ""] = /^(?:Compendium\.([\w-]+\.[\w-]+)\.)?Item\.(\w+)$/.exec(uuid) ?? [];
  const item: unknown = pack ? await game.packs.get(pack)?.getDocument(id) : game.items.get(id);
  return isTrap(item) ? item : undefined;
}

async function click(item: Item.Implementation, owner: Actor.Implementation, options: CommandOptions): Promise<void> {
  const { id, type, system } = itemSheetOf(item);
  const attempt = type === "skill" && attemptWith({ ...system, name: item.name });
  if (attempt) await explore(attempt, [owner]);
  else if (type === "weapon") await attackWith(owner, [id], options);
  else if (type === "skill") await requestCheck(owner, { ...system, label: item.name });
  else await useItem(owner, id, options);
}

async function pressButton(shortcut: Shortcut, owner: Actor.Implementation, options: CommandOptions): Promise<void> {
  if (shortcut.action === "maneuver") await maneuverWith(owner, shortcut.name, options);
  else if (shortcut.action === "turn") await requestTurning(owner, shortcut.name);
  else if (shortcut.action === "use")
    await useItem(owner, shortcut.weapons[0], { ...options, ability: shortcut.ability });
  else if (shortcut.action === "handle") await handleItem(owner, shortcut.weapons[0], shortcut.name);
  else {
    const thrown = shortcut.action === "throw";
    await attackWith(owner, shortcut.weapons, { ...options, thrown, full: !thrown });
  }
}

/** Does what a click on the sheet would. An item is found by UUID, so it can be renamed, and no token need be selected. */
export async function useShortcut(what: string | Shortcut, { confirm = false } = {}): Promise<void> {
  const options = { scripted: !confirm };
  const item = typeof what === "string" ? findItem(what) : undefined;
  const owner = typeof what === "string" ? item?.parent : findParticipant(what.uuid)?.actor;
  const trap = typeof what === "string" && !item && (await findTrap(what));
  if (item && owner) await click(item, owner, options);
  else if (trap) await springTrap(trap, options);
  else if (owner) await pressButton(v.parse(ShortcutSchema, what), owner, options);
  else warn(t("Notice.shortcutGone"));
}
