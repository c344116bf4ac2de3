import { SECONDS_PER_DAY, SECONDS_PER_ROUND, SECONDS_PER_TURN } from "../../engine/durations.ts";
import { t } from "../../foundry/core/i18n.ts";
import { counted } from "./counted.ts";

const UNITS = [
  ["day", SECONDS_PER_DAY],
  ["hour", 6 * SECONDS_PER_TURN],
  ["turn", SECONDS_PER_TURN],
  ["round", SECONDS_PER_ROUND],
] as const;

/** In its largest unit and the next: "1 hour and 2 turns". */
export function exactSpan(seconds: number): string {
  const at = UNITS.findIndex(([, each]) => seconds >= each);
  const [larger, smaller] = at < 0 ? [] : UNITS.slice(at);
  if (!larger) return counted(1, "round");
  const first = counted(Math.floor(seconds / larger[1]), larger[0]);
  const rest = smaller ? Math.floor((seconds % larger[1]) / smaller[1]) : 0;
  return smaller && rest ? t("Sentence.and", { first, last: counted(rest, smaller[0]) }) : first;
}
