import { type Answer, type Dice, FUDGE, hasFace, type Question, type Throw } from "../engine/dice.ts";
import { usualAnswer } from "../rules/game/rulebook.ts";
import { nearestName } from "../written/suggest.ts";
import type { Step } from "./schema.ts";
import { InvalidScenario } from "./setup.ts";

/** A step's dice: for each purpose the faces shown, used in order. */
export class WrittenDice implements Dice {
  readonly #faces: Map<string, number[]>;
  readonly #answers: Answer[];

  constructor(private readonly step: Step) {
    this.#faces = new Map(Object.entries(step.dice).map(([purpose, faces]) => [purpose, faces.toReversed()]));
    this.#answers = step.do === "intent" ? [...step.answers] : [];
  }

  roll({ purpose, dice, formula }: Throw): number[] {
    const next = (what: string): number => {
      const face = this.#faces.get(purpose)?.pop();
      if (face !== undefined) return face;
      const near = !this.#faces.has(purpose) && nearestName(purpose, [...this.#faces.keys()]);
      const hint = near ? `, which has "${near}"` : "";
      throw new InvalidScenario(`${what} is needed for "${purpose}", and is missing from its dice${hint}`);
    };
    if (formula !== undefined) return [Math.floor(next(`the total of ${formula}`))];
    return dice.map((die) => {
      const name = die === FUDGE ? "a Fudge die" : `a d${die}`;
      const shown = next(name);
      // The d10 of the attack die may be written as it is printed.
      const face = shown === 0 && die === 10 && purpose.endsWith("toHit") ? 10 : shown;
      if (!hasFace(die, face)) throw new InvalidScenario(`"${purpose}" gives ${face}, a face that ${name} lacks`);
      return face;
    });
  }

  decide(question: Question): Answer {
    if (this.step.do === "maneuver" && question.ask === "stepAside") return this.step.stepAside;
    return this.#answers.shift() ?? usualAnswer(question);
  }
}
