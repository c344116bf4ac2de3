/** Plays one forecast in a process of its own, and prints a `ColdRun`. Release 1 is measured by this same file. */
import { FIGHTS } from "../../src/forecast/fights/encounter.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import type { ColdRun } from "./cold.ts";
import { encounterOf } from "./encounter.ts";
import { cpuSeconds } from "./timing.ts";

const played = { attacks: 0, rounds: 0 };
const seconds = cpuSeconds(() => {
  const simulation = new Simulation(encounterOf(1), 1).play(FIGHTS);
  played.rounds = simulation.forecast().rounds.value;
  played.attacks = simulation.attacks / FIGHTS;
});
const run: ColdRun = { ...played, seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 };
console.log(JSON.stringify(run));
