/** Time passes from one event to the next, so a year costs no more than a turn. */
import type { Action } from "../../engine/action.ts";
import { amend, endOn, has, ruleOf } from "../../engine/conditions.ts";
import { SECONDS_PER_ROUND } from "../../engine/durations.ts";
import { lapse } from "../../engine/expiry.ts";
import type { Id } from "../../engine/values.ts";
import { suffer } from "../abilities/lingering.ts";
import { regenerate } from "../combat/regenerate.ts";
import { settle } from "../combat/settle.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { succumb } from "../packets/critical-table/bleeding.ts";
import { clingToLife, standingConOffer } from "../packets/dying/dying.ts";
import { note } from "./keeping.ts";
import { goesByRounds } from "./perils.ts";
import { type Cause, nextRider, type Passing, runRiders } from "./riders.ts";
import { endTurn } from "./turns.ts";

/** Of rounds with dice in them, one card tells no more. */
const MOST_ROUNDS_TOLD = 30;

/** Rounds end on whole multiples of their length, so that none is lost between two short spans. */
function roundAt(time: number): number {
  return Math.floor(time / SECONDS_PER_ROUND);
}

export class Passage implements Passing {
  readonly who: readonly Id[];
  readonly start: number;
  readonly end: number;
  now: number;
  isStopped = false;
  #roundsPlayed = 0;
  #roundsTold = 0;
  /** Those whom lingering damage has left no worse off in all those rounds. It is thrown for them no more. */
  #enduring: readonly Id[] = [];

  /** The clock stops as soon as `haltsAt` says so. */
  constructor(
    private readonly action: Action,
    readonly cause: Cause,
    seconds: number,
    private readonly haltsAt: () => boolean = () => false,
  ) {
    this.who = action.keeping?.who ?? action.everyone().flatMap(({ id, profile }) => (profile.isParty ? [] : id));
    this.start = this.now = action.time ?? 0;
    this.end = this.start + seconds;
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Says whether the clock runs on. */
  runTo(time = this.end): boolean {
    this.#stretchTo(this.now);
    while (this.now < time && !this.isStopped) {
      const next = Math.min(time, this.#nextRound(), nextRider(this.action, this));
      this.#stretchTo(Math.max(this.now + 1, Math.ceil(next)));
    }
    return !this.isStopped;
  }

  #creatures(): MutableCreature[] {
    return this.action.creatures(this.who);
  }

  #isThrownFor({ id, conditions }: Creature): boolean {
    return conditions.some(this.#enduring.includes(id) ? ({ name }) => name === "dying" : goesByRounds);
  }

  /** A spell that is being cast waits for its combat. */
  #roundsUntil({ name, turnsLeft = Infinity, lapses }: Condition): number {
    const endsAtOnce = (lapses && name !== "casting") ?? ruleOf(this.action, name).endsOn?.includes("turnStart");
    return endsAtOnce ? 1 : Math.max(1, turnsLeft);
  }

  /** The end of the next round in which anything happens, beside regeneration. */
  #nextRound(): number {
    let rounds = Infinity;
    for (const creature of this.#creatures()) {
      if (this.#isThrownFor(creature)) rounds = 1;
      for (const condition of creature.conditions) rounds = Math.min(rounds, this.#roundsUntil(condition));
    }
    return (roundAt(this.now) + rounds) * SECONDS_PER_ROUND;
  }

  #stretchTo(time: number): void {
    const { action, now: since } = this;
    const [told, { clock }] = [action.events.length, action];
    const rounds = roundAt(time) - roundAt(since);
    this.now = time;
    if (action.time !== undefined) action.time = time;
    note(action, { now: time });
    // These are no combat's rounds, so they have a count of their own.
    this.#roundsPlayed += rounds;
    const combat = action.situation.actionId;
    action.clock = { combat, round: this.#roundsPlayed, combatants: [], begun: this.who };
    if (rounds) this.#playRounds(rounds);
    runRiders(action, this, since);
    action.clock = clock;
    if (action.events.length === told) return;
    settle(action);
    const isAsked = (id: Id): boolean => standingConOffer(action.creature(id)) !== null;
    const offers = action.events.slice(told).filter((event) => event.type === "offered");
    if (this.haltsAt() || offers.some(({ on, intent }) => intent.do === "spendCon" && isAsked(on))) this.stop();
  }

  /** In all but the last of them, nothing happens that cannot be counted. */
  #playRounds(rounds: number): void {
    const { action } = this;
    const creatures = this.#creatures();
    const hasDice = creatures.some((creature) => this.#isThrownFor(creature));
    for (const creature of creatures) this.#takeTurns(creature, rounds);
    for (const { id, conditions } of creatures) {
      for (const condition of conditions) {
        succumb(action, id, condition);
        lapse(action, id, condition);
      }
    }
    if (hasDice && ++this.#roundsTold >= MOST_ROUNDS_TOLD) this.#tire(creatures);
  }

  /** Nobody acts, so no aura or gaze goes off. */
  #takeTurns(creature: MutableCreature, rounds: number): void {
    const { action } = this;
    for (const { id, turnsLeft } of rounds > 1 ? creature.conditions : [])
      if (turnsLeft) amend(creature, id, { turnsLeft: turnsLeft - rounds + 1 });
    endOn(action, creature, "turnStart");
    regenerate(action, creature, rounds);
    if (!this.#enduring.includes(creature.id) && creature.conditions.some(({ each }) => each)) suffer(action, creature);
    clingToLife(action, creature);
    endTurn(action, { by: creature.id }, new Map());
  }

  #tire(creatures: readonly Creature[]): void {
    const going = creatures.filter((creature) => this.#isThrownFor(creature));
    const endures = (creature: Creature): boolean =>
      !has(creature, "dying") && creature.hp >= (this.action.situation.creatures.get(creature.id)?.hp ?? 0);
    if (going.every(endures)) this.#enduring = [...this.#enduring, ...going.map(({ id }) => id)];
    else this.stop();
  }
}
