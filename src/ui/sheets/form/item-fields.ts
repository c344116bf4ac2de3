import { warn } from "../../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../../foundry/data/sheets.ts";
import { type Edit, writeValues } from "../../../foundry/edits/edits.ts";
import type { Typed } from "../../../foundry/edits/field-edits.ts";
import { setIdentified } from "../../../foundry/edits/identifying.ts";
import { slotRefusal } from "../../../foundry/edits/spell-slots.ts";

/** Writes one field of an item's data, unless it is refused. */
export async function editItem(item: Item.Implementation, path: string, { value }: Typed): Promise<Edit | null> {
  const { type, system } = itemSheetOf(item);
  if (path === "unidentified") {
    if (game.user.isGM) await setIdentified(item, value !== true);
    return null;
  }
  // A blank would identify it under its plain name.
  if (path === "trueName" && !("trueName" in system && system.trueName && String(value).trim())) return null;
  const isPreparing = type === "spell" && path === "prepared";
  const refusal = isPreparing && item.actor && slotRefusal(item.actor, system.level, Number(value) - system.prepared);
  if (!refusal) return writeValues(item, { [path]: value });
  warn(refusal);
  return null;
}
