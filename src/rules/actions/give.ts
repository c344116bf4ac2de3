import type { Action } from "../../engine/action.ts";
import { transfer } from "../../engine/transfer.ts";
import { countsSpares } from "../light/kindling.ts";
import { stateOnArrival } from "../mechanics/bearing.ts";
import { bellyBlock } from "../mechanics/captives.ts";
import { ADJACENT, isWithin } from "../mechanics/distance.ts";
import { fetchBlock } from "../mechanics/fetching.ts";
import { isLit } from "../mechanics/flames.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Carried, isCarried, isPortable } from "../model/item.ts";

/** A flame, or what is left of one, goes only with the whole stack, and a lit one needs a hand. */
function asItArrives(action: Action, receiver: Creature, item: Carried, isWhole: boolean): Carried {
  if (item.burnLeft === undefined) return { ...item, state: stateOnArrival(receiver, item) };
  if (!isWhole) return { ...item, litAt: null, burnLeft: 0, state: "stowed" };
  const isPickedUp = isLit(item) && item.state === "dropped";
  const state = stateOnArrival(
    receiver,
    isPickedUp ? { ...item, state: item.type === "armor" ? "worn" : "held" } : item,
  );
  if (isLit(item) && state === "stowed") action.forbid({ reason: "noHandForFlame", on: receiver.id, item: item.id });
  return { ...item, state };
}

/** The giver need not be able to act, since this is also how the fallen are looted. */
export function give(action: Action, { by, target, item: id, count, onto }: IntentOf<"give">): Result {
  const [giver, receiver] = [action.creature(by), action.creature(target)];
  const item = action.item(giver, id, (own): own is typeof own => isPortable(own));
  if (giver === receiver) action.refuse({ reason: "self", on: by });
  const had = item.quantity ?? 1;
  if (count !== undefined && count > had) action.refuse({ reason: "tooFew", on: by, item: id });
  const isOnTheGround = isCarried(item) && item.state === "dropped";
  const reach = Math.max(ADJACENT, giver.profile.reach, receiver.profile.reach);
  if (action.clock?.round && !isOnTheGround && !isWithin(action.field, giver, receiver, reach))
    action.forbid({ reason: "outOfReach", on: by, other: target });
  action.forbid(isOnTheGround ? fetchBlock(action, giver, id, receiver) : bellyBlock(giver, receiver));

  const arriving = isCarried(item) ? asItArrives(action, receiver, item, (count ?? had) === had) : item;
  const keepsItsRow = isCarried(arriving) && (isLit(arriving) || Boolean(arriving.burnLeft));
  // Undo would take a torch that has no spares back with the gift.
  const stacks = keepsItsRow ? [] : receiver.items.filter((own) => own.quantity !== 0 || !countsSpares(own));
  const stack = stacks.find((own) => own.id === onto && own.type === item.type);
  transfer(action, giver, arriving, receiver, stack?.id ?? action.newId(), count);
  const amount = count ?? had;
  action.tell({ type: amount > 1 ? "gaveSeveral" : "gave", on: by, other: target, item: id, amount });
  return "done";
}
