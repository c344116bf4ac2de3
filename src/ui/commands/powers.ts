/** The ways in to abilities and traps. What aims them is fetched when it is first needed. */
import { t, warn } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { actingParticipant } from "../../foundry/world/participants.ts";
import { attempt } from "./attempt.ts";
import { noteTended } from "./left-over.ts";
import type { UseOptions } from "./which-ability.ts";

export const USING = new Lazy(() => import("./using.ts"));
const CALLING = new Lazy(() => import("./call-save.ts"));

/** Uses any item that has an ability to use: a power, a wand, a scroll, a spell, a potion, a weapon's or armour's. */
export async function useItem(actor: Actor.Implementation, itemId: string, options: UseOptions = {}): Promise<void> {
  noteTended();
  const participant = actingParticipant(actor);
  const item = actor.items.get(itemId);
  if (!item) warn(t("Block.itemGone", { on: actor.name }));
  const intent = item && (await (await USING.load()).intentToUse(participant, item, options));
  if (intent) await attempt(intent);
}

/** The GM ticks the victims of a `power` item that no creature need own. A script's targets need no ticking. */
export async function springTrap(item: Item.Implementation, options: UseOptions = {}): Promise<void> {
  await (await CALLING.load()).spring(item, options);
}

export async function callForSave(): Promise<void> {
  await (await CALLING.load()).openSaveCall();
}
