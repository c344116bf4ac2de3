import * as v from "valibot";
import { findParticipant } from "../../foundry/world/participants.ts";
import { HANDLINGS } from "../../rules/model/intent.ts";
import { MANEUVER_NAMES } from "../../rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../../rules/packets/turn-undead/turn-undead.ts";

/** The actor's. */
const uuid = v.string();

/** What a sheet's button carries when it is dragged, and what its macro gives back. */
export const ShortcutSchema = v.variant("action", [
  v.object({ action: v.literal("attack"), uuid, weapons: v.optional(v.array(v.nullable(v.string())), []) }),
  v.object({ action: v.literal("throw"), uuid, weapons: v.tuple([v.string()]) }),
  v.object({ action: v.literal("use"), uuid, weapons: v.tuple([v.string()]), ability: v.optional(v.number()) }),
  v.object({ action: v.literal("handle"), uuid, name: v.picklist(HANDLINGS), weapons: v.tuple([v.string()]) }),
  v.object({ action: v.literal("maneuver"), uuid, name: v.picklist(MANEUVER_NAMES) }),
  v.object({ action: v.literal("turn"), uuid, name: v.picklist(TURNING_MODES) }),
]);
export type Shortcut = v.InferOutput<typeof ShortcutSchema>;

export function isTrap(item: unknown): item is Item.Implementation {
  return item instanceof Item && !item.parent && String(item.type) === "power";
}

/** Only an item that a creature in this world has. */
export function findItem(uuid: string): Item.Implementation | undefined {
  const [owner = "", id = ""] = uuid.split(".Item.");
  return findParticipant(owner)?.actor.items.get(id);
}
