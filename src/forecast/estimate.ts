/** A figure from a sample. The true one is within the margin about 19 times in 20. */
export interface Estimate {
  readonly value: number;
  readonly margin: number;
}

export const Z = 1.96;

/** The margin reaches the farther end of Wilson's interval, so something never seen is not called impossible. */
export function proportion(count: number, samples: number): Estimate {
  const value = count / samples;
  const pull = (Z * Z) / samples;
  const centre = (value + pull / 2) / (1 + pull);
  const spread = (Z * Math.sqrt((value * (1 - value) + pull / 4) / samples)) / (1 + pull);
  return { value, margin: Math.abs(centre - value) + spread };
}
