import { MOST_CREATURES } from "../../forecast/fights/encounter.ts";
import type { NumberField } from "../../text/number-limits.ts";
import { readNumber } from "../../text/number.ts";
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

/**
 * Notes the numbers that are half typed or wrong, and gives a function that puts them back after a redraw
 * and says whether there were any.
 */
export function keepTyping(root: HTMLElement): () => boolean {
  const boxes = (): HTMLInputElement[] => [...root.querySelectorAll<HTMLInputElement>(NUMBER_BOXES)];
  const unsettled = boxes().filter((box) => box.matches(":focus") || box.ariaInvalid === "true");
  return () => {
    for (const { id, value, selectionStart, selectionEnd } of unsettled) {
      const box = boxes().find((candidate) => candidate.id === id);
      if (!box) continue;
      box.value = value;
      box.setSelectionRange(selectionStart, selectionEnd);
    }
    return unsettled.length > 0;
  };
}
