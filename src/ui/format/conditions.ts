import { t } from "../../foundry/core/i18n.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import type { Condition } from "../../rules/model/condition.ts";

function detailOf({ name, limb, score, amount }: Condition): string {
  if (limb) return t(`Limb.${limb}`);
  if (!amount) return "";
  if (score) return `${t(`Sheet.abbreviation.${score}`)}\u00a0−${amount}`;
  return name === "mirrored" || name === "seared" ? String(amount) : "";
}

/** Its name, with the limb, the points or the images that it is about: "Weakened (STR −3)". */
export function conditionText(condition: Condition): string {
  const detail = detailOf(condition);
  return detail ? `${conditionLabel(condition)} (${detail})` : conditionLabel(condition);
}
