/** Shares fights out among a crew. A fight follows from its number and tallies merge exactly, so the sharing leaves no trace. */
import type { Encounter } from "../fights/encounter.ts";
import { emptyTally, merge, type Tally } from "../fights/tally.ts";
import type { Crew } from "./crew.ts";
import type { Bout } from "./tasks.ts";

export const MOST_SEED = 999_999_999;
export const MOST_FIGHTS = 1_000_000;
/** A mean of one fight has no margin. */
export const FEWEST_FIGHTS = 2;

/** Creatures times fights. A batch cannot be interrupted, so it is kept short. */
const LARGEST_BATCH = 2000;
/** So few take less time than a second worker would need to learn the encounter. */
const NOT_WORTH_SHARING = 20;
/** A worker has its next batch in hand while the last is being counted. */
const BATCHES_EACH = 2;

export interface Watch {
  /** An `AbortSignal` will do. Once it is aborted, nothing more is played or counted. */
  readonly signal?: { readonly aborted: boolean };
  readonly onProgress?: () => void;
}

let keys = 0;

/** The fights of one encounter so far. */
export class Series implements Bout {
  tally: Tally;
  /** How many to play in all. */
  wanted = 0;
  #dealt = 0;
  readonly #key = keys++;

  constructor(
    readonly encounter: Encounter,
    readonly seed: number,
  ) {
    this.tally = emptyTally(encounter.party.length);
  }

  /** From 0 to 1. */
  get shareDealt(): number {
    return this.#dealt < this.wanted ? this.#dealt / this.wanted : 1;
  }

  /** Batches start small, for an early estimate, and shrink again so that the workers end together. */
  async playBatch(crew: Crew, { signal }: Watch): Promise<void> {
    const { encounter, seed } = this;
    const [first, left] = [this.#dealt, this.wanted - this.#dealt];
    const largest = LARGEST_BATCH / (encounter.party.length + encounter.foes.length);
    const even = Math.ceil(Math.min(largest, first / crew.size, left / crew.size));
    const fights = this.wanted <= NOT_WORTH_SHARING ? left : Math.min(left, Math.max(FEWEST_FIGHTS, even));
    this.#dealt += fights;
    const tally = await crew.ask({ do: "tally", key: this.#key, encounter, seed, first, fights });
    if (!signal?.aborted) this.tally = merge(this.tally, tally);
  }
}

/** Plays each series, abreast, until it has as many fights as it wants. */
export async function playOut(crew: Crew, all: readonly Series[], watch: Watch = {}): Promise<void> {
  const playOn = async (): Promise<void> => {
    while (!watch.signal?.aborted) {
      const [next] = all.toSorted((a, b) => a.shareDealt - b.shareDealt);
      if (!next || next.shareDealt === 1) return;
      await next.playBatch(crew, watch);
      watch.onProgress?.();
    }
  };
  await Promise.all(Array.from({ length: BATCHES_EACH * crew.size }, playOn));
}

export function seriesOf(encounter: Encounter, seed: number, wanted: number): Series {
  return Object.assign(new Series(encounter, seed), { wanted });
}
