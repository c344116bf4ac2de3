/** Why the numbers in force are not those in a sheet's fields. */
import { t } from "../../../foundry/core/i18n.ts";
import { ABILITY_SCORES } from "../../../rules/model/stature.ts";
import { lessened } from "../../../rules/sheets/lessened.ts";
import { signed } from "../../format/numbers.ts";
import { counted } from "../../format/counted.ts";
import { listed } from "../../format/words.ts";
import { present } from "./rows.ts";
import type { Subject } from "./subject.ts";
import { saveViews } from "./vitals.ts";

/** Blank if it has lost nothing. */
export function lossesText(subject: Subject): string {
  const { sheet, creature } = subject;
  const now = lessened(sheet, creature.conditions);
  if (now === sheet) return "";
  const { levelsDrained, attackBonus } = creature.profile;
  const levels = counted(levelsDrained, "level");
  // A monster's sheet has no figures but its fields.
  const saves = (): string =>
    saveViews(subject)
      .map(({ label, figure }) => `${label} ${figure}`)
      .join(", ");
  const drain = (): string =>
    now.type === "character"
      ? t("Sheet.losses.level", { levels, level: now.system.level })
      : t("Sheet.losses.hitDice", { levels, hitDice: now.system.hitDice, attack: signed(attackBonus), saves: saves() });
  const scores = ABILITY_SCORES.filter((score) => now.system.abilities[score] !== sheet.system.abilities[score]).map(
    (score) => `${t(`Sheet.abbreviation.${score}`)} ${now.system.abilities[score]}`,
  );
  return present(
    levelsDrained && drain(),
    scores.length && t("Sheet.losses.scores", { scores: listed(scores) }),
    t("Sheet.losses.fields"),
  ).join(" ");
}
