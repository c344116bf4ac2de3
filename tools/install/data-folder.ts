import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { UserError } from "../cli/command.ts";

export interface Computer {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const WHERE = 'Foundry shows it as "User Data Path" in its application configuration.';
const Options = v.object({ dataPath: v.nullish(v.string()) });

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function usualFolders({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [join(env["LOCALAPPDATA"] || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env["XDG_DATA_HOME"], join(home, ".local/share"), home];
  return parents.flatMap((parent) => (parent ? [join(parent, "FoundryVTT")] : []));
}

/** A GM who moves the data leaves its new place in the usual folder's options. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config/options.json");
  if (!existsSync(file)) return undefined;
  try {
    const { dataPath } = v.parse(Options, JSON.parse(readFileSync(file, "utf8").replace(/^\ufeff/, "")));
    return dataPath ? resolve(folder, dataPath) : undefined;
  } catch {
    throw new UserError(`Cannot read ${file}, which says where Foundry keeps its data. Give the folder. ${WHERE}`);
  }
}

function worldAround(path: string): string | undefined {
  if (existsSync(join(path, "world.json"))) return path;
  return dirname(path) === path ? undefined : worldAround(dirname(path));
}

/** The systems folder, given Foundry's user data folder, its `Data` folder, or the systems folder itself. */
export function systemsFolderIn(folder: string): string {
  if (!isFolder(folder)) throw new UserError(`There is no folder ${folder}. Give Foundry's data folder. ${WHERE}`);
  const world = worldAround(folder);
  if (world)
    throw new UserError(`${world} is a world, and nothing is installed in one. Give the data folder. ${WHERE}`);
  if (isFolder(join(folder, "Data"))) return join(folder, "Data/systems");
  if (basename(folder) === "systems") return folder;
  if (basename(folder) === "Data" || isFolder(join(folder, "systems"))) return join(folder, "systems");
  const unused = readdirSync(folder).every((name) => name.startsWith("."));
  if (unused && basename(dirname(folder)) !== "Data") return join(folder, "Data/systems");
  if (isFolder(join(folder, "Config"))) return join(folder, "Data/systems");
  throw new UserError(`${folder} has no Data folder, so it does not look like Foundry's data folder. ${WHERE}`);
}

/** The systems folder of the Foundry on this computer. */
export function findSystemsFolder(computer: Computer): string {
  const named = computer.env["FOUNDRY_VTT_DATA_PATH"];
  if (named) return systemsFolderIn(resolve(named));
  const usual = usualFolders(computer);
  const found = usual.find((folder) => isFolder(join(folder, "Data")) || isFolder(join(folder, "Config")));
  if (found) return systemsFolderIn(movedTo(found) ?? found);
  throw new UserError(
    `Foundry's data folder was not found at ${usual.join(" or ")}.\n` +
      `Run: what-price-glory install FOUNDRY_DATA_DIR\n${WHERE}`,
  );
}
