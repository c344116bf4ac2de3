import { scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { readScenarios, scenarioLabel } from "./scenario-file.ts";

export async function run(args: string[]): Promise<number> {
  const reports = (await readScenarios(args)).map((scenario) => scenarioOdds(scenario));
  console.log(JSON.stringify(reports, null, 2));
  for (const [index, report] of reports.entries()) {
    if ("error" in report) console.error(`${scenarioLabel(report.name, index)}: ${report.error}`);
  }
  return reports.some((report) => "error" in report) ? 1 : 0;
}
