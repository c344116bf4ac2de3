import { inBackground, t, warn } from "../core/i18n.ts";
import { Lazy } from "../core/lazy.ts";
import { sheetOf, sortedItems } from "../data/sheets.ts";
import { isClass } from "../world/classes.ts";

const ARRIVAL = new Lazy(() => import("../edits/class-arrival.ts"));

/** The last class in the list is the one that counts, so the new one does from the moment that it arrives. */
function onComing(item: Item.Implementation): boolean {
  const actor = item.parent;
  if (!isClass(item) || !(actor instanceof Actor)) return true;
  const isCharacter = sheetOf(actor).type === "character";
  if (isCharacter) item.updateSource({ sort: (sortedItems(actor).at(-1)?.sort ?? 0) + 1 });
  else warn(t("Notice.noClass", { name: actor.name }));
  return isCharacter;
}

/** A character has one class, however it is given. */
export function watchClasses(): void {
  Hooks.on("preCreateItem", onComing);
  Hooks.on("createItem", (item, _options, userId) => {
    if (userId === game.user.id && isClass(item)) inBackground(ARRIVAL.use(({ takeUp }) => takeUp(item)));
  });
}
