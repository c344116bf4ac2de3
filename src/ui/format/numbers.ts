import { ROUNDS_PER_MINUTE, SECONDS_PER_ROUND, wholeRoundsLeft } from "../../engine/durations.ts";
import { timeNow } from "../../foundry/core/almanac.ts";
import { t } from "../../foundry/core/i18n.ts";
import { setting } from "../../foundry/core/settings.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { mirrored } from "../../rules/mechanics/armor-class.ts";
import { counted } from "./counted.ts";

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** With a true minus sign in place of a hyphen. */
export function withMinus(figure: number | string): string {
  return String(figure).replace("-", "−");
}

/** An ascending AC as the world shows it: "AC 5 [14]". */
export function acText(ascending: number): string {
  const display = setting("acDisplay");
  return t(`Ac.${display.replace(/\d+$/, "")}`, { ascending, descending: mirrored(display, ascending) });
}

const TURN = 10 * ROUNDS_PER_MINUTE;
const HOUR = 60 * ROUNDS_PER_MINUTE;

/** To the nearest of the unit that a GM would count it in. A turn is the dungeon's ten minutes. */
function spanText(rounds: number): string {
  if (rounds < TURN) return t(rounds > 1 ? "Clock.many" : "Clock.one", { count: rounds });
  if (rounds <= 4 * HOUR) return counted(Math.round(rounds / TURN), "turn");
  const hours = Math.round(rounds / HOUR);
  return hours === 24 || hours >= 48 ? counted(Math.round(hours / 24), "day") : counted(hours, "hour");
}

/** Part of a round counts as one. */
export function secondsText(seconds: number): string {
  return spanText(Math.ceil(seconds / SECONDS_PER_ROUND));
}

/** How long a condition has left; blank if it has no clock. */
export function clockText(condition: Condition, time = timeNow()): string {
  const { untilCombatEnds } = condition;
  const turnsLeft = wholeRoundsLeft(condition, time);
  if (turnsLeft === undefined) return untilCombatEnds ? t("Clock.combat") : "";
  return turnsLeft ? spanText(turnsLeft) : t("Clock.now");
}

/** Turns a stored, ascending AC into the number that this world types, and back again. */
export function typedAc(value: number): number {
  const display = setting("acDisplay");
  return display === "ascending" ? value : mirrored(display, value);
}
