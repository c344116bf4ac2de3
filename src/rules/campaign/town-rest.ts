/** Many days of rest, told as one. */
import type { Action } from "../../engine/action.ts";
import { rollAmount } from "../../engine/amounts.ts";
import { has } from "../../engine/conditions.ts";
import { ROUNDS_PER_DAY } from "../../engine/durations.ts";
import { dailyHealing, perilOf, sleep } from "../actions/downtime.ts";
import { heal } from "../combat/healing.ts";
import type { MutableCreature } from "../model/creature.ts";
import { enter } from "./counter.ts";

/** Later days heal the average, so that a month in bed is not a bucket of dice. */
const DAYS_ROLLED = 3;

function daysHealing(action: Action, sleeper: MutableCreature, day: number): number {
  const formula = dailyHealing(action, sleeper);
  if (day <= DAYS_ROLLED) return rollAmount(action, "townRest", sleeper, formula).total;
  return Math.floor(formula.terms.reduce((sum, { count, sides }) => sum + count * (sides ? (sides + 1) / 2 : 1), 0));
}

/** What the days heal is given at their end, or before a poison or a disease has its say. */
export function restFor(action: Action, sleeper: MutableCreature, days: number): void {
  let mended = 0;
  const mend = (): void => {
    const amount = Math.min(mended, sleeper.maxHp - sleeper.hp);
    if (amount > 0) heal(action, sleeper, amount);
    mended = 0;
  };
  for (let day = 1; day <= days; day++) {
    if (sleeper.conditions.some(({ later, turnsLeft = Infinity }) => later && turnsLeft <= ROUNDS_PER_DAY)) mend();
    sleep(action, sleeper);
    if (has(sleeper, "dead")) return;
    if (perilOf(action, sleeper)) {
      enter(action, sleeper.id, "restCutShort", { words: { day }, tone: "grave" });
      return;
    }
    if (sleeper.hp + mended < sleeper.maxHp) mended += daysHealing(action, sleeper, day);
  }
  mend();
}
