/** Sorts the shipped items into the kinds that a hoard draws from. */
import type { ItemSheet } from "../sheets/items.ts";
import type { MagicKind } from "./treasure-types.ts";

const BY_NOUN = [
  ["scroll", /\bscroll\b/],
  ["potion", /\bpotion\b/],
  ["ring", /\bring\b/],
  ["wand", /\b(?:wand|staff|rod)\b/],
  ["sword", /\b(?:sword|flame-tongue)\b/],
] as const;

function plusOf({ system }: ItemSheet): number {
  return "plus" in system ? system.plus : 0;
}

/** Null for a plain item. Outside the compendium of magic, only potions and things with a plus are magical. */
export function magicKindOf(item: ItemSheet & { readonly slug: string }, isListedAsMagic: boolean): MagicKind | null {
  if (item.type === "potion") return "potion";
  if (!isListedAsMagic && !plusOf(item)) return null;
  if (item.type === "armor") return "armour";
  return BY_NOUN.find(([, noun]) => noun.test(item.slug))?.[0] ?? (item.type === "weapon" ? "weapon" : "misc");
}

/** Against the others of its kind. Each plus past the first halves them, and so does a minus. */
export function chancesOf(item: ItemSheet): number {
  const plus = plusOf(item);
  return plus > 2 ? 1 : plus === 2 || plus < 0 ? 2 : 4;
}
