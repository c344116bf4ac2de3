import { shippedPack } from "../core/packs.ts";
import { isClass } from "./classes.ts";

function byName(a: Item.Implementation, b: Item.Implementation): number {
  return a.name.localeCompare(b.name);
}

/** Those in the sidebar that this user may see. */
export function worldClasses(): Item.Implementation[] {
  return game.items.filter((item) => isClass(item) && item.visible).sort(byName);
}

/** The shipped classes, and then the world's own. */
export async function classesOnOffer(): Promise<Item.Implementation[]> {
  const shipped: unknown[] = (await shippedPack("classes")?.getDocuments()) ?? [];
  return [...shipped.filter((item) => item instanceof Item).sort(byName), ...worldClasses()];
}
