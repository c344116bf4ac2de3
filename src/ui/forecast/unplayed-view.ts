import { type Unplayed, UNPLAYED_REASONS } from "../../forecast/fights/unplayed.ts";
import { type Cast, itemNameOf, withReminders } from "../../forecast/runs/entrant.ts";
import { t } from "../../foundry/core/i18n.ts";
import { isolate } from "../../text/isolate.ts";
import type { UnplayedView } from "../contexts/forecast.ts";

function thingOf(cast: Cast, unplayed: Unplayed): string {
  const [item, name] = [itemNameOf(cast, unplayed, unplayed.item), unplayed.ability];
  return item && name ? t("Card.itemsAbility", { item, name }) : (item ?? name ?? "");
}

/** A line for each reason, with whose things it concerns. */
export function unplayedView(unplayed: readonly Unplayed[], cast: Cast): UnplayedView {
  const all = withReminders(unplayed, cast);
  const reasons = UNPLAYED_REASONS.map((reason) => {
    const owners = new Map<string, Set<string>>();
    for (const each of all.filter((other) => other.reason === reason)) {
      const owner = cast[each.side][each.index]?.kind ?? "";
      owners.set(owner, (owners.get(owner) ?? new Set<string>()).add(thingOf(cast, each)));
    }
    return {
      reason: t(`Forecast.unplayed.reason.${reason}`),
      owners: [...owners].map(([name, things]) => ({
        name,
        things: [...things].filter(Boolean).map(isolate).join(", "),
      })),
    };
  });
  return { reasons: reasons.filter(({ owners }) => owners.length) };
}
