import { classOf } from "../../rules/sheets/class-of.ts";
import { itemSheetOf, OWN_WRITE, sheetOf, sortedItems, updateActor } from "../data/sheets.ts";
import { isClass } from "../world/classes.ts";

/**
 * A character's newest class replaces its others. `system.class` follows, for the scripts that read it, and so does a size
 * that is still the old class's.
 */
export async function takeUp(newest: Item.Implementation): Promise<void> {
  const actor = newest.parent;
  if (!(actor instanceof Actor)) return;
  const classes = sortedItems(actor).filter(isClass);
  const [own, { type, system }] = [sheetOf(actor), itemSheetOf(newest)];
  if (classes.pop() !== newest || type !== "class" || own.type !== "character") return;
  // Of several that came at once, only the first can have given the size.
  const usualSize = classOf(own.system, classes.slice(0, 1).map(itemSheetOf)).size;
  const size = own.system.size === usualSize ? system.size : own.system.size;
  const ids = classes.flatMap(({ id }) => id ?? []);
  if (ids.length) await actor.deleteEmbeddedDocuments("Item", ids, { ...OWN_WRITE } as object);
  if (own.system.class !== system.basis || own.system.size !== size)
    await updateActor(actor, { class: system.basis, size });
}
