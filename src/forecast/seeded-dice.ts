import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Answer, type Dice, FUDGE, type Question, type Throw } from "../engine/dice.ts";
import { usualAnswer } from "../rules/game/rulebook.ts";

/** The same seed throws the same dice. It cannot throw a formula that only the host reads. */
export class SeededDice implements Dice {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // Without the jump, neighbouring seeds begin with neighbouring faces.
    this.#generator.jump();
  }

  roll({ dice, formula }: Throw): number[] | undefined {
    if (formula !== undefined) return undefined;
    const faces: number[] = [];
    for (const die of dice) faces.push(die === FUDGE ? this.#between(-1, 1) : this.#between(1, die));
    return faces;
  }

  decide(question: Question): Answer {
    return usualAnswer(question);
  }

  pick<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices[choices.length > 1 ? this.#between(0, choices.length - 1) : 0];
  }

  /** `| 0` makes it a small integer, and so keeps every hit point total that follows from being boxed. */
  #between(low: number, high: number): number {
    return uniformInt(this.#generator, low, high) | 0;
  }
}
