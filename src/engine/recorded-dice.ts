import { dequal } from "dequal";
import type { Answer, Dice, Question, Throw, Thrown } from "./dice.ts";

export interface Answered {
  readonly question: Question;
  readonly answer: Answer;
}

/** Plays back dice already thrown, each at most once, so that an action can be resolved again. */
export class RecordedDice implements Dice {
  /** What the engine took, in order. */
  readonly used: Thrown[] = [];
  readonly answered: Answered[] = [];
  readonly #unused: Thrown[];
  readonly #answers: readonly Answered[];

  constructor(throws: readonly Thrown[], answers: readonly Answered[] = []) {
    this.#unused = [...throws];
    this.#answers = answers;
  }

  roll({ purpose, by, dice, formula }: Throw): readonly number[] | undefined {
    const index = this.#unused.findIndex(
      (thrown) =>
        thrown.purpose === purpose && thrown.by === by && thrown.formula === formula && dequal(thrown.dice, dice),
    );
    const [thrown] = index < 0 ? [] : this.#unused.splice(index, 1);
    if (thrown) this.used.push(thrown);
    return thrown?.faces;
  }

  decide(question: Question): Answer | undefined {
    const found = this.#answers.find((entry) => dequal(entry.question, question));
    if (found) this.answered.push(found);
    return found?.answer;
  }
}
