import { type Degree, DEGREES } from "../model/events.ts";

/** The least margin over the DC that earns each degree. */
export const DEGREE_MARGINS: Record<Degree, number> = {
  terrible: -Infinity,
  bad: -9,
  poor: -4,
  barely: 0,
  decent: 1,
  good: 5,
  great: 10,
  superb: 15,
};

export function degreeOf(natural: number, margin: number): Degree {
  const earned = DEGREES.findLastIndex((degree) => margin >= DEGREE_MARGINS[degree]);
  if (natural === 20) return margin < 0 ? "barely" : (DEGREES[earned + 1] ?? "superb");
  if (natural === 1) return margin >= 0 ? "poor" : (DEGREES[earned - 1] ?? "terrible");
  return DEGREES[earned] ?? "terrible";
}

export function isAtLeast(degree: Degree, least: Degree): boolean {
  return DEGREE_MARGINS[degree] >= DEGREE_MARGINS[least];
}
