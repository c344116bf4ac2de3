import { SYSTEM_ID } from "./system.ts";

/** A compendium of the system's, by its name in the manifest. */
export function shippedPack(name: string): foundry.documents.collections.CompendiumCollection.Any | undefined {
  return game.packs.get(`${SYSTEM_ID}.${name}`);
}
