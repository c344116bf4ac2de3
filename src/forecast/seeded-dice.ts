import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type Answer, type Dice, FUDGE, type Question, type Throw } from "../engine/dice.ts";
import { usualAnswer } from "../rules/game/rulebook.ts";

/** MurmurHash3's last step: each bit of the number decides about half of the result's. */
function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The same seed throws the same dice. It cannot throw a formula that only the host reads. */
export class SeededDice implements Dice {
  #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // Without the jump, neighbouring seeds begin with neighbouring faces.
    this.#generator.jump();
  }

  /** Starts one of a seed's many streams, such as one fight's, whatever was thrown before. */
  reseed(seed: number, stream: number): void {
    const first = scrambled(seed + 1);
    const second = scrambled(first + stream + 1);
    const third = scrambled(first + second + 1);
    this.#generator = xoroshiro128plusFromState([first, second, third, scrambled(third + 1)]);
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
