import * as v from "valibot";
import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { systemPath } from "../../foundry/core/system.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { putOnHotbar } from "../../foundry/edits/hotbar.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { HANDLINGS } from "../../rules/model/intent.ts";
import { GRAPPLE_CHECKS, MANEUVERS } from "../../rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../../rules/packets/turn-undead/turn-undead.ts";
import type { CommandOptions } from "../commands/attempt.ts";
import { COMMANDS, type Commands } from "../commands/load.ts";
import { usablesOf } from "../commands/which-ability.ts";

/** The actor's. */
const uuid = v.string();

/** What a sheet's button carries when it is dragged, and what its macro gives back. */
const ShortcutSchema = v.variant("action", [
  v.object({ action: v.literal("attack"), uuid, weapons: v.optional(v.array(v.nullable(v.string())), []) }),
  v.object({ action: v.literal("throw"), uuid, weapons: v.tuple([v.string()]) }),
  v.object({ action: v.literal("use"), uuid, weapons: v.tuple([v.string()]), ability: v.optional(v.number()) }),
  v.object({ action: v.literal("handle"), uuid, name: v.picklist(HANDLINGS), weapons: v.tuple([v.string()]) }),
  v.object({ action: v.literal("maneuver"), uuid, name: v.picklist([...MANEUVERS, ...GRAPPLE_CHECKS]) }),
  v.object({ action: v.literal("turn"), uuid, name: v.picklist(TURNING_MODES) }),
]);
export type Shortcut = v.InferOutput<typeof ShortcutSchema>;

function isUsable(item: Item.Implementation): boolean {
  return ["weapon", "skill"].includes(item.type) || usablesOf(item).length > 0;
}

function isTrap(item: unknown): item is Item.Implementation {
  return item instanceof Item && !item.parent && String(item.type) === "power";
}

/** A `power` item that no creature has: in the Items tab, or in a compendium. */
export async function findTrap(uuid: string): Promise<Item.Implementation | undefined> {
  const [, pack, id = ""] = /^(?:Compendium\.([\w-]+\.[\w-]+)\.)?Item\.(\w+)$/.exec(uuid) ?? [];
  const item: unknown = pack ? await game.packs.get(pack)?.getDocument(id) : game.items.get(id);
  return isTrap(item) ? item : undefined;
}

/** Only an item that a creature in this world has. */
export function findItem(uuid: string): Item.Implementation | undefined {
  const [owner = "", id = ""] = uuid.split(".Item.");
  return findParticipant(owner)?.actor.items.get(id);
}

async function click(
  { attackWith, requestCheck, useItem }: Commands,
  item: Item.Implementation,
  owner: Actor.Implementation,
  options: CommandOptions,
): Promise<void> {
  const { id, type, system } = itemSheetOf(item);
  if (type === "weapon") await attackWith(owner, [id], options);
  else if (type === "skill") await requestCheck(owner, { ...system, label: item.name });
  else await useItem(owner, id, options);
}

async function useShortcut(
  { attackWith, handleItem, maneuverWith, requestTurning, useItem }: Commands,
  shortcut: Shortcut,
  owner: Actor.Implementation,
  options: CommandOptions,
): Promise<void> {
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
export async function use(what: string | Shortcut, { confirm = false } = {}): Promise<void> {
  const options = { scripted: !confirm };
  const item = typeof what === "string" ? findItem(what) : undefined;
  const owner = typeof what === "string" ? item?.parent : findParticipant(what.uuid)?.actor;
  const trap = typeof what === "string" && !item && (await findTrap(what));
  if (item && owner) await COMMANDS.use((commands) => click(commands, item, owner, options));
  else if (trap) await COMMANDS.use(({ springTrap }) => springTrap(trap, options));
  else if (owner)
    await COMMANDS.use((commands) => useShortcut(commands, v.parse(ShortcutSchema, what), owner, options));
  else warn(t("Notice.shortcutGone"));
}

function assign(slot: number, name: string, img: string, what: string | Shortcut): Promise<void> {
  const command = `game.system.api.use(${JSON.stringify(what)}, { confirm: true });`;
  return putOnHotbar(slot, { name, img, command });
}

function assignShortcut(slot: number, shortcut: Shortcut): Promise<void> {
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

/** The hook is not awaited, so the work is started and Foundry's own handling refused at once. */
function onDrop(_hotbar: unknown, data: object, slot: number): boolean {
  const shortcut = v.safeParse(ShortcutSchema, data);
  const dropped = "uuid" in data && typeof data.uuid === "string" ? data.uuid : "";
  const trap = game.items.get(dropped.replace(/^Item\./, ""));
  const item = isTrap(trap) ? trap : findItem(dropped);
  if (shortcut.success && shortcut.output.uuid.startsWith("Compendium.")) warn(t("Notice.shortcutInCompendium"));
  else if (shortcut.success) inBackground(assignShortcut(slot, shortcut.output));
  else if (item && isUsable(item)) inBackground(assign(slot, item.name, item.img ?? "", item.uuid));
  else return true;
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", onDrop);
}
