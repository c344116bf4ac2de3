import { MOST_CREATURES } from "../../forecast/fights/encounter.ts";
import { type NumberField, readNumber } from "../../text/number.ts";
import { numberProblemText } from "../format/number-problem.ts";

export const NUMBER_BOXES = "input[inputmode]";
const COUNT: NumberField = { whole: true, min: 1, max: MOST_CREATURES };
const SEED: NumberField = { whole: true, min: 0, max: 999_999_999 };

/** The number in a count's or the seed's box, or why there is none. What was typed stays there to be corrected. */
export function readBox(box: HTMLInputElement): number | string {
  const reading = readNumber(box.value, box.name === "seed" ? SEED : COUNT);
  box.ariaInvalid = String("problem" in reading);
  return "problem" in reading ? numberProblemText(reading.problem, box.value, box.ariaLabel ?? "") : reading.value;
}
