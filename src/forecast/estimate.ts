/** A figure from a sample. The true one is within the margin about 19 times in 20. */
export interface Estimate {
  readonly value: number;
  readonly margin: number;
}

const Z = 1.96;

/** The margin reaches the farther end of Wilson's interval, so something never seen is not called impossible. */
export function proportion(count: number, samples: number): Estimate {
  const value = count / samples;
  const pull = (Z * Z) / samples;
  const centre = (value + pull / 2) / (1 + pull);
  const spread = (Z * Math.sqrt((value * (1 - value) + pull / 4) / samples)) / (1 + pull);
  return { value, margin: Math.abs(centre - value) + spread };
}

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
