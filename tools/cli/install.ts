import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { SYSTEM_ID } from "../build/paths.ts";
import { findSystemsFolder, systemsFolderIn } from "../install/data-folder.ts";
import { replaceFolder } from "../install/replace-folder.ts";
import { type Command, typedPath, UserError } from "./command.ts";

const BUILT_SYSTEM = fileURLToPath(new URL("../../dist/system", import.meta.url));

export const run: Command = async (args) => {
  const [folder, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (others.length || folder === "") throw new UserError("Give one FOUNDRY_DATA_DIR, in quotes if it has spaces.");
  if (!existsSync(join(BUILT_SYSTEM, "system.json")))
    throw new UserError("The system is not built. Run: npm run build");
  const systems =
    folder === undefined
      ? findSystemsFolder({ platform: process.platform, home: homedir(), env: process.env })
      : systemsFolderIn(typedPath(folder));
  const target = join(systems, SYSTEM_ID);
  const replaced = await replaceFolder(BUILT_SYSTEM, target);
  console.log(`${replaced ? "Updated" : "Installed"} What Price Glory in ${target}`);
  console.log(replaced ? "Restart Foundry to use it." : "Restart Foundry, then create a world with this game system.");
  return 0;
};
