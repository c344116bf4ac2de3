import { formulaExcess } from "../../scenario/limits.ts";
import { nameOf } from "../../scenario/replay.ts";
import { intentOf, InvalidScenario, setUp, type Warn } from "../../scenario/setup.ts";
import { type AttackChances, type Budget, chancesOf, type Precision } from "./chances.ts";
import type { OddsQuery } from "./query.ts";

export type OddsReport =
  ({ readonly name: string } & AttackChances & Precision) | { readonly name: string; readonly error: string };

/** Nobody is hovering, so only an enormous tree is sampled. */
export const PATIENT: Budget = { runs: 2_000_000, samples: 1_000_000 };

/** Sums of many fractions are off in their last digits. */
const DIGITS = 13;

export function queryOf(input: unknown, warn?: Warn): OddsQuery {
  const setup = setUp(input, warn);
  const { rules, situation, scenario } = setup;
  const [step] = scenario.steps;
  if (!step || scenario.steps.length > 1)
    throw new InvalidScenario(`odds need exactly one step, an attack, and this has ${scenario.steps.length}`);
  const intent = intentOf(setup, situation, step);
  if (intent.do !== "attack") throw new InvalidScenario(`odds need an attack, and the step is "${intent.do}"`);
  if (intent.target === null) throw new InvalidScenario("odds need an attack with a target");
  if (Object.values(step.dice).some((faces) => faces.length))
    throw new InvalidScenario('odds cover every throw, so leave out the step\'s "dice"');
  return { rules, situation, intent };
}

function reportOn(input: unknown, budget: Budget, warn?: Warn): OddsReport {
  const query = queryOf(input, warn);
  const odds = chancesOf(query, budget);
  if (odds.kind === "blocked") {
    const { reason, condition } = odds.block;
    const blocked = `the attack is blocked (${reason}${condition ? `: ${condition}` : ""})`;
    throw new InvalidScenario(formulaExcess(query.situation, odds.block) ?? blocked);
  }
  if (odds.foreign) throw new InvalidScenario(`only Foundry can roll "${odds.foreign.formula ?? ""}"`);
  const rounded = Object.entries(odds.chances).map(([name, value]) => [name, Number(value.toPrecision(DIGITS))]);
  return { name: nameOf(input), ...(Object.fromEntries(rounded) as AttackChances), ...odds.precision };
}

/** The odds of one scenario, which may be anything that a file held. */
export function scenarioOdds(input: unknown, budget = PATIENT, warn?: Warn): OddsReport {
  try {
    return reportOn(input, budget, warn);
  } catch (error) {
    if (!(error instanceof InvalidScenario)) throw error;
    return { name: nameOf(input), error: error.message };
  }
}
