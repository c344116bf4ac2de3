import { type Estimate, Z } from "./estimate.ts";

/** Enough of some whole numbers to give their mean and its margin. */
export interface Sums {
  sum: number;
  squares: number;
}

export function meanFrom({ sum, squares }: Sums, samples: number): Estimate {
  const mean = sum / samples;
  const variance = Math.max(0, squares - sum * mean) / Math.max(1, samples - 1);
  return { value: mean, margin: Z * Math.sqrt(variance / samples) };
}

/** The mean of a whole number, given how often it was 0, 1, 2 and so on. */
export function meanOf(counts: readonly number[]): Estimate {
  const sumOf = (power: number): number => counts.reduce((sum, count, value) => sum + count * value ** power, 0);
  return meanFrom({ sum: sumOf(1), squares: sumOf(2) }, sumOf(0));
}
