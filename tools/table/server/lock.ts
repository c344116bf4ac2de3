import { ClassicLevel } from "classic-level";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { causeOf, codeOf } from "../../shared/error-code.ts";
import { TableError } from "./errors.ts";

export const LOCK_NAME = "table.lock";

/**
 * Keeps two tables from saving over each other's world. Gives the function that lets go of the folder.
 * An open LevelDB holds the operating system's own lock, which is taken in one step and ends with its process,
 * so there is never a stale one to judge.
 */
export async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dataDir, { recursive: true });
  } catch (error) {
    throw new TableError(`Cannot keep a world in ${dataDir}: ${causeOf(error)}.`);
  }
  const place = join(dataDir, LOCK_NAME);
  const lock = new ClassicLevel(place);
  await lock.open().catch((error: unknown) => {
    throw new TableError(
      error instanceof Error && codeOf(error.cause) === "LEVEL_LOCKED"
        ? `Another table is using ${dataDir}. Stop it, or give another --data folder.`
        : `Cannot keep a world in ${dataDir}. Check that you may write there; ${place} is safe to delete.`,
    );
  });
  return () => lock.close();
}
