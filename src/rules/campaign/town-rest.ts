/** Many days of rest, told as one. */
import type { Action } from "../../engine/action.ts";
import { rollAmount } from "../../engine/amounts.ts";
import { has } from "../../engine/conditions.ts";
import { ROUNDS_PER_DAY, roundsLeft, SECONDS_PER_DAY } from "../../engine/durations.ts";
import { heal } from "../combat/healing.ts";
import type { MutableCreature } from "../model/creature.ts";
import { note } from "../time/keeping.ts";
import { dailyHealing, daysOfRest, perilOf, sleep } from "../time/rest.ts";
import { enter } from "./counter.ts";

/** Later days heal the average, so that a month in bed is not a bucket of dice. */
const DAYS_ROLLED = 3;

function daysHealing(action: Action, sleeper: MutableCreature, day: number): number {
  const formula = dailyHealing(action, sleeper);
  if (day <= DAYS_ROLLED) return rollAmount(action, "townRest", sleeper, formula).total;
  return Math.floor(formula.terms.reduce((sum, { count, sides }) => sum + count * (sides ? (sides + 1) / 2 : 1), 0));
}

/** One sleeper's days. What they heal is given at their end, or before a poison or a disease has its say. */
class Bed {
  #mended = 0;
  #isCutShort = false;

  constructor(
    private readonly action: Action,
    private readonly sleeper: MutableCreature,
  ) {}

  get #isResting(): boolean {
    return !this.#isCutShort && !has(this.sleeper, "dead");
  }

  mend(): void {
    const amount = Math.min(this.#mended, this.sleeper.maxHp - this.sleeper.hp);
    if (amount > 0 && this.#isResting) heal(this.action, this.sleeper, amount);
    this.#mended = 0;
  }

  beginDay(): void {
    const now = { clock: null, time: this.action.time };
    if (this.sleeper.conditions.some((each) => each.later && roundsLeft(now, each) <= ROUNDS_PER_DAY)) this.mend();
  }

  endDay(day: number, isWhole: boolean): void {
    const { action, sleeper } = this;
    if (isWhole && this.#isResting) sleep(action, sleeper);
    if (!this.#isResting) return;
    this.#isCutShort = perilOf(action, sleeper) !== undefined;
    if (this.#isCutShort) enter(action, sleeper.id, "restCutShort", { words: { day }, tone: "grave" });
    else if (isWhole && sleeper.hp + this.#mended < sleeper.maxHp) this.#mended += daysHealing(action, sleeper, day);
  }
}

/** The days pass for the whole world, so whatever stops the clock ends everybody's rest. */
export function restFor(action: Action, sleepers: readonly MutableCreature[], days: number): void {
  const passage = action.keeping && days ? daysOfRest(action, "town", sleepers, days) : null;
  const beds = sleepers.map((sleeper) => new Bed(action, sleeper));
  for (let day = 1; day <= days && !passage?.isStopped; day++) {
    for (const bed of beds) bed.beginDay();
    const dawn = (passage?.start ?? 0) + day * SECONDS_PER_DAY;
    passage?.runTo(dawn);
    for (const bed of beds) bed.endDay(day, !passage || passage.now === dawn);
  }
  for (const bed of beds) bed.mend();
  if (!passage) return;
  note(action, { owed: null });
  if (passage.now < passage.end) action.tell({ type: "clockStopped", on: "", amount: passage.end - passage.now });
}
