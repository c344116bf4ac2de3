/** Formulas as a sentence says them, with no `@` in them. */
import { t } from "../../foundry/core/i18n.ts";
import { type Counted, counted } from "./counted.ts";

const UNITS: readonly (readonly [Counted, RegExp])[] = [
  ["round", /\s+(?:r|rn?ds?|rounds?)\.?$/i],
  ["minute", /\s+(?:mins?|minutes?)\.?$/i],
  ["turn", /\s+turns?\.?$/i],
  ["hour", /\s+(?:h|hrs?|hours?)\.?$/i],
  ["day", /\s+days?\.?$/i],
];

/** `say` puts a plain amount with its unit. */
export function amountWords(formula: string, say: (amount: string) => string = String): string {
  const text = formula.trim();
  if (/^@hp$/i.test(text)) return t("Sentence.ownHitPoints");
  const sides = /^\(@level\)d(\d+)$/i.exec(text)?.[1];
  const times = /^(?:(\d+)\s*\*\s*)?@level(?:\s*\*\s*(\d+))?$/i.exec(text);
  if (sides ?? times)
    return t("Sentence.perLevel", { amount: say(sides ? `1d${sides}` : (times?.[1] ?? times?.[2] ?? "1")) });
  const base = /^([^@]+?)\s*\+\s*@level$/i.exec(text)?.[1];
  if (base) return t("Sentence.plusLevel", { amount: say(base) });
  return say(text.replace(/@level\b/gi, t("Sentence.level")).replace(/@hp\b/gi, t("Sentence.ownHitPoints")) || "…");
}

/** A duration, which is in rounds unless it names a unit. */
export function spanWords(lasts: string): string {
  const text = lasts.trim();
  const [unit, ending] = UNITS.find(([, name]) => name.test(text)) ?? ["round", ""];
  return amountWords(text.replace(ending, ""), (amount) => counted(amount, unit));
}
