import { stateOnArrival } from "../base/bearing.ts";
import { ADJACENT, isWithin } from "../base/distance.ts";
import { transfer } from "../base/transfer.ts";
import type { Fight } from "../fight.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isCarried, isPortable } from "../model/item.ts";

/** The giver need not be able to act, since this is also how the fallen are looted. */
export function give(fight: Fight, { by, target, item: id, count, onto }: IntentOf<"give">): Result {
  const [giver, receiver] = [fight.fighter(by), fight.fighter(target)];
  const item = fight.item(giver, id, (own): own is typeof own => isPortable(own));
  if (giver === receiver) fight.refuse({ reason: "self", on: by });
  const had = item.quantity ?? 1;
  if (count !== undefined && count > had) fight.refuse({ reason: "tooFew", on: by, item: id });
  const isOnTheGround = isCarried(item) && item.state === "dropped";
  const reach = Math.max(ADJACENT, giver.reach, receiver.reach);
  if (fight.clock?.round && !isOnTheGround && !isWithin(fight.field, giver, receiver, reach))
    fight.forbid({ reason: "outOfReach", on: by, other: target });

  const stack = receiver.items.find((own) => own.id === onto && own.type === item.type);
  const arriving = isCarried(item) ? { ...item, state: stateOnArrival(receiver, item) } : item;
  transfer(fight, giver, arriving, receiver, stack?.id ?? fight.newId(), count);
  const amount = count ?? had;
  fight.tell({ type: amount > 1 ? "gaveSeveral" : "gave", on: by, other: target, item: id, amount });
  return "done";
}
