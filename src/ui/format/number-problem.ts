import { t } from "../../foundry/core/i18n.ts";
import type { NumberProblem } from "../../text/number-limits.ts";
import { withMinus } from "./numbers.ts";

const LONGEST_QUOTE = 30;

function reasonOf(problem: NumberProblem, typed: string): string {
  const figure = (value: number): string => withMinus(value.toLocaleString("en"));
  switch (problem.kind) {
    case "blank":
      return t("Number.blank");
    case "notANumber":
      return t("Number.notANumber", { typed });
    case "ambiguous":
      return t("Number.ambiguous", { typed, first: problem.readings[0], second: problem.readings[1] });
    case "totalOrChange":
      return t("Number.totalOrChange", { typed, total: problem.readings[0], changed: problem.readings[1] });
    case "wrongUnit":
      return t("Number.wrongUnit", { typed, unit: problem.unit });
    case "notWhole":
      return t("Number.notWhole", { typed, value: figure(problem.value) });
    case "tooSmall":
      return t("Number.tooSmall", { typed, value: figure(problem.value), limit: figure(problem.limit) });
    case "tooLarge":
      return t("Number.tooLarge", { typed, limit: figure(problem.limit) });
  }
}

/** Why an entry was refused, as plain text that names the field and quotes what was typed. */
export function numberProblemText(problem: NumberProblem, typed: string, label: string): string {
  const quote = typed.trim().length > LONGEST_QUOTE ? `${typed.trim().slice(0, LONGEST_QUOTE)}…` : typed.trim();
  return t("Number.refused", { label, reason: reasonOf(problem, quote) });
}
