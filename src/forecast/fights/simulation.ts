import { has } from "../../engine/conditions.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { type Estimate, meanOf, proportion } from "../estimate.ts";
import { SeededDice } from "../seeded-dice.ts";
import { Arena } from "./arena.ts";
import { type Encounter, muster } from "./encounter.ts";
import { type Ending, playAftermath, playFight } from "./fight.ts";
import { Tactics } from "./tactics.ts";

/** What can befall a member of the party. Only one who lives counts as maimed. */
export interface Fate<Figure> {
  dies: Figure;
  maimed: Figure;
  losesWeapon: Figure;
}

export interface Forecast {
  readonly fights: number;
  /** `victory` is the two that the party wins, together. */
  readonly endings: Readonly<Record<Ending | "victory", Estimate>>;
  readonly rounds: Estimate;
  /** The share of fights that took 1 round, 2 rounds and so on. */
  readonly roundShares: readonly number[];
  /** The chance that at least one of the party dies. */
  readonly anyDeath: Estimate;
  /** The party's weapons broken or robbed of a plus, in each fight. */
  readonly weaponsLost: Estimate;
  readonly fates: readonly Fate<Estimate>[];
}

function count(counts: number[], value: number): void {
  while (counts.length <= value) counts.push(0);
  counts[value] = (counts[value] ?? 0) + 1;
}

/** Plays an encounter again and again. The same seed gives the same forecast, however the fights are batched. */
export class Simulation {
  fights = 0;
  attacks = 0;
  readonly #creatures: readonly Creature[];
  readonly #dice: SeededDice;
  readonly #tactics = new Tactics();
  readonly #endings: Record<Ending, number> = { slaughter: 0, foesRouted: 0, routed: 0, unfinished: 0, wipeOut: 0 };
  readonly #rounds: number[] = [];
  readonly #weaponsLost: number[] = [];
  readonly #fates: Fate<number>[];
  #anyDeath = 0;

  constructor(
    private readonly encounter: Encounter,
    seed: number,
  ) {
    this.#creatures = [...muster(encounter, "party"), ...muster(encounter, "foes")];
    this.#dice = new SeededDice(seed);
    this.#fates = encounter.party.map(() => ({ dies: 0, maimed: 0, losesWeapon: 0 }));
  }

  play(fights: number): this {
    for (let left = fights; left > 0; left--) {
      const arena = new Arena(this.encounter.rules, this.#creatures, this.#dice, this.fights);
      this.#endings[playFight(arena, this.#tactics)]++;
      count(this.#rounds, arena.clock.round);
      playAftermath(arena);
      this.#countFates(arena);
      this.attacks += arena.attacks;
      this.fights++;
    }
    return this;
  }

  #countFates({ combatants }: Arena): void {
    let [deaths, weapons] = [0, 0];
    for (const [index, { creature, maimed, weaponsLost }] of combatants.entries()) {
      const fate = this.#fates[index];
      const before = this.#creatures[index];
      if (!fate || !before) break;
      if (has(creature, "dead")) {
        fate.dies++;
        if (!has(before, "dead")) deaths++;
      } else if (maimed) fate.maimed++;
      if (weaponsLost) fate.losesWeapon++;
      weapons += weaponsLost;
    }
    if (deaths) this.#anyDeath++;
    count(this.#weaponsLost, weapons);
  }

  forecast(): Forecast {
    const { fights } = this;
    const share = (times: number): Estimate => proportion(times, fights);
    const { slaughter, foesRouted, routed, unfinished, wipeOut } = this.#endings;
    return {
      fights,
      endings: {
        victory: share(slaughter + foesRouted),
        slaughter: share(slaughter),
        foesRouted: share(foesRouted),
        routed: share(routed),
        unfinished: share(unfinished),
        wipeOut: share(wipeOut),
      },
      rounds: meanOf(this.#rounds),
      roundShares: this.#rounds.slice(1).map((times) => times / fights),
      anyDeath: share(this.#anyDeath),
      weaponsLost: meanOf(this.#weaponsLost),
      fates: this.#fates.map(({ dies, maimed, losesWeapon }) => ({
        dies: share(dies),
        maimed: share(maimed),
        losesWeapon: share(losesWeapon),
      })),
    };
  }
}
