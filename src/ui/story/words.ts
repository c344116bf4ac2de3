import { hasString, t } from "../../foundry/core/i18n.ts";
import type { Dated, End, Entry } from "../../referee/story.ts";
import { placeText, rowText } from "../format/critical-row.ts";

export function whenText(entry: Dated | undefined): string {
  if (!entry) return "";
  const { date, scene, round } = entry;
  const day = new Date(date).toLocaleDateString(game.i18n.lang, { day: "numeric", month: "short", year: "numeric" });
  return [day, scene, round && t("Story.round", { round })].filter(Boolean).join(" · ");
}

/** "Orc 2's Axe", or as much of that as is known. */
export function dealerText({ other, means }: Entry): string {
  return other && means ? t("Story.whose", { other, means }) : (other ?? "");
}

export function narrationText(entry: Entry | undefined): string {
  return entry?.narration ? rowText({ narration: entry.narration }, entry.damageType) : "";
}

/** "Slain by Orc 2's Axe." or "Bled to death. The blow was Orc 2's Axe." */
export function endText({ death, blow }: End): string {
  if (!death) return t("Story.untoldDeath");
  const isLate = death.after !== undefined;
  const cause = `Story.${isLate ? "late" : "death"}.${death.cause ?? ""}`;
  const how = t(hasString(cause) ? cause : `Story.${isLate ? "late" : "death"}.effect`);
  const by = blow ? dealerText(blow) : "";
  const told = by ? t(isLate ? "Story.lateBy" : "Story.deathBy", { how, by }) : t("Story.deathAlone", { how });
  return blow?.place && !blow.narration
    ? `${told} ${t("Story.struckIn", { place: placeText({ place: blow.place }) })}`
    : told;
}

export function tallyText(count: number): string {
  return t(count === 0 ? "Story.noFoes" : count === 1 ? "Story.oneFoe" : "Story.foes", { count });
}
