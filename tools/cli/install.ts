import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { choose } from "../install/choose.ts";
import { type Destination, destinationIn, findDestinations } from "../install/data-folder.ts";
import { install } from "../install/install.ts";
import { UserError } from "../shared/user-error.ts";
import { type Command, typedPath } from "./command.ts";

const BUILT_SYSTEM = fileURLToPath(new URL("../../dist/system", import.meta.url));

function onThisComputer(): Promise<Destination> {
  const { platform, env, stdin: input, stderr: output } = process;
  return choose(findDestinations({ platform, env, home: homedir(), root: parse(homedir()).root }), { input, output });
}

export const run: Command = async (args) => {
  const [folder, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (others.length || folder === "") throw new UserError("Give one FOUNDRY_DATA_DIR, in quotes if it has spaces.");
  if (!existsSync(join(BUILT_SYSTEM, "system.json")))
    throw new UserError("The system is not built. Run: npm run build");
  const { systems, why } = folder === undefined ? await onThisComputer() : destinationIn(typedPath(folder));
  for (const line of await install(BUILT_SYSTEM, systems)) console.log(line);
  if (why) console.log(`${why} To install elsewhere, give that Data folder: what-price-glory install FOLDER`);
  return 0;
};
