import { type Encounter, FIGHTS } from "./encounter.ts";
import { type Forecast, Simulation } from "./simulation.ts";

/** The same two sides under each of several rule sets. */
export interface Job {
  readonly encounters: readonly Encounter[];
  readonly seed: number;
}

const FIRST_REPORT_MS = 30;
const REPORT_EVERY_MS = 250;

/** Plays the rule sets abreast, giving estimates as it goes and the full forecasts last. */
export function* forecastsOf({ encounters, seed }: Job, now: () => number): Generator<Forecast[], void> {
  const simulations = encounters.map((encounter) => new Simulation(encounter, seed));
  let due = now() + FIRST_REPORT_MS;
  for (let fights = 1; fights <= FIGHTS; fights++) {
    for (const simulation of simulations) simulation.play(1);
    // A mean of one fight has no margin.
    if (fights < FIGHTS && (fights < 2 || now() < due)) continue;
    yield simulations.map((simulation) => simulation.forecast());
    due = now() + REPORT_EVERY_MS;
  }
}
