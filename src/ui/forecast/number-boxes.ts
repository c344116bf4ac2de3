import { FIGHTS, MOST_CREATURES, MOST_DISTANCE } from "../../forecast/fights/encounter.ts";
import { MOST_SEED } from "../../forecast/runs/series.ts";
import type { NumberField } from "../../text/number-limits.ts";
import { readNumber } from "../../text/number.ts";
import { FEET } from "../../text/units.ts";
import { numberProblemText } from "../format/number-problem.ts";
import type { Plan } from "./plan.ts";

const COUNT: NumberField = { whole: true, min: 1, max: MOST_CREATURES };
const FIELDS: Partial<Record<string, NumberField>> = {
  seed: { whole: true, min: 0, max: MOST_SEED },
  distance: { min: 0, max: MOST_DISTANCE, units: FEET },
  fight: { whole: true, min: 1, max: FIGHTS },
};

/** The number in a box, or why there is none. What was typed stays there to be corrected. */
export function readBox(box: HTMLInputElement): number | string {
  const reading = readNumber(box.value, FIELDS[box.name] ?? COUNT);
  box.ariaInvalid = String("problem" in reading);
  if ("problem" in reading) return numberProblemText(reading.problem, box.value, box.ariaLabel ?? "");
  // A redrawing leaves alone only what differs from its default.
  box.defaultValue = box.value;
  return Math.round(reading.value);
}

/** Puts every number typed into the plan, and gives the first reason why one could not be. */
export function takeNumbers(root: HTMLElement, plan: Plan): string {
  const boxes = [...root.querySelectorAll<HTMLInputElement>(".wpg-forecast-plan input[inputmode]")];
  const problems = boxes
    .filter(({ value, defaultValue }) => value !== defaultValue)
    .map((box) => {
      const reading = readBox(box);
      const { key } = box.dataset;
      if (typeof reading === "string") return reading;
      if (key) plan.roster.setCount(key, reading);
      else plan.terms = { ...plan.terms, [box.name]: reading };
      return "";
    });
  return problems.find(Boolean) ?? "";
}

/** Notes the boxes that are marked as wrong, and gives a function that marks them again after a redrawing. */
export function keepMarks(root: HTMLElement): () => void {
  const marked = [...root.querySelectorAll<HTMLInputElement>("input[aria-invalid=true]")];
  return () => {
    for (const box of marked) box.ariaInvalid = String(box.value !== box.defaultValue);
  };
}
