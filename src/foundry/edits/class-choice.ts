import { dequal } from "dequal";
import { SHIPPED_CLASSES } from "../../rules/sheets/shipped-classes.ts";
import { t, warn } from "../core/i18n.ts";
import { shippedPack } from "../core/packs.ts";
import { itemSheetOf, sheetOf, sortedItems } from "../data/sheets.ts";
import { worldClasses } from "../world/classes-on-offer.ts";
import { isClass } from "../world/classes.ts";
import { receiveItem } from "./new-items.ts";

interface Choice {
  readonly value: string;
  readonly label: string;
}

/** A class that the character has and that is in no list, so that nothing could bring it back. */
export const OWN_CLASS = "own";

/** Its English name as `system.class` would write it, such as `magicUser`. */
function valueOf(name: string): string {
  return name.toLowerCase().replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

function shippedClasses(): (Choice & { readonly id: string })[] {
  const entries = [...(shippedPack("classes")?.index ?? [])];
  return entries
    .map(({ _id: id, name: label = "" }) => ({ id, label, value: SHIPPED_CLASSES[id] ?? id }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function classChoices(actor: Actor.Implementation): { shipped: Choice[]; world: Choice[]; chosen: Choice } {
  const [shipped, items, { type, system }] = [shippedClasses(), worldClasses(), sheetOf(actor)];
  const world = items.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const own = sortedItems(actor).findLast(isClass);
  if (!own) {
    const value = type === "character" ? system.class : "";
    const chosen = shipped.find((choice) => choice.value === value);
    return { shipped, world, chosen: chosen ?? { value, label: t(`Sheet.choice.class.${value}`) } };
  }
  // A copy that differs is set apart, so that choosing the world's class again brings it up to date.
  const isSame = (item: Item.Implementation): boolean =>
    item.name === own.name && dequal(itemSheetOf(item).system, itemSheetOf(own).system);
  // It may have been copied before the compendium was translated.
  const isOriginal = ({ label, value }: Choice): boolean => label === own.name || value === valueOf(own.name);
  const chosen = world[items.findIndex(isSame)] ?? shipped.find(isOriginal);
  return { shipped, world, chosen: chosen ?? { value: OWN_CLASS, label: own.name } };
}

export async function giveClass(actor: Actor.Implementation, value: string): Promise<void> {
  const id = shippedClasses().find((choice) => choice.value === value)?.id;
  const item: unknown = id
    ? await shippedPack("classes")?.getDocument(id)
    : worldClasses().find(({ uuid }) => uuid === value);
  if (item instanceof Item) await receiveItem(actor, item as Item.Implementation);
  else warn(t("Class.gone"));
}

/** Makes a class of the world's own, in the sidebar. */
export async function copyClass(item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const name = t("Class.copyOf", { name: item.name });
  return Item.implementation.create({ name, type: item.type, img: item.img, system: itemSheetOf(item).system });
}
