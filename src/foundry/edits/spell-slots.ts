import { slotsAt } from "../../rules/sheets/preparing.ts";
import { t } from "../core/i18n.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "../data/conditions.ts";
import { itemSheetsOf, sheetOf } from "../data/sheets.ts";

/** Why this user may not prepare so many more spells of a level; blank if they may. The GM always may. */
export function slotRefusal(actor: Actor.Implementation, level: number, more: number): string {
  if (game.user.isGM || more <= 0) return "";
  const now = slotsAt(worldRules(), sheetOf(actor), itemSheetsOf(actor), conditionsOf(actor), level);
  if (!now || now.prepared + more <= now.slots) return "";
  return t(now.slots ? "Sheet.problem.slotsFull" : "Sheet.problem.noSlots", { ...now, name: actor.name });
}
