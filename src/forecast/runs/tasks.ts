/** What a worker does. Tasks and their results are plain data, so that they can be sent. */
import type { Encounter } from "../fights/encounter.ts";
import type { Replay } from "../fights/replay.ts";
import { Simulation } from "../fights/simulation.ts";
import type { Tally } from "../fights/tally.ts";
import { type Unplayed, unplayedIn } from "../fights/unplayed.ts";

export interface Bout {
  readonly encounter: Encounter;
  readonly seed: number;
}

export type Task =
  /** Tasks with one `key` are of one bout. */
  | (Bout & { readonly do: "tally"; readonly key: number; readonly first: number; readonly fights: number })
  | (Bout & { readonly do: "replay"; readonly fight: number })
  | (Bout & { readonly do: "hurtsFoes"; readonly fights: number })
  | { readonly do: "unplayed"; readonly encounter: Encounter }
  | { readonly do: "answer" };

export interface Results {
  readonly tally: Tally;
  readonly replay: Replay;
  readonly hurtsFoes: boolean;
  readonly unplayed: readonly Unplayed[];
  readonly answer: true;
}

export type Result = Results[Task["do"]];

const MOST_KEPT = 24;

function hurtsFoes({ encounter, seed }: Bout, fights: number): boolean {
  const simulation = new Simulation(encounter, seed);
  return Array.from({ length: fights }, (_, fight) => fight).some((fight) =>
    simulation
      .replay(fight)
      .steps.some(({ events }) =>
        events.some((event) => event.type === "damaged" && event.amount > 0 && event.on.startsWith("foes")),
      ),
  );
}

export class Workshop {
  /** A simulation works out its creatures' choices as it goes, so the latest are kept. */
  readonly #kept = new Map<number, Simulation>();

  perform(task: Task): Result {
    switch (task.do) {
      case "tally":
        return this.#simulationOf(task.key, task).tally(task.first, task.fights);
      case "replay":
        return new Simulation(task.encounter, task.seed).replay(task.fight);
      case "hurtsFoes":
        return hurtsFoes(task, task.fights);
      case "unplayed":
        return unplayedIn(task.encounter);
      case "answer":
        return true;
    }
  }

  #simulationOf(key: number, { encounter, seed }: Bout): Simulation {
    const simulation = this.#kept.get(key) ?? new Simulation(encounter, seed, [...this.#kept.values()].at(-1));
    this.#kept.set(key, simulation);
    const [oldest = key] = this.#kept.keys();
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
    return simulation;
  }
}
