import type { Units } from "./units.ts";

/** No field holds more than this, either side of zero. */
export const LARGEST = 10_000_000;

/** What a field accepts. */
export interface NumberField {
  readonly whole?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** Any other unit is refused by name. */
  readonly units?: Units;
}

export type NumberProblem =
  | { readonly kind: "blank" | "notANumber" }
  | { readonly kind: "ambiguous" | "totalOrChange"; readonly readings: readonly [number, number] }
  | { readonly kind: "wrongUnit"; readonly unit: string }
  | { readonly kind: "notWhole"; readonly value: number }
  | { readonly kind: "tooSmall" | "tooLarge"; readonly value: number; readonly limit: number };

export type NumberReading = { readonly value: number } | { readonly problem: NumberProblem };

export const NOT_A_NUMBER = { problem: { kind: "notANumber" } } as const;

/** Holds a number to a field's limits. */
export function checkNumber(value: number, { whole, min = -LARGEST, max = LARGEST }: NumberField): NumberReading {
  if (Number.isNaN(value)) return NOT_A_NUMBER;
  if (value < min) return { problem: { kind: "tooSmall", value, limit: min } };
  if (value > max) return { problem: { kind: "tooLarge", value, limit: max } };
  return whole && !Number.isInteger(value) ? { problem: { kind: "notWhole", value } } : { value };
}
