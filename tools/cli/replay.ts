import { replay } from "../../src/rules/scenario/replay.ts";
import { readScenarios, scenarioLabel } from "./scenario-file.ts";

export async function run(args: string[]): Promise<number> {
  const replays = (await readScenarios(args)).map(replay);
  const reports = replays.map(({ report }) => report);
  console.log(JSON.stringify(reports, null, 2));
  for (const [index, { report, faults }] of replays.entries()) {
    for (const fault of faults) console.error(`${scenarioLabel(report.name, index)}: ${fault}`);
  }
  return replays.some(({ faults }) => faults.length) ? 1 : 0;
}
