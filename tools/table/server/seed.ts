import { asData, asList, deepClone } from "../common/data.ts";
import { ADVENTURE_FIELDS, ASSISTANT_ROLE, OWNERSHIP, ROOT_TYPES, USERS, type World } from "../common/protocol.ts";
import type { BuiltSystem } from "./system.ts";

export function emptyWorld(): World {
  const world = Object.fromEntries([...ROOT_TYPES, "Compendium"].map((type) => [type, [] as World["User"]])) as World;
  world.User = Object.values(USERS).map((user) => ({ ...user }));
  return world;
}

/** A world that holds the system's first Adventure, with a character for each player. */
export function seededWorld({ manifest, packs }: BuiltSystem): World {
  const world = emptyWorld();
  const adventures = (manifest.packs ?? []).filter((pack) => pack.type === "Adventure");
  const [adventure] = adventures.flatMap((pack) => packs.get(pack.name) ?? []);
  if (!adventure) return world;
  for (const [field, type] of Object.entries(ADVENTURE_FIELDS)) world[type] = deepClone(asList(adventure[field]));
  for (const [index, scene] of world.Scene.entries()) scene["active"] = index === 0;

  const characters = world.Actor.filter((actor) => actor["type"] === "character");
  for (const player of world.User.filter((user) => Number(user["role"]) < ASSISTANT_ROLE)) {
    const character = characters.shift();
    if (!character) break;
    player["character"] = character["_id"];
    character["ownership"] = { ...asData(character["ownership"]), [String(player["_id"])]: OWNERSHIP.OWNER };
  }
  return world;
}
