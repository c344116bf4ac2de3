import { SECONDS_PER_ROUND } from "../engine/durations.ts";
import type { Outcome } from "../engine/outcome.ts";
import { isBound } from "../rules/combat/settle.ts";
import { resolve } from "../rules/game/resolve.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import { isWeapon } from "../rules/mechanics/hands.ts";
import { COMMONER } from "../rules/model/creature.ts";
import type { Intent } from "../rules/model/intent.ts";
import { formulaExcess } from "./limits.ts";
import { mismatches, type Report, reportOn, stepReport, stillOwned } from "./report.ts";
import { intentOf, InvalidScenario, type Setup, setUp, type Warn } from "./setup.ts";
import { WrittenDice } from "./written-dice.ts";

export interface Replay {
  readonly report: Report | { readonly name: string; readonly error: string };
  /** Why it is invalid, or each expectation that was not met. */
  readonly faults: readonly string[];
}

function secondsTaken(intent: Intent, { events }: Outcome): number {
  const [passed = 0] = events.flatMap((event) => (event.type === "timePassed" ? (event.amount ?? []) : []));
  return intent.do === "round" ? SECONDS_PER_ROUND : passed;
}

/** The creatures are changed in place, so that a step costs the same however many take no part in it. */
function play(setup: Setup): Report {
  const creatures = new Map(setup.situation.creatures);
  const weapons = new Map([...creatures].map(([id, { items }]) => [id, items.find(isWeapon)]));
  const bound = new Set([...creatures.keys()].filter((id) => isBound(RULEBOOK, creatures.get(id) ?? COMMONER)));
  let { clock } = setup.situation;
  let { time } = setup.scenario;
  const steps = setup.scenario.steps.map((step, index) => {
    try {
      const situation = {
        actionId: `step${index}`,
        creatures,
        bound,
        field: setup.situation.field,
        clock,
        ...(time !== undefined && { time }),
      };
      const intent = intentOf(setup, situation, step);
      const resolution = resolve(setup.rules, situation, intent, new WrittenDice(step));
      const excess = resolution.status === "blocked" && formulaExcess(situation, resolution.block);
      if (excess) throw new InvalidScenario(excess);
      for (const [id, creature] of resolution.status === "resolved" ? resolution.creatures : []) {
        creatures.set(id, creature);
        if (isBound(RULEBOOK, creature)) bound.add(id);
        else bound.delete(id);
        weapons.set(id, stillOwned(creature, weapons.get(id)) ?? weapons.get(id));
      }
      if (intent.do === "round" && clock) clock = { ...clock, round: clock.round + 1, begun: [] };
      if (time !== undefined && resolution.status === "resolved") time += secondsTaken(intent, resolution);
      return stepReport(intent, resolution);
    } catch (error) {
      throw error instanceof InvalidScenario
        ? new InvalidScenario(`steps.${index} (${step.do}): ${error.message}`)
        : error;
    }
  });
  const reports = [...creatures].map(([id, creature]) => [id, reportOn(creature, weapons.get(id))] as const);
  return { name: setup.scenario.name, steps, creatures: Object.fromEntries(reports) };
}

export function nameOf(input: unknown): string {
  return typeof input === "object" && input && "name" in input && typeof input.name === "string" ? input.name : "";
}

/** Plays one scenario, which may be anything that a file held. */
export function replay(input: unknown, warn?: Warn): Replay {
  try {
    const setup = setUp(input, warn);
    const report = play(setup);
    return { report, faults: mismatches(setup.scenario.expect ?? {}, report) };
  } catch (error) {
    if (!(error instanceof InvalidScenario)) throw error;
    return { report: { name: nameOf(input), error: error.message }, faults: [error.message] };
  }
}
