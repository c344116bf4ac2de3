import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { UserError } from "../shared/user-error.ts";

export interface Computer {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  /** The top of the disk that the home folder is on. */
  readonly root: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export interface Destination {
  readonly systems: string;
  /** How it was chosen, when that is not simply the folder given. */
  readonly why?: string;
}

export const WHERE = 'Foundry shows it as "User Data Path" in its application configuration.';
const Options = v.object({ dataPath: v.nullish(v.string()) });

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isUserData(folder: string): boolean {
  return isFolder(join(folder, "Data")) || isFolder(join(folder, "Config"));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The portable build keeps its data beside its App folder, wherever it was unzipped. */
function portableFolders({ home, root }: Computer): string[] {
  const parents = [home, ...["Desktop", "Documents", "Downloads"].map((name) => join(home, name)), root];
  return parents
    .flatMap((parent) => namesIn(parent).map((name) => join(parent, name)))
    .filter((folder) => /foundry/i.test(basename(folder)) && isFolder(join(folder, "App")));
}

function usualFolders(computer: Computer): string[] {
  const { platform, home, root, env } = computer;
  // Foundry's instructions for its Node build start it with this as --dataPath.
  const ofNode = join(home, "foundrydata");
  if (platform === "win32")
    return [
      join(env["LOCALAPPDATA"] || join(home, "AppData/Local"), "FoundryVTT"),
      ofNode,
      ...portableFolders(computer),
    ];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT"), ofNode];
  const parents = [env["XDG_DATA_HOME"], join(home, ".local/share"), home, join(root, "local")];
  return [...parents.flatMap((parent) => (parent ? [join(parent, "FoundryVTT")] : [])), ofNode];
}

const optionsIn = (folder: string): string => join(folder, "Config/options.json");

/** A GM who moves the data leaves its new place in the old folder's options. */
function movedTo(folder: string): string | undefined {
  const file = optionsIn(folder);
  if (!existsSync(file)) return undefined;
  try {
    const { dataPath } = v.parse(Options, JSON.parse(readFileSync(file, "utf8").replace(/^\ufeff/, "")));
    return dataPath && resolve(folder, dataPath) !== folder ? resolve(folder, dataPath) : undefined;
  } catch {
    throw new UserError(
      `Cannot read ${file}, which says where Foundry keeps its data. Give the Data folder itself. ${WHERE}`,
    );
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

function following(folder: string): Destination {
  const moved = movedTo(folder);
  if (moved === undefined) return { systems: systemsFolderIn(folder) };
  const why = `${optionsIn(folder)} has the dataPath ${moved}.`;
  if (!isFolder(moved))
    throw new UserError(`${why} There is no such folder: connect its disk, or give the Data folder itself. ${WHERE}`);
  return { systems: systemsFolderIn(moved), why };
}

/** Where the system goes for a folder that the user named. */
export function destinationIn(folder: string): Destination {
  const moved = movedTo(folder);
  // A container's options name the folder as it is mounted inside.
  if (moved === undefined || isFolder(moved) || !isFolder(join(folder, "Data"))) return following(folder);
  const why = `${optionsIn(folder)} has the dataPath ${moved}, which is not on this computer, so it was not followed.`;
  return { systems: systemsFolderIn(folder), why };
}

function samePlace(systems: string): string {
  return existsSync(dirname(systems)) ? realpathSync(dirname(systems)) : dirname(systems);
}

/** Every Foundry that can be found on this computer: at least one. */
export function findDestinations(computer: Computer): Destination[] {
  const named = computer.env["FOUNDRY_VTT_DATA_PATH"];
  if (named) return [{ why: `FOUNDRY_VTT_DATA_PATH is ${named}.`, ...destinationIn(resolve(named)) }];
  const usual = usualFolders(computer);
  const found = usual
    .filter(isUserData)
    .map((folder) => ({ why: `Foundry's data was found in ${folder}.`, ...following(folder) }));
  const places = found.map(({ systems }) => samePlace(systems));
  if (found.length) return found.filter(({ systems }, index) => places.indexOf(samePlace(systems)) === index);
  throw new UserError(
    `Foundry's data folder was not found at ${usual.join(" or ")}.\n` +
      `Run: what-price-glory install FOUNDRY_DATA_DIR\n${WHERE}`,
  );
}
