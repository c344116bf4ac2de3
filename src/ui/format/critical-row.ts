import { hasString, t } from "../../foundry/core/i18n.ts";
import { setting } from "../../foundry/core/settings.ts";
import type { CriticalRow } from "../../rules/packets/critical-table/rows.ts";

/** A shipped row holds keys; a GM's own may hold any text. */
function ownOr(text: string, key: string): string {
  return /^\w+$/.test(text) && hasString(key) ? t(key) : text;
}

export function placeText({ place }: Pick<CriticalRow, "place">): string {
  return ownOr(place, `Place.${place}`);
}

/** The narration follows the weapon, unless the world asks for restraint. */
export function rowText({ narration }: Pick<CriticalRow, "narration">, damageType = "cutting"): string {
  return ownOr(
    narration,
    `Narration.${narration}.${setting("woundWording") === "restrained" ? "restrained" : damageType}`,
  );
}
