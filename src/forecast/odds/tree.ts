import type { Throw } from "../../engine/dice.ts";
import { readFormula } from "../../engine/formula.ts";
import type { Outcome } from "../../engine/outcome.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { attackResults, type DiceResult, everyResult, runResults, runsOf, totalResults } from "./dice-results.ts";
import { type Faces, lowestFaces, type Replayable } from "./query.ts";
import { type Hear, isRepeat, Repeats } from "./repeats.ts";
import { alterations, summaryOf } from "./summary.ts";

/** Reads some numbers from an outcome, to be averaged over every way that the dice can fall. */
export type Measure = (outcome: Outcome) => number[];

const SAVE_DIE = 20;
/** About how many known sequels can be added up in the time of one run of the engine. */
const SEQUELS_PER_RUN = 100;
/** Likewise of dice and of throws: a run with many more counts as several. */
const [DICE_PER_RUN, THROWS_PER_RUN] = [160, 16];

export function addInto(sums: number[], values: readonly number[], weight: number): void {
  for (let index = 0; index < values.length; index++) sums[index] = (sums[index] ?? 0) + weight * (values[index] ?? 0);
}

/** Nested saves may sum the same means by different routes, which differ in their last digits. */
function isAlike(a: readonly number[] | null, b: readonly number[] | null): boolean {
  return !a || !b || a.every((mean, index) => Math.abs(mean - (b[index] ?? 0)) < 1e-12);
}

/** What a walk has found. Another walk of the same action, given this, goes on from there. */
export class Walked {
  /** The means after each summary whose every sequel has been played. */
  readonly means = new Map<string, number[]>();
  /** A throw that only the host can make, if one came up. It was taken at its lowest. */
  foreign: Throw | null = null;
}

/** Walks the tree of throws through the engine itself, and each branch only once however it was reached. */
export class ThrowTree {
  readonly #throws: Faces[] = [];
  readonly #results = new Map<string, readonly DiceResult[] | null>();
  readonly #repeats = new Repeats();
  /** The faces so far of dice that are read face by face, which no summary may stand in for. */
  #faces = "";
  #thrown = 0;
  #lastFailure = SAVE_DIE / 2;

  /** `budget` is how many times the engine may be run. */
  constructor(
    private readonly action: Replayable,
    private readonly measure: Measure,
    private budget: number,
    private readonly walked: Walked,
  ) {}

  /** The exact means from the throws so far; null if the budget runs out. */
  means(hear?: Hear): number[] | null {
    this.budget -= 1 + Math.floor(this.#thrown / DICE_PER_RUN + this.#throws.length / THROWS_PER_RUN);
    if (this.budget < 0) return null;
    const resolution = this.action.play(this.#throws);
    if (resolution.status !== "blocked") hear?.(resolution.events);
    if (resolution.status === "resolved") return this.measure(resolution);
    if (resolution.status === "blocked" || !("throw" in resolution.need)) return null;
    const request = resolution.need.throw;
    const standing = this.#faces + alterations(this.action.situation, resolution.creatures);
    const summary = standing + summaryOf(resolution.events, request);
    const means = this.walked.means.get(summary) ?? this.#branch(request, resolution.events, standing);
    if (means) this.walked.means.set(summary, means);
    return means;
  }

  #after(faces: Faces, hear?: Hear): number[] | null {
    this.#throws.push(faces);
    this.#thrown += faces.length;
    const means = this.means(hear);
    this.#thrown -= faces.length;
    this.#throws.pop();
    return means;
  }

  #branch(request: Throw, told: readonly GameEvent[], standing: string): number[] | null {
    if (request.formula !== undefined) {
      this.walked.foreign ??= request;
      return this.#after(lowestFaces(request));
    }
    const reading = this.action.readingOf(request);
    if (reading === "save") return this.#overSave();
    const results = this.#resultsOf(request, told);
    if (!results) return null;
    if (reading === "amount" && isRepeat(told, request)) {
      this.budget -= Math.floor(results.length / SEQUELS_PER_RUN);
      return this.#repeats.meansOver(results, told, request, standing, (faces, hear) => this.#after(faces, hear));
    }
    const sums: number[] = [];
    const earlier = this.#faces;
    for (const { faces, chance } of results) {
      if (reading === "faces" || reading === "check") this.#faces = `${earlier}${request.purpose}:${faces.join()};`;
      const means = this.#after(faces);
      this.#faces = earlier;
      if (!means) return null;
      addInto(sums, means, chance);
    }
    return sums;
  }

  /** A save fails up to some face and succeeds above it. That face is usually the last save's, or is found by halving. */
  #overSave(): number[] | null {
    let fails = this.#lastFailure;
    let failed = this.#after([fails]);
    let saved = this.#after([fails + 1]);
    if (isAlike(failed, saved)) {
      failed = this.#after([1]);
      saved = this.#after([SAVE_DIE]);
      if (isAlike(failed, saved)) return saved;
      fails = 1;
      for (let succeeds = SAVE_DIE; succeeds - fails > 1;) {
        const face = (fails + succeeds) >> 1;
        if (isAlike(failed, this.#after([face]))) fails = face;
        else succeeds = face;
      }
      this.#lastFailure = fails;
    }
    if (!failed || !saved || this.budget < 0) return null;
    const sums: number[] = [];
    addInto(sums, failed, fails / SAVE_DIE);
    addInto(sums, saved, 1 - fails / SAVE_DIE);
    return sums;
  }

  #resultsOf(request: Throw, told: readonly GameEvent[]): readonly DiceResult[] | null {
    const { purpose, dice } = request;
    const formula =
      this.action.readingOf(request) === "amount" && dice.length > 1 ? this.#formulaOf(request, told) : "";
    const key = `${purpose} ${formula || dice.join()}`;
    const results = this.#results.get(key) ?? this.#newResults(request, formula);
    this.#results.set(key, results);
    return results;
  }

  #newResults(request: Throw, formula: string): readonly DiceResult[] | null {
    const { dice } = request;
    const read = this.action.readingOf(request);
    if (read === "attack") return attackResults(dice);
    if (read === "total") return totalResults(dice);
    const reading = readFormula(formula);
    if (formula && reading.ok) return runResults(runsOf(reading.formula.terms), this.budget);
    return dice.reduce((ways, sides) => ways * sides, 1) > this.budget ? null : everyResult(dice);
  }

  /** A throw names only its dice. Given any faces, the engine tells which formula they were for. */
  #formulaOf(request: Throw, told: readonly GameEvent[]): string {
    const trial = this.action.play([...this.#throws, lowestFaces(request)]);
    const rolled = trial.status === "blocked" ? undefined : trial.events[told.length];
    return rolled && "formula" in rolled ? rolled.formula : "";
  }
}
