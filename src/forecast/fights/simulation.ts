import type { Answer, Question } from "../../engine/dice.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { passTheDay, playAftermath } from "./aftermath.ts";
import { Arena } from "./arena.ts";
import { Counter } from "./counter.ts";
import type { Encounter } from "./encounter.ts";
import { playFight } from "./fight.ts";
import { FightDice } from "./fight-dice.ts";
import { type Forecast, forecastOf } from "./figures.ts";
import { Inquest, isLost } from "./killers.ts";
import type { Replay, Step, Survivor } from "./replay.ts";
import { Scene } from "./scene.ts";
import { Tactics } from "./tactics.ts";
import { emptyTally, merge, type Tally } from "./tally.ts";

type Watcher = (intent: Intent, events: readonly GameEvent[]) => void;

/** Tactics say where a spell goes. Any other question gets its usual answer. */
class AimingDice extends FightDice {
  constructor(private readonly aim: (question: Question) => Answer) {
    super(0);
  }

  override decide(question: Question): Answer {
    return question.ask === "targets" ? this.aim(question) : super.decide(question);
  }
}

/** Plays an encounter's fights, which are numbered from 0. A fight follows from the seed and its number alone. */
export class Simulation {
  readonly #scene: Scene;
  readonly #tactics: Tactics;
  readonly #inquest: Inquest;
  readonly #counter: Counter;
  readonly #dice = new AimingDice((question) => (this.#arena ? this.#tactics.aimSpell(this.#arena, question) : false));
  readonly #watcher: Watcher = (intent, events) => {
    if (intent.do === "startTurn") this.#tactics.noteTurnStart(events);
    this.#inquest.note(events);
  };
  #arena: Arena | undefined;
  #played: Tally;

  constructor(
    private readonly encounter: Encounter,
    private readonly seed: number,
    /** One that may have the same kinds of creature. It saves time, and changes no fight. */
    earlier?: Simulation,
  ) {
    this.#scene = new Scene(encounter, earlier && earlier.#scene);
    this.#tactics = new Tactics(this.#scene);
    this.#inquest = new Inquest(this.#scene.roll);
    this.#counter = new Counter(this.#scene.roll.creatures.slice(0, encounter.party.length), this.#inquest);
    this.#played = emptyTally(encounter.party.length);
  }

  get attacks(): number {
    return this.#played.attacks;
  }

  /** Plays the next fights, for `forecast`. */
  play(fights: number): this {
    this.#played = merge(this.#played, this.tally(this.#played.fights, fights));
    return this;
  }

  forecast(): Forecast {
    return forecastOf(this.#played);
  }

  /** Plays that many fights, from that number on. */
  tally(first: number, fights: number): Tally {
    const tally = emptyTally(this.encounter.party.length);
    this.#scene.onAdvance = undefined;
    for (let fight = first; fight < first + fights; fight++) {
      const arena = this.#begin(fight, this.#watcher);
      const ending = playFight(arena, this.#tactics);
      const { round } = arena.clock;
      playAftermath(arena, this.#tactics);
      // A day's rest gives back what was spent.
      this.#counter.takeStock(arena);
      passTheDay(arena);
      this.#counter.count(tally, arena, ending, round);
    }
    return tally;
  }

  replay(fight: number): Replay {
    const steps: Step[] = [];
    let aftermath = false;
    const record = (intent: Step["intent"], events: readonly GameEvent[] = []): void => {
      steps.push({ round: arena.clock.round, aftermath, intent, events });
    };
    const arena = this.#begin(fight, (intent, events) => {
      this.#watcher(intent, events);
      record(intent, events);
    });
    this.#scene.onAdvance = record;
    const ending = playFight(arena, this.#tactics);
    const rounds = arena.clock.round;
    aftermath = true;
    playAftermath(arena, this.#tactics);
    passTheDay(arena);
    const creatures = arena.combatants.map(({ id, side, creature }, place): Survivor => {
      return {
        id,
        side,
        index: side === "party" ? place : place - this.encounter.party.length,
        hpBefore: this.#scene.roll.creatures[place]?.hp ?? 0,
        hp: creature.hp,
        maxHp: creature.maxHp,
        conditions: creature.conditions.map(({ name }) => name),
        killer: isLost(creature) ? this.#inquest.killerOf(id) : null,
      };
    });
    return { fight, ending, rounds, steps, creatures };
  }

  #begin(fight: number, watcher: Watcher): Arena {
    this.#dice.reseed(this.seed, fight);
    this.#inquest.begin();
    this.#tactics.begin();
    return (this.#arena = new Arena(this.encounter.rules, this.#scene.roll.creatures, this.#dice, fight, watcher));
  }
}
