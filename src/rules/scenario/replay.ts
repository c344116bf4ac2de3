import type { Intent } from "../model/intent.ts";
import type { Situation } from "../model/situation.ts";
import { damageDealt, type Resolution, resolve, situationAfter } from "../resolve.ts";
import { mismatches, type Report, reportOn, type StepReport } from "./report.ts";
import { intentOf, InvalidScenario, type Setup, setUp } from "./setup.ts";
import { WrittenDice } from "./written-dice.ts";

export interface Replay {
  readonly report: Report | { readonly name: string; readonly error: string };
  /** Why it is invalid, or each expectation that was not met. */
  readonly faults: readonly string[];
}

export function stepReport(intent: Intent, resolution: Resolution): StepReport {
  if (resolution.status !== "resolved") return { result: "blocked", damage: 0 };
  const target = intent.do === "attack" ? intent.target : null;
  return { result: resolution.result, damage: target ? damageDealt(resolution.events, target) : 0 };
}

function play(setup: Setup): Report {
  const history: Situation[] = [];
  let { situation } = setup;
  const steps = setup.scenario.steps.map((step, index) => {
    try {
      const intent = intentOf(setup, situation, step);
      const resolution = resolve(
        setup.packets,
        { ...situation, actionId: `step${index}` },
        intent,
        new WrittenDice(step),
      );
      if (resolution.status === "resolved") situation = situationAfter(situation, resolution);
      const { clock } = situation;
      if (intent.do === "round" && clock)
        situation = { ...situation, clock: { ...clock, round: clock.round + 1, begun: [] } };
      history.push(situation);
      return stepReport(intent, resolution);
    } catch (error) {
      throw error instanceof InvalidScenario
        ? new InvalidScenario(`steps.${index} (${step.do}): ${error.message}`)
        : error;
    }
  });
  const creatures = [...setup.situation.creatures].map(
    ([id, start]) => [id, reportOn([start, ...history.flatMap((later) => later.creatures.get(id) ?? [])])] as const,
  );
  return { name: setup.scenario.name, steps, creatures: Object.fromEntries(creatures) };
}

export function nameOf(input: unknown): string {
  return typeof input === "object" && input && "name" in input && typeof input.name === "string" ? input.name : "";
}

/** Plays one scenario, which may be anything that a file held. */
export function replay(input: unknown): Replay {
  try {
    const setup = setUp(input);
    const report = play(setup);
    return { report, faults: mismatches(setup.scenario.expect ?? {}, report) };
  } catch (error) {
    if (!(error instanceof InvalidScenario)) throw error;
    return { report: { name: nameOf(input), error: error.message }, faults: [error.message] };
  }
}
