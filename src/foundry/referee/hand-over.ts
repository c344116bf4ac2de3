import * as v from "valibot";
import type { OwnerChange } from "../../engine/changes.ts";
import { weaponOnArrival } from "../../rules/sheets/arrival.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { makeRoom } from "../data/bearing.ts";
import { itemSheetOf, OWN_WRITE } from "../data/sheets.ts";
import { nextSort } from "../edits/item-order.ts";
import { creatureOfActor } from "../world/creatures.ts";
import { findParticipant } from "../world/participants.ts";

/** What an item was for each earlier owner, so that a monster's weapon is as listed again when it goes back. */
const FormerlySchema = v.array(
  v.object({ owner: v.string(), sort: v.number(), system: v.record(v.string(), v.unknown()) }),
);
const OWNERS_REMEMBERED = 10;

function copyFor(taker: Actor.Implementation, item: Item.Implementation, change: OwnerChange): Item.CreateData {
  const sheet = itemSheetOf(item);
  const formerly = readStoredJson(FormerlySchema, foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.formerly`)) ?? [];
  const { sort, system } = formerly.find(({ owner }) => owner === taker.uuid) ?? {
    sort: nextSort(taker),
    system: weaponOnArrival(creatureOfActor(taker), sheet, true),
  };
  const replaced = Object.fromEntries(Object.entries(sheet.system).filter(([key]) => key in system));
  const owners = [
    { owner: item.parent?.uuid, sort: item.sort, system: replaced },
    ...formerly.filter(({ owner }) => owner !== taker.uuid),
  ];
  return foundry.utils.mergeObject(item.toObject(), {
    _id: change.becomes,
    sort,
    system: {
      ...system,
      ...("state" in sheet.system && { state: change.after }),
      ...(change.share && { quantity: change.share.count }),
      // A flame stays with the rest of its stack.
      ...(change.share && "litAt" in sheet.system && { litAt: null, burnLeft: 0 }),
    },
    flags: { [SYSTEM_ID]: { formerly: JSON.stringify(owners.slice(0, OWNERS_REMEMBERED)) } },
  });
}

function quantityOf(item: Item.Implementation): number {
  const { system } = itemSheetOf(item);
  return "quantity" in system ? system.quantity : 1;
}

/** The receiver gets it before the giver loses it, so an interruption loses nothing, and each step is made only once. */
export async function handOver(change: OwnerChange, check: () => void): Promise<void> {
  const { on, item: id, to, becomes, share } = change;
  const [giver, taker] = [findParticipant(on)?.actor, findParticipant(to)?.actor];
  const item = giver?.items.get(id);
  if (!giver || !item || !taker || (share && quantityOf(item) !== share.had)) return;
  check();
  await Promise.all([makeRoom(giver), makeRoom(taker)]);
  const stack = taker.items.get(becomes);
  check();
  if (!stack)
    await taker.createEmbeddedDocuments("Item", [copyFor(taker, item, change)], { keepId: true, ...OWN_WRITE });
  else if (share && share.has === quantityOf(stack))
    await stack.update({ system: { quantity: share.has + share.count } });
  // A module may have refused the write, and then the giver keeps it.
  const received = taker.items.get(becomes);
  if (!received || (share && quantityOf(received) < (share.has ?? 0) + share.count)) return;
  check();
  if (share && share.count < share.had) await item.update({ system: { quantity: share.had - share.count } });
  else await item.delete();
  // Or it may have refused to let the giver lose it, and then there must not be two.
  if (!giver.items.has(id) || (share && quantityOf(item) < share.had)) return;
  if (share?.has) await received.update({ system: { quantity: share.has } });
  else await received.delete();
}
