import { existsSync, renameSync } from "node:fs";
import { cp, lstat, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { causeOf, codeOf } from "../shared/error-code.ts";
import { UserError } from "../shared/user-error.ts";

const MEDDLED = "something else, such as another install, was changing it at the same time";
const CAUSES: Partial<Record<string, string>> = {
  EPERM: "permission was denied, or Foundry has its files open",
  EBUSY: "its files are in use, so close Foundry first",
  ENOTEMPTY: MEDDLED,
  ENOENT: MEDDLED,
};
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const [FRESH, EARLIER] = ["new", "old"];

const cannot = (target: string, error: unknown): string =>
  `Cannot install in ${target}: ${CAUSES[codeOf(error)] ?? causeOf(error)}.`;

/** Whether something is there to replace. What could be someone's own work is refused. */
async function isInstalled(target: string): Promise<boolean> {
  const parent = dirname(target);
  if (!existsSync(parent) && (await lstat(parent).catch(() => undefined)))
    throw new UserError(`Cannot install in ${parent}: it is a link to a folder that is not there.`);
  const found = await lstat(target).catch(() => undefined);
  if (!found) return false;
  const refuse = (what: string): UserError =>
    new UserError(`${target} is ${what}, so it was left alone. Move it away first.`);
  if (found.isSymbolicLink()) throw refuse("a link to another folder");
  if (!found.isDirectory()) throw refuse("a file");
  if (existsSync(join(target, ".git"))) throw refuse("a git checkout");
  return true;
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function discard(staging: string | undefined): Promise<void> {
  if (!staging) return;
  await rm(staging, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) => {
    console.error(`Cannot remove ${staging}: ${causeOf(error)}. It is safe to delete.`);
  });
}

/** Removes what killed installs left beside the target. One that died between its two renames is first undone. */
export async function clearLeftovers(target: string): Promise<void> {
  const parent = dirname(target);
  for (const name of await readdir(parent).catch(() => [])) {
    const [, of, pid] = /^\.(.+?)-(?:(\d+)-)?\w{6}$/.exec(name) ?? [];
    if (of !== basename(target) || isAnotherProcess(Number(pid))) continue;
    const staging = join(parent, name);
    const held = await readdir(staging).catch(() => null);
    if (!held?.every((each) => each === FRESH || each === EARLIER)) continue;
    if (held.length === 2 && !existsSync(target)) putBack(join(staging, EARLIER), target);
    await discard(staging);
  }
}

function putBack(earlier: string, target: string): void {
  try {
    renameSync(earlier, target);
  } catch (error) {
    // Another install has filled the gap, so nothing is lost.
    if (existsSync(target)) return;
    throw new UserError(`${cannot(target, error)} The earlier install is whole in ${earlier}.`);
  }
}

/** No system can exchange two folders in one step, so nothing else is given a chance to run between the two. */
function swap(fresh: string, earlier: string | null, target: string): void {
  if (earlier) renameSync(target, earlier);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (earlier) putBack(earlier, target);
    throw error;
  }
}

/**
 * Puts a copy of `source` at `target`, whole or not at all, and says whether it replaced an earlier one.
 * `rewritten` has the text of any files that are to differ from the source's.
 */
export async function replaceFolder(
  source: string,
  target: string,
  rewritten: Readonly<Record<string, string>> = {},
): Promise<boolean> {
  const replacing = await isInstalled(target);
  // Ctrl+C stops the copy, and is too late once the swap has begun.
  const stop = new AbortController();
  const interrupt = (): void => {
    stop.abort(new Error("it was interrupted"));
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  let staging: string | undefined;
  try {
    await mkdir(dirname(target), { recursive: true });
    // Beside the target, because a rename cannot cross disks; one level down, so that Foundry sees no system in it.
    staging = await mkdtemp(join(dirname(target), `.${basename(target)}-${process.pid}-`));
    const fresh = join(staging, FRESH);
    await cp(source, fresh, { recursive: true, dereference: true, filter: () => !stop.signal.aborted });
    stop.signal.throwIfAborted();
    for (const [name, text] of Object.entries(rewritten)) await writeFile(join(fresh, name), text);
    swap(fresh, replacing ? join(staging, EARLIER) : null, target);
    return replacing;
  } catch (error) {
    if (!(error instanceof UserError)) throw new UserError(`${cannot(target, error)} Nothing was changed.`);
    // It holds the only copy of the earlier install.
    staging = undefined;
    throw error;
  } finally {
    await discard(staging);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
