import { makeRoom, newestItems } from "../data/bearing.ts";
import { isOwnWrite, itemSheetOf } from "../data/sheets.ts";
import { inBackground, inform, t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { watchClasses } from "./classes.ts";
import { nameAtPlus } from "../../rules/mechanics/enchantment.ts";

const MAGIC_NAME = `flags.${SYSTEM_ID}.magicName`;

/** Actors whose items are being written now. One write of several items calls the hook for each. */
const batches = new Set<Actor.Implementation>();

async function finishBatch(actor: Actor.Implementation, isMine: boolean): Promise<void> {
  await Promise.resolve();
  batches.delete(actor);
  if (!isMine) return;
  for (const { id, state } of await makeRoom(actor))
    inform(t(`Notice.noRoom.${state}`, { name: actor.name, item: actor.items.get(id)?.name ?? "" }));
}

/** Whatever a sheet, a macro or a module puts in use stays in use, and its writer puts away what is in the way. */
function onPlaced({ parent: actor, id }: Item.Implementation, options: object, userId: string): void {
  if (!(actor instanceof Actor)) return;
  if (isOwnWrite(options)) {
    newestItems.delete(actor.uuid);
    return;
  }
  newestItems.set(actor.uuid, [...((batches.has(actor) && newestItems.get(actor.uuid)) || []), id ?? ""]);
  if (batches.has(actor)) return;
  batches.add(actor);
  inBackground(finishBatch(actor, userId === game.user.id));
}

/** A name that gives the plus follows it: the true one, while it is unidentified. One that loses it is remembered, in case the plus comes back. */
function followPlus(item: Item.Implementation, changes: object): void {
  const { system } = itemSheetOf(item);
  const plus: unknown = foundry.utils.getProperty(changes, "system.plus");
  if (typeof plus !== "number" || !("plus" in system) || plus === system.plus || "name" in changes) return;
  const { trueName } = system;
  const before = trueName || item.name;
  const remembered: unknown = foundry.utils.getProperty(item, MAGIC_NAME);
  const isRestored = !system.plus && typeof remembered === "string" && nameAtPlus(remembered, 1, 0) === before;
  const name = isRestored ? nameAtPlus(remembered, 1, plus) : nameAtPlus(before, system.plus, plus);
  if (name === before) return;
  foundry.utils.setProperty(changes, trueName ? "system.trueName" : "name", name);
  if (!plus) foundry.utils.setProperty(changes, MAGIC_NAME, nameAtPlus(before, system.plus, 1));
}

export function watchItems(): void {
  watchClasses();
  Hooks.on("createItem", onPlaced);
  Hooks.on("updateItem", (item, changes, options, userId) => {
    const isMoved = ["state", "grip", "kind"].some((key) => foundry.utils.getProperty(changes, `system.${key}`));
    if (isMoved) onPlaced(item, options, userId);
  });
  Hooks.on("preUpdateItem", followPlus);
}
