import { delay } from "../../foundry/core/delay.ts";
import { asHtml, t } from "../../foundry/core/i18n.ts";
import { contentFor, type OddsContent } from "../odds/content.ts";
import type { HudEntry } from "./hud-entries.ts";

const NEXT_STEP_MS = 10;

/** Null for a button that has none, or none that this user may know. */
export function oddsFor(actor: Actor.Implementation, { data }: HudEntry): OddsContent | null {
  return "wpgAttack" in data || "wpgManeuver" in data ? contentFor(actor, data) : null;
}

/** The chance of success. Blank against a foe whose numbers are secret, where the tooltip has only a ladder. */
export function chanceText({ lines: [first], provisional }: OddsContent): string {
  if (first?.label !== t("Odds.hit") && first?.label !== t("Odds.success")) return "";
  return provisional ? `≈${first.figure}` : first.figure;
}

export function oddsHtml({ heading, problem, lines, notes }: OddsContent): string {
  const figures = lines.map(({ label, figure }) => t("Sheet.about", { label, name: figure }));
  const rest = [...(problem ? [problem] : []), ...figures, ...notes];
  return [`<strong>${asHtml(heading)}</strong>`, ...rest.map(asHtml)].join("<br>");
}

/** Counts each estimate out a step at a time, so that no click waits. False if it was no longer wanted. */
export async function settleOdds(
  actor: Actor.Implementation,
  entries: readonly HudEntry[],
  isWanted: () => boolean,
): Promise<boolean> {
  for (const entry of entries)
    do {
      await delay(NEXT_STEP_MS);
      if (!isWanted()) return false;
    } while (oddsFor(actor, entry)?.provisional);
  return true;
}
