import { asList, type Data } from "../common/data.ts";
import { OWNERSHIP, type World, type Write } from "../common/protocol.ts";
import { byId, ownershipLevel } from "../common/world.ts";

const touchesOnly = (changes: Data, keys: string[]): boolean =>
  Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

/** Also in the forms that delete or replace the key. */
const touches = (changes: Data, key: string): boolean => ["", "-=", "=="].some((prefix) => prefix + key in changes);

/** A player opens and shuts a plain door (1) that is not locked (2), and locks none. */
const isDoorHandled = (changes: Data, { door, ds }: Data): boolean =>
  door === 1 && touchesOnly(changes, ["ds"]) && ds !== 2 && changes["ds"] !== 2;

/** Whether a player, as opposed to a GM, may write one entry. `stored` is the document as it is, or will be created. */
export function playerMay(world: World, userId: string, write: Write, entry: Data, stored: Data): boolean {
  const owns = (source?: Data): boolean => source !== undefined && ownershipLevel(source, userId) >= OWNERSHIP.OWNER;
  const ownsActorOf = (holder?: Data): boolean => owns(byId(world.Actor, holder?.["actorId"]));
  const [root, child] = write.parent;
  const updating = write.action === "update";
  if (write.pack !== null || (updating && touches(entry, "ownership"))) return false;

  if (root?.type === "Actor" || root?.type === "Item") return owns(byId(world[root.type], root.id));
  if (root?.type === "Combat")
    return ownsActorOf(stored) && (!updating || touchesOnly(entry, ["initiative", "defeated", "flags"]));
  if (root?.type === "Scene") {
    if (child) return ownsActorOf(byId(asList(byId(world.Scene, root.id)?.["tokens"]), child.id));
    if (write.type === "Wall") return updating && isDoorHandled(entry, stored);
    return write.type === "Token" && updating && ownsActorOf(stored) && !touches(entry, "actorId");
  }
  if (root) return false;

  switch (write.type) {
    case "Actor":
    case "Item":
      return updating && owns(stored);
    case "ChatMessage":
      return stored["author"] === userId && !(updating && touches(entry, "author"));
    case "Macro":
      return write.action === "create" || owns(stored);
    case "User":
      return updating && stored["_id"] === userId && touchesOnly(entry, ["hotbar", "character", "flags"]);
    case "Combat":
      return (
        updating &&
        touchesOnly(entry, ["round", "turn"]) &&
        ownsActorOf(byId(asList(stored["combatants"]), write.turnOf))
      );
    default:
      return false;
  }
}
