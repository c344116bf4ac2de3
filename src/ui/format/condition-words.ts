/** What one creature's case of a condition holds, beyond its name and its clock. */
import { t } from "../../foundry/core/i18n.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { fate, harmWords } from "./effect-words.ts";
import { grantClauses } from "./grant-words.ts";
import { counted } from "./counted.ts";
import { listed } from "./words.ts";

/** "−4 hit points", "−3 STR". Blank if its amount is nothing to tell. */
export function amountText({ name, amount, score }: Condition): string {
  if (amount === undefined) return "";
  if (name === "weakened" && score) return `−${amount} ${t(`Sheet.abbreviation.${score}`)}`;
  if (name === "drained") return `−${counted(amount, "hitPoint")}`;
  if (name === "shining") return t("Light.radius", { radius: amount });
  if (name === "mirrored") return t("Sheet.left", { count: amount });
  return name === "seared" ? counted(amount, "hitPoint") : "";
}

/** What it grants, what it does each turn, and what follows it. */
export function courseSentences({ grants = {}, each, later }: Condition): string[] {
  const now = [...grantClauses(grants), ...(each ? [t("Sentence.eachRound", { harm: harmWords(each) })] : [])];
  return [
    ...(now.length ? [t("Sheet.meanwhile", { fate: listed(now) })] : []),
    ...(later ? [t("Sheet.later", { fate: fate(later.effects, later.save) })] : []),
  ];
}
