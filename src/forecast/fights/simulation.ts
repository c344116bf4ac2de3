import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { SeededDice } from "../seeded-dice.ts";
import { Arena } from "./arena.ts";
import { addCosts } from "./costs.ts";
import { type Encounter, kindsIn, type Member, muster, SIDE_NAMES } from "./encounter.ts";
import { type Ending, playAftermath, playFight } from "./fight.ts";
import { type Forecast, forecastOf } from "./figures.ts";
import { Inquest, keyOf } from "./killers.ts";
import type { Replay, Step, Survivor } from "./replay.ts";
import { Tactics } from "./tactics.ts";
import { addTo, COSTS, emptyTally, merge, recordOf, see, type Tally, unseen } from "./tally.ts";

export type { Forecast } from "./figures.ts";

type Watcher = (intent: Step["intent"], events: readonly GameEvent[]) => void;

/** Plays an encounter's fights, which are numbered from 0. A fight follows from the seed and its number alone. */
export class Simulation {
  readonly #creatures: readonly Creature[];
  readonly #dice: SeededDice;
  readonly #tactics = new Tactics();
  readonly #inquest: Inquest;
  readonly #costs = recordOf(COSTS, () => 0);
  readonly #watcher: Watcher = (_, events) => {
    this.#inquest.note(events);
  };
  #played: Tally;

  constructor(
    private readonly encounter: Encounter,
    private readonly seed: number,
  ) {
    this.#creatures = [...muster(encounter, "party"), ...muster(encounter, "foes")];
    const kinds = SIDE_NAMES.flatMap((side) =>
      kindsIn(encounter[side]).map((index, own): [Id, Member] => [`${side}${own}`, { side, index }]),
    );
    this.#inquest = new Inquest(new Map(kinds));
    this.#dice = new SeededDice(seed);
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
    for (let fight = first; fight < first + fights; fight++) {
      const arena = this.#begin(fight, this.#watcher);
      const ending = playFight(arena, this.#tactics);
      const { round } = arena.clock;
      playAftermath(arena);
      if (ending === "slaughter" || ending === "foesRouted") this.#countCosts(tally, arena);
      this.#countFates(tally, arena, ending, round);
    }
    return tally;
  }

  replay(fight: number): Replay {
    const steps: Step[] = [];
    let aftermath = false;
    const arena = this.#begin(fight, (intent, events) => {
      this.#watcher(intent, events);
      steps.push({ round: arena.clock.round, aftermath, intent, events });
    });
    const ending = playFight(arena, this.#tactics);
    const rounds = arena.clock.round;
    aftermath = true;
    playAftermath(arena);
    const creatures = arena.combatants.map(({ id, side, creature }, place): Survivor => {
      return {
        id,
        side,
        index: side === "party" ? place : place - this.encounter.party.length,
        hpBefore: this.#creatures[place]?.hp ?? 0,
        hp: creature.hp,
        maxHp: creature.maxHp,
        conditions: creature.conditions.map(({ name }) => name),
        killer: has(creature, "dead") ? this.#inquest.killerOf(id) : null,
      };
    });
    return { fight, ending, rounds, steps, creatures };
  }

  #begin(fight: number, watcher: Watcher): Arena {
    this.#dice.reseed(this.seed, fight);
    this.#inquest.begin();
    return new Arena(this.encounter.rules, this.#creatures, this.#dice, fight, watcher);
  }

  #countCosts({ costs, flawless, costliest }: Tally, { combatants, standing, serial }: Arena): void {
    const spent = this.#costs;
    for (const cost of COSTS) spent[cost] = 0;
    for (let index = 0; index < this.encounter.party.length; index++) {
      const [before, now] = [this.#creatures[index], combatants[index]?.creature];
      if (before && now) addCosts(spent, before, now);
    }
    for (const cost of COSTS) addTo(costs[cost], spent[cost]);
    if (!spent.hp && standing.party.length === this.encounter.party.length) see(flawless, serial);
    if (spent.hp > costliest.hp) Object.assign(costliest, { hp: spent.hp, first: serial });
  }

  #countFates(tally: Tally, { combatants, serial, attacks }: Arena, ending: Ending, rounds: number): void {
    let isDeadly = false;
    let weapons = 0;
    for (let index = 0; index < tally.party.length; index++) {
      const fate = tally.party[index];
      const combatant = combatants[index];
      if (!fate || !combatant) break;
      if (has(combatant.creature, "dead")) {
        see(fate.dies, serial);
        const killer = this.#inquest.killerOf(combatant.id);
        if (killer) see((fate.killers[keyOf(killer)] ??= unseen()), serial);
        isDeadly ||= killer !== null;
      } else if (combatant.maimed) fate.maimed++;
      if (combatant.weaponsLost) fate.losesWeapon++;
      weapons += combatant.weaponsLost;
    }
    const lengths = tally.endings[ending][isDeadly ? "deadly" : "safe"];
    while (lengths.length < rounds) lengths.push(unseen());
    see((lengths[rounds] ??= unseen()), serial);
    addTo(tally.weaponsLost, weapons);
    tally.attacks += attacks;
    tally.fights++;
  }
}
