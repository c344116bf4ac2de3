import type { Throw } from "../../engine/dice.ts";
import { purposeOf } from "../../rules/game/rulebook.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { DiceResult } from "./dice-results.ts";
import type { Faces } from "./query.ts";
import { summaryOf } from "./summary.ts";

export type Hear = (events: readonly GameEvent[]) => void;

/** The means that follow each running total of one summary. Its loops are the square of the dice, so they are kept bare. */
class Sequels {
  /** What each result of the throw adds, as the engine told it. It is 0 until then. */
  readonly #adds: Int32Array;
  readonly #chances: Float64Array;
  /** For each measure, its mean by running total. */
  readonly #columns: number[][] = [];
  /** For each measure, the mean that every total so far has had. Most never vary, and need no summing. */
  #constant: (number | null)[] = [];

  constructor(results: readonly DiceResult[]) {
    this.#adds = new Int32Array(results.length);
    this.#chances = Float64Array.from(results, ({ chance }) => chance);
  }

  /** The first result, from `start` on, whose sequel after that total is unknown. */
  nextUnknown(total: number, start: number): number | null {
    const [adds, known = []] = [this.#adds, this.#columns[0]];
    for (let result = start; result < adds.length; result++) {
      const added = adds[result];
      if (!added || known[total + added] === undefined) return result;
    }
    return null;
  }

  learn(total: number, result: number, added: number, means: readonly number[]): void {
    this.#adds[result] = added;
    if (!this.#columns.length) this.#constant = [...means];
    means.forEach((mean, measure) => {
      (this.#columns[measure] ??= [])[total + added] = mean;
      if (mean !== this.#constant[measure]) this.#constant[measure] = null;
    });
  }

  meansAfter(total: number): number[] {
    return this.#columns.map((column, measure) => this.#constant[measure] ?? this.#weighed(column, total));
  }

  #weighed(column: readonly number[], total: number): number {
    const [adds, chances] = [this.#adds, this.#chances];
    let sum = 0;
    for (let result = 0; result < adds.length; result++)
      sum += (chances[result] ?? 0) * (column[total + (adds[result] ?? 0)] ?? 0);
    return sum;
  }
}

/** Whether a throw only adds to damage that has yet to land. A labelled part may be resisted apart from the sum. */
export function isRepeat(told: readonly GameEvent[], request: Throw): boolean {
  const last = told.at(-1);
  return last?.type === "damageRolled" && !last.formula.includes("[") && purposeOf(request) === "damage";
}

/** The damage that has yet to land, and the summary but for that. */
function apart(told: readonly GameEvent[], request: Throw): { total: number; summary: string } {
  const landed = told.findLastIndex(({ type }) => type === "damaged");
  let total = 0;
  const blanked = told.map((event, index) => {
    if (index < landed || event.type !== "damageRolled") return event;
    total += event.total;
    return { ...event, total: 0 };
  });
  return { total, summary: summaryOf(blanked, request) };
}

/**
 * A critical rolls its damage again, and only the sum matters. So the engine is run once for each running total,
 * and not for each pair of an earlier total and a new roll.
 */
export class Repeats {
  readonly #known = new Map<string, Sequels>();

  /** Null if `play` gives up. */
  meansOver(
    results: readonly DiceResult[],
    told: readonly GameEvent[],
    request: Throw,
    standing: string,
    play: (faces: Faces, hear: Hear) => number[] | null,
  ): number[] | null {
    const { total, summary } = apart(told, request);
    const sequels = this.#known.get(standing + summary) ?? new Sequels(results);
    this.#known.set(standing + summary, sequels);
    for (let result = sequels.nextUnknown(total, 0); result !== null; result = sequels.nextUnknown(total, result + 1)) {
      let added = 0;
      const means = play(results[result]?.faces ?? [], ({ [told.length]: rolled }) => {
        if (rolled?.type === "damageRolled") added = rolled.total;
      });
      if (!means) return null;
      sequels.learn(total, result, added, means);
    }
    return sequels.meansAfter(total);
  }
}
