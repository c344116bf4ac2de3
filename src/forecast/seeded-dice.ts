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
    const faces = dice.slice();
    for (let index = 0; index < faces.length; index++) faces[index] = this.#face(faces[index] ?? 1);
    return faces;
  }

  decide(question: Question): Answer {
    return usualAnswer(question);
  }

  pick<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices[choices.length > 1 ? this.#below(choices.length) : 0];
  }

  #face(die: number): number {
    return die === FUDGE ? this.#below(3) - 1 : this.#below(die) + 1;
  }

  /**
   * The library's `uniformInt` gives the same but for one draw in millions, by dividing floats. The last numbers would
   * favour the low faces by less than one part in four million.
   */
  #below(count: number): number {
    return (((this.#generator.next() ^ 0x80000000) >>> 0) % (count >>> 0)) | 0;
  }
}
