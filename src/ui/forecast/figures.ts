import type { Estimate } from "../../forecast/estimate.ts";
import type { Figure } from "../contexts/forecast.ts";
import { percent, plusOrMinus } from "../odds/figures.ts";

/** Charts are drawn in percentages of their own size, so that they fit any window. */
export function extent(share: number): string {
  return `${(Math.max(0, Math.min(1, share)) * 100).toFixed(2)}%`;
}

export function chance({ value, margin }: Estimate): Figure {
  return { text: percent(value), margin: plusOrMinus(margin * 100, 1) };
}

export function mean({ value, margin }: Estimate, digits: number): Figure {
  return { text: value.toFixed(digits), margin: plusOrMinus(margin, 2) };
}
