import { existsSync } from "node:fs";
import { cp, lstat, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { UserError } from "../cli/command.ts";
import { codeOf } from "../error-code.ts";

const CAUSES: Record<string, string> = {
  EACCES: "permission was denied",
  EPERM: "permission was denied, or Foundry has its files open",
  EBUSY: "its files are in use, so close Foundry first",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ENOTDIR: "a file stands where a folder should be",
  EEXIST: "a file stands where a folder should be",
};

function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** Whether something is there to replace. What could be someone's own work is refused. */
async function isInstalled(target: string): Promise<boolean> {
  const found = await lstat(target).catch(() => undefined);
  if (!found) return false;
  const refuse = (what: string): UserError =>
    new UserError(`${target} is ${what}, so it was left alone. Move it away first.`);
  if (found.isSymbolicLink()) throw refuse("a link to another folder");
  if (!found.isDirectory()) throw refuse("a file");
  if (existsSync(join(target, ".git"))) throw refuse("a git checkout");
  return true;
}

/** Puts a copy of `source` at `target`, whole or not at all, and says whether it replaced an earlier one. */
export async function replaceFolder(source: string, target: string): Promise<boolean> {
  const replacing = await isInstalled(target);
  let staging: string | undefined;
  try {
    await mkdir(dirname(target), { recursive: true });
    // Beside the target, because a rename cannot cross disks; one level down, so that Foundry sees no system in it.
    staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
    const [fresh, earlier] = [join(staging, "new"), join(staging, "old")];
    await cp(source, fresh, { recursive: true, dereference: true });
    if (replacing) await rename(target, earlier);
    try {
      await rename(fresh, target);
    } catch (error) {
      if (replacing) await putBack(earlier, target);
      throw error;
    }
  } catch (error) {
    // The staging folder then holds the only copy of the earlier install.
    if (error instanceof UserError) throw error;
    await discard(staging);
    throw new UserError(`Cannot install in ${target}: ${causeOf(error)}. Nothing was changed.`);
  }
  await discard(staging);
  return replacing;
}

async function putBack(earlier: string, target: string): Promise<void> {
  await rename(earlier, target).catch((error: unknown) => {
    throw new UserError(`Cannot install in ${target}: ${causeOf(error)}. The earlier install is whole in ${earlier}.`);
  });
}

async function discard(staging: string | undefined): Promise<void> {
  if (!staging) return;
  await rm(staging, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) => {
    console.error(`Cannot remove ${staging}: ${causeOf(error)}. It is safe to delete.`);
  });
}
