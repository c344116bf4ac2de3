import { unzipSync } from "fflate";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_ROOT } from "../shared/paths.ts";

export const RELEASE_1 = "434dc08";

const WANTED = ["src", "tools", "package.json", "tsconfig*.json"];
/** Today's, so that both are timed alike. Its encounter is its own. */
const STOPWATCH = ["tools/bench/fights.ts", "tools/bench/timing.ts", "tools/bench/figure.ts"];

/** A shallow clone lacks it, and so does a download with no history. */
export function hasRelease1(): boolean {
  return spawnSync("git", ["cat-file", "-e", `${RELEASE_1}^{commit}`], { cwd: PROJECT_ROOT }).status === 0;
}

/** Writes that commit's sources into an empty folder, with today's libraries. */
export function unpackRelease1(folder: string): void {
  const zip = execFileSync("git", ["archive", "--format=zip", RELEASE_1, ...WANTED], {
    cwd: PROJECT_ROOT,
    maxBuffer: Infinity,
  });
  for (const [path, bytes] of Object.entries(unzipSync(zip, { filter: ({ name }) => !name.endsWith("/") }))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  for (const path of STOPWATCH) copyFileSync(join(PROJECT_ROOT, path), join(folder, path));
  symlinkSync(join(PROJECT_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
}
