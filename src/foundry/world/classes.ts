import { SYSTEM_ID } from "../core/system.ts";

export function isClass(item: Item.Implementation): boolean {
  return String(item.type) === "class";
}

/** The shipped classes, and then those of the world's own that this user may see. */
export async function classesOnOffer(): Promise<Item.Implementation[]> {
  const shipped: unknown[] = (await game.packs.get(`${SYSTEM_ID}.classes`)?.getDocuments()) ?? [];
  const byName = (a: Item.Implementation, b: Item.Implementation): number => a.name.localeCompare(b.name);
  return [
    ...shipped.filter((item) => item instanceof Item).sort(byName),
    ...game.items.filter((item) => isClass(item) && item.visible).sort(byName),
  ];
}
