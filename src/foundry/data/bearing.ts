import type { Creature } from "../../rules/model/creature.ts";
import type { Carried } from "../../rules/model/item.ts";
import { creatureOf } from "../../rules/sheets/creature-of.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "./conditions.ts";
import { isParty, itemSheetsOf, OWN_WRITE, sheetOf } from "./sheets.ts";
import { displaced, fitted } from "../../rules/mechanics/bearing.ts";

/** By actor, the items just put in use from outside the rules, which come first until room has been made for them. */
export const newestItems = new Map<string, string[]>();

/** The creature with no more in use than its body can bear, whatever is stored. */
export function asBorne(creature: Creature): Creature {
  return { ...creature, items: fitted(creature, newestItems.get(creature.id)) };
}

/** Stores what `asBorne` reads, so that what had no room does not come back by itself. Gives what was put away. */
export async function makeRoom(actor: Actor.Implementation): Promise<Carried[]> {
  if (isParty(actor)) return [];
  const stored = {
    ...creatureOf(worldRules(), actor.uuid, sheetOf(actor), itemSheetsOf(actor)),
    conditions: conditionsOf(actor),
  };
  const putAway = displaced(stored.items, asBorne(stored).items);
  const updates = putAway.map(({ id, state }) => ({ _id: id, system: { state } }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates, { ...OWN_WRITE } as object);
  return putAway;
}
