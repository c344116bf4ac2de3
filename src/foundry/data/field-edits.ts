import * as v from "valibot";
import { Real } from "../../rules/model/values.ts";
import { ACTOR_SHEETS } from "../../rules/sheets/actors.ts";
import { ITEM_SHEETS } from "../../rules/sheets/items.ts";
import { t, warn } from "../i18n.ts";
import { hideNameplates } from "./nameplates.ts";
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

/** `+5` heals. A minus is the total itself, since hit points go below 0. Undefined if it is no number. */
function typedHitPoints(actor: Actor.Implementation, typed: string): number | null | undefined {
  const text = typed.replace(/\s/g, "").replace(/[–−]/, "-");
  if (!text) return null;
  const number = Number(text) + (text.startsWith("+") ? sheetOf(actor).system.hp.value : 0);
  return v.is(Real, number) ? number : undefined;
}

/** Writes one field and no other, as an ordinary edit: a change of hit points is heard as damage or healing. */
export async function editActor(actor: Actor.Implementation, path: string, typed: Typed): Promise<void> {
  const value = path === "system.hp.value" ? typedHitPoints(actor, String(typed)) : typed;
  if (value === undefined) {
    warn(t("Sheet.problem.number"));
    return;
  }
  const change = changeOf(ACTOR_SHEETS[sheetOf(actor).type], path, value);
  // The undead are not humanoid unless the GM then marks them so.
  const implied: object = path === "system.undead" && value === true ? { "system.humanoid": false } : {};
  if (change) await actor.update({ ...change, ...implied });
  if (path === "system.hideName" && value === true) await hideNameplates(actor);
}

export async function editItem(item: Item.Implementation, path: string, value: Typed): Promise<void> {
  const change = changeOf(ITEM_SHEETS[itemSheetOf(item).type], path, value);
  if (change) await item.update(change);
}
