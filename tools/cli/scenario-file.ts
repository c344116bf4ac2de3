import { grouped } from "../../src/scenario/limits.ts";
import { nameOf } from "../../src/scenario/replay.ts";
import { readJson } from "../../src/text/json.ts";
import { UserError } from "../shared/user-error.ts";
import { readFileArgument } from "./read-text.ts";

export const MOST_SCENARIOS = 50_000;

/** Writes to standard error about one scenario, by its name or else by its place in the file. */
export function tellerOf(scenario: unknown, index: number): (line: string) => void {
  const name = nameOf(scenario);
  return (line) => {
    console.error(`${name ? `"${name}"` : `scenario ${index + 1}`}: ${line}`);
  };
}

export async function readJsonArgument(args: string[]): Promise<unknown> {
  const json = readJson(await readFileArgument(args));
  const [file = ""] = args;
  if (!json.ok) throw new UserError(`${file} is not valid JSON: ${json.cause}.`);
  for (const { name, line, column } of json.repeats)
    console.error(`${file}, line ${line}, column ${column}: "${name}" is given again, and only the later one counts.`);
  return json.value;
}

/** A scenario file holds one object or an array of them. */
export async function readScenarios(args: string[]): Promise<unknown[]> {
  const value = await readJsonArgument(args);
  const scenarios: unknown[] = Array.isArray(value) ? value : [value];
  if (scenarios.length > MOST_SCENARIOS)
    throw new UserError(
      `${args.join()} has ${grouped(scenarios.length)} scenarios, and the limit is ${grouped(MOST_SCENARIOS)}.`,
    );
  return scenarios;
}
