import * as v from "valibot";
import { inBackground } from "../../../foundry/core/i18n.ts";
import { readStoredJson } from "../../../foundry/core/stored-json.ts";
import { findItem } from "../../commands/shortcut.ts";

const DraggedItem = v.object({ type: v.literal("Item"), uuid: v.string() });

/** Core takes no drop on a sheet that the user cannot edit, but a player may give to a friend whom they can only see. */
export function takeGifts(
  page: HTMLElement,
  sheet: { readonly isEditable: boolean },
  receive: (item: Item.Implementation) => Promise<unknown>,
): void {
  page.addEventListener("dragover", (event) => {
    if (!sheet.isEditable) event.preventDefault();
  });
  page.addEventListener("drop", (event) => {
    const dragged = sheet.isEditable ? null : readStoredJson(DraggedItem, event.dataTransfer?.getData("text/plain"));
    const item = dragged && findItem(dragged.uuid);
    if (!item) return;
    event.preventDefault();
    inBackground(receive(item));
  });
}
