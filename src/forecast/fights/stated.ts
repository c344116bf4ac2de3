import { BRIEF, MOST_ROUNDS } from "./encounter.ts";
import { FEET_EACH } from "./powers.ts";
import { HORIZON } from "./worth.ts";

/** The tactics as the window states them, in order: each is a string `Forecast.tactics.<name>`. */
export const STATED_TACTICS = [
  "field",
  "range",
  "targets",
  "weapons",
  "care",
  "powers",
  "areas",
  "spending",
  "ending",
  "aftermath",
  "omitted",
] as const;

/** The figures that those strings name. */
export const STATED_FIGURES = { rounds: MOST_ROUNDS, brief: BRIEF, feet: FEET_EACH, early: HORIZON };
