import { inBackground, t, warn } from "../core/i18n.ts";
import { itemSheetOf, OWN_WRITE, sheetOf, sortedItems, updateActor } from "../data/sheets.ts";
import { isClass } from "../world/classes.ts";

/** The last class in the list is the one that counts, so the new one does from the moment that it arrives. */
function onComing(item: Item.Implementation): boolean {
  const actor = item.parent;
  if (!isClass(item) || !(actor instanceof Actor)) return true;
  const isCharacter = sheetOf(actor).type === "character";
  if (isCharacter) item.updateSource({ sort: (sortedItems(actor).at(-1)?.sort ?? 0) + 1 });
  else warn(t("Notice.noClass", { name: actor.name }));
  return isCharacter;
}

/** `system.class` follows, for the scripts that read it. */
async function replaceOthers(actor: Actor.Implementation, newest: Item.Implementation): Promise<void> {
  const classes = sortedItems(actor).filter(isClass);
  const [own, { type, system }] = [sheetOf(actor), itemSheetOf(newest)];
  if (classes.pop() !== newest || type !== "class" || own.type !== "character") return;
  const ids = classes.flatMap(({ id }) => id ?? []);
  if (ids.length) await actor.deleteEmbeddedDocuments("Item", ids, { ...OWN_WRITE } as object);
  if (own.system.class !== system.basis) await updateActor(actor, { class: system.basis });
}

/** A character has one class, however it is given. */
export function watchClasses(): void {
  Hooks.on("preCreateItem", onComing);
  Hooks.on("createItem", (item, _options, userId) => {
    if (userId === game.user.id && isClass(item) && item.parent instanceof Actor)
      inBackground(replaceOthers(item.parent, item));
  });
}
