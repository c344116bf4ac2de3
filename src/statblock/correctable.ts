/** What the fields of the preview have in common. */
import type { NumberField } from "../text/number-limits.ts";
import { readNumber } from "../text/number.ts";
import type { NumberProblem } from "../text/number-limits.ts";
import { FEET } from "../text/units.ts";

/** Why an entry cannot be used. `expected` names the field whose form it lacks. */
export type Fault = { readonly problem: NumberProblem } | { readonly expected: string };

export interface Correctable<Subject> {
  readonly show: (subject: Subject) => string | number | null;
  readonly read: (typed: string, subject: Subject) => Partial<Subject> | Fault;
}

export function isFault(result: object): result is Fault {
  return "problem" in result || "expected" in result;
}

/** A whole number, or null for a blank. */
export function withNumber<Change>(
  typed: string,
  field: NumberField,
  change: (value: number | null) => Change,
): Change | Fault {
  const reading = typed ? readNumber(typed, { whole: true, ...field }) : { value: null };
  return "problem" in reading ? reading : change(reading.value);
}

export const BONUS = { min: -99, max: 99 };
export const DISTANCE = { min: 0, max: 10_000, units: FEET, whole: false };
