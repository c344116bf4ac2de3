import { UserError } from "./command.ts";
import { readFileArgument } from "./read-text.ts";

/** A scenario file holds one object or an array of them. */
export async function readScenarios(args: string[]): Promise<unknown[]> {
  const text = await readFileArgument(args);
  try {
    const parsed: unknown = JSON.parse(text);
    return Array.isArray(parsed) ? (parsed as unknown[]) : [parsed];
  } catch (error) {
    throw new UserError(
      `${args[0] ?? ""} is not valid JSON: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}

/** How a message names a scenario: by its name, or else by its place in the file. */
export function scenarioLabel(name: string, index: number): string {
  return name ? `"${name}"` : `scenario ${index + 1}`;
}
