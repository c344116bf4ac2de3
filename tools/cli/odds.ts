import { PATIENT, scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { readScenarios, tellerOf } from "./scenario-file.ts";

export async function run(args: string[]): Promise<number> {
  const scenarios = await readScenarios(args);
  const reports = scenarios.map((scenario, index) => scenarioOdds(scenario, PATIENT, tellerOf(scenario, index)));
  console.log(JSON.stringify(reports, null, 2));
  for (const [index, report] of reports.entries()) if ("error" in report) tellerOf(report, index)(report.error);
  return reports.some((report) => "error" in report) ? 1 : 0;
}
