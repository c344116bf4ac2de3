import { replay } from "../../src/scenario/replay.ts";
import { readScenarios, tellerOf } from "./scenario-file.ts";

export async function run(args: string[]): Promise<number> {
  const replays = (await readScenarios(args)).map((scenario, index) => {
    const tell = tellerOf(scenario, index);
    return { tell, ...replay(scenario, tell) };
  });
  const reports = replays.map(({ report }) => report);
  console.log(JSON.stringify(reports, null, 2));
  for (const { tell, faults } of replays) for (const fault of faults) tell(fault);
  return replays.some(({ faults }) => faults.length) ? 1 : 0;
}
