import * as v from "valibot";
import { ACTOR_SHEETS } from "../../rules/sheets/actors.ts";
import { ITEM_SHEETS } from "../../rules/sheets/items.ts";
import { itemSheetOf, sheetOf } from "./sheets.ts";

export type Typed = string | number | boolean | null;

/** What the data would hold for this value. Undefined if it is blank, and neither a blank nor a 0 is usual there. */
function storable(schema: v.GenericSchema, path: string, value: Typed): unknown {
  const stored: unknown = foundry.utils.getProperty(
    { system: v.parse(schema, foundry.utils.getProperty(foundry.utils.expandObject({ [path]: value }), "system")) },
    path,
  );
  return value === null && stored ? undefined : stored;
}

function changeOf(schema: v.GenericSchema, path: string, value: Typed): object | null {
  const stored = path === "name" ? String(value).trim() || undefined : storable(schema, path, value);
  return stored === undefined ? null : { [path]: stored };
}

/** Writes one field and no other, as an ordinary edit: a change of hit points is heard as damage or healing. */
export async function editActor(actor: Actor.Implementation, path: string, value: Typed): Promise<void> {
  const change = changeOf(ACTOR_SHEETS[sheetOf(actor).type], path, value);
  // The undead are not humanoid unless the GM then marks them so.
  const implied: object = path === "system.undead" && value === true ? { "system.humanoid": false } : {};
  if (change) await actor.update({ ...change, ...implied });
}

export async function editItem(item: Item.Implementation, path: string, value: Typed): Promise<void> {
  const change = changeOf(ITEM_SHEETS[itemSheetOf(item).type], path, value);
  if (change) await item.update(change);
}
