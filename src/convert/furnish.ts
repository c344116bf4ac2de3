/** Makes whole items of a conversion's, from the documents that this world's compendia hold. */
import * as v from "valibot";
import { ITEM_SHEETS, type ItemSheet } from "../rules/sheets/items.ts";
import { fieldsOf, isFields } from "../written/shape.ts";
import type { NewItem, Shipped } from "./model/conversion.ts";
import { paragraphs } from "./systems/common.ts";
import { factsText, type Say } from "./wording.ts";

/** A shipped item as this world has it, perhaps translated. */
export interface ShelfItem {
  readonly name: string;
  readonly img: string;
  readonly system: unknown;
  readonly flags: object;
}

export type Shelf = (shipped: Shipped) => ShelfItem | undefined;

/** `img` is blank for the usual picture of its type. */
export type MadeItem = ItemSheet & Omit<ShelfItem, "system">;

export function laidOver(under: unknown, over: object): Record<string, unknown> {
  const base = fieldsOf(under);
  const laid = Object.entries(over).map(
    ([key, value]: [string, unknown]) => [key, isFields(value) ? laidOver(base[key], value) : value] as const,
  );
  return { ...base, ...Object.fromEntries(laid) };
}

export function furnish(
  { type, name, img, text, facts, shipped, system }: NewItem,
  id: string,
  shelf: Shelf,
  say: Say,
): MadeItem {
  const ours = shipped ? shelf(shipped) : undefined;
  // Our holy water and burning oil do their harm by an ability, so the old dice would do it twice.
  const isFlask = fieldsOf(ours?.system)["damage"] === "";
  const fields = v.parse(ITEM_SHEETS[type], laidOver(ours?.system, isFlask ? { ...system, damage: "" } : system));
  const description = paragraphs(fields.description, text, factsText(say, facts));
  const called = ours && name === shipped?.name ? ours.name : name;
  return {
    id,
    type,
    name: called,
    img: img || (ours?.img ?? ""),
    flags: ours?.flags ?? {},
    system: { ...fields, description },
  } as MadeItem;
}
