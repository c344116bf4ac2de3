import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Answer, type Dice, FUDGE, type Question, type Throw } from "../engine/dice.ts";
import { usualAnswer } from "../rules/game/rulebook.ts";

/** The same seed throws the same dice. It cannot throw a formula that only the host reads. */
export class SeededDice implements Dice {
  protected generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Without the jump, neighbouring seeds begin with neighbouring faces.
    this.generator.jump();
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

  /** The library's `uniformInt` divides floats, which is slow. This favours low faces by under one part in 4 million. */
  #below(count: number): number {
    return (((this.generator.next() ^ 0x80000000) >>> 0) % (count >>> 0)) | 0;
  }
}
