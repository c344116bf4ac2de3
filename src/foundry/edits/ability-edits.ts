import { type AbilityChange, updateFor } from "../../rules/sheets/ability-list.ts";
import { itemSheetOf } from "../data/sheets.ts";

/** The item is found anew, since it may have been changed or deleted while an editor was open. */
export async function changeAbility(
  uuid: string,
  change: AbilityChange,
): Promise<"saved" | "gone" | "changed" | "full"> {
  const item = await fromUuid<Item.Implementation>(uuid);
  if (!item?.isOwner) return "gone";
  const system = updateFor(itemSheetOf(item), change);
  if (typeof system === "string") return system;
  await item.update({ system });
  return "saved";
}
