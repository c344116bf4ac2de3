import { join } from "node:path";
import { SYSTEM_ID } from "../shared/paths.ts";
import { isDowngrade, keptAddress, manifestIn } from "./manifest.ts";
import { clearLeftovers, replaceFolder } from "./replace-folder.ts";

/** Installs the built system in a systems folder, and gives the lines that say what was done. */
export async function install(built: string, systems: string): Promise<string[]> {
  const target = join(systems, SYSTEM_ID);
  await clearLeftovers(target);
  const [earlier, fresh] = [manifestIn(target), manifestIn(built)];
  if (!(await replaceFolder(built, target, keptAddress(earlier, fresh))))
    return [`Installed What Price Glory in ${target}`, "Restart Foundry, then create a world with this game system."];
  const { version: from } = earlier;
  const { version: to } = fresh;
  const older = isDowngrade(earlier, fresh);
  return [
    `${older ? "Downgraded" : "Updated"} What Price Glory in ${target}`,
    ...(from && to && from !== to ? [`It was version ${from}, and is now ${to}.`] : []),
    ...(older ? ["A world that the later version has migrated cannot be played until you install that again."] : []),
    "Restart Foundry to use it.",
  ];
}
