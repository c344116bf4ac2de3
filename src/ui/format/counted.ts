import { t } from "../../foundry/core/i18n.ts";

export type Counted =
  "round" | "minute" | "turn" | "hour" | "day" | "level" | "hitPoint" | "hitDie" | "use" | "image" | "creature";

/** "1 turn", "2d4 turns" */
export function counted(count: number | string, what: Counted): string {
  return t(String(count) === "1" ? `Counted.one.${what}` : `Counted.many.${what}`, { count });
}
