import type { NumberField } from "../../text/number-limits.ts";
import { readNumber } from "../../text/number.ts";
import { numberProblemText } from "../format/number-problem.ts";

/** A dialog's number. Unless it says otherwise, it is whole, within ±9,999, and may not be left blank. */
export interface NumberAsked {
  readonly name: string;
  readonly label: string;
  /** What it opens at; null for blank. */
  readonly number: number | null;
  readonly accepts?: NumberField;
  /** What a blank means. */
  readonly ifBlank?: number;
}

const USUAL: NumberField = { whole: true, min: -9999, max: 9999 };

/** The number typed, or why there is none. */
export function numberIn(text: string, { label, accepts, ifBlank }: NumberAsked): number | string {
  const reading = readNumber(text, { ...USUAL, ...accepts });
  if ("value" in reading) return reading.value;
  return (reading.problem.kind === "blank" ? ifBlank : undefined) ?? numberProblemText(reading.problem, text, label);
}
