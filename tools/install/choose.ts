import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { UserError } from "../shared/user-error.ts";
import { type Destination, WHERE } from "./data-folder.ts";

export interface Terminal {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: NodeJS.WritableStream;
}

/** Nothing on disk says which Foundry is the one in use, so with several the user is asked. */
export async function choose(found: readonly Destination[], { input, output }: Terminal): Promise<Destination> {
  const [only] = found;
  if (only && found.length === 1) return only;
  const list = found.map(({ systems }, index) => `  ${index + 1}. ${dirname(systems)}`).join("\n");
  const several = `Foundry has data in more than one folder:\n${list}\n`;
  if (!input.isTTY)
    throw new UserError(`${several}Give the one to install in: what-price-glory install FOUNDRY_DATA_DIR\n${WHERE}`);
  const lines = createInterface({ input, output, prompt: `Install in which? Type 1 to ${found.length}: ` });
  output.write(`${several}${WHERE}\n`);
  lines.prompt();
  for await (const line of lines) {
    const chosen = found[Number(line) - 1];
    if (chosen) {
      lines.close();
      return { systems: chosen.systems };
    }
    lines.prompt();
  }
  throw new UserError("Nothing was installed.");
}
