import { ROUNDS_PER_DAY, ROUNDS_PER_MINUTE } from "../../engine/durations.ts";
import { t } from "../../foundry/core/i18n.ts";
import { setting } from "../../foundry/core/settings.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { mirrored } from "../../rules/mechanics/armor-class.ts";
import { counted } from "./words.ts";

const ROUNDS_PER_TURN = 10 * ROUNDS_PER_MINUTE;

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** An ascending AC as the world shows it: "AC 5 [14]". */
export function acText(ascending: number): string {
  const display = setting("acDisplay");
  return t(`Ac.${display.replace(/\d+$/, "")}`, { ascending, descending: mirrored(display, ascending) });
}

/** How long a condition has left, to the nearest day or ten-minute turn if it is long; blank if it has no clock. */
export function clockText({ turnsLeft, untilCombatEnds }: Condition): string {
  if (turnsLeft === undefined) return untilCombatEnds ? t("Clock.combat") : "";
  if (turnsLeft >= ROUNDS_PER_DAY) return counted(Math.round(turnsLeft / ROUNDS_PER_DAY), "day");
  if (turnsLeft >= ROUNDS_PER_TURN) return counted(Math.round(turnsLeft / ROUNDS_PER_TURN), "turn");
  return turnsLeft > 1 ? t("Clock.many", { count: turnsLeft }) : t(turnsLeft ? "Clock.one" : "Clock.now");
}

/** Turns a stored, ascending AC into the number that this world types, and back again. */
export function typedAc(value: number): number {
  const display = setting("acDisplay");
  return display === "ascending" ? value : mirrored(display, value);
}
