import { MOST_ROUNDS } from "./encounter.ts";

/** The tactics as the window states them, in order: each is a string `Forecast.tactics.<name>`. */
export const STATED_TACTICS = ["field", "targets", "weapons", "ending", "aftermath", "omitted"] as const;

/** The figures that those strings name. */
export const STATED_FIGURES = { rounds: MOST_ROUNDS };
