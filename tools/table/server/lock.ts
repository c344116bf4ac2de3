import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../common/data.ts";
import { TableError } from "./errors.ts";

function isAnotherProcess(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Keeps two tables from saving over each other's world. Gives the function that lets go of the folder. */
export async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  const file = join(dataDir, "table.pid");
  const holder = Number(await readFile(file, "utf8").catch(() => 0));
  if (isAnotherProcess(holder))
    throw new TableError(
      `Another table (process ${holder}) is using ${dataDir}. Stop it or give another --data folder; if none is running, delete ${file}.`,
    );
  try {
    await mkdir(dataDir, { recursive: true });
    await writeFile(file, String(process.pid));
  } catch (error) {
    throw new TableError(`Cannot keep a world in ${dataDir} (${messageOf(error)}).`);
  }
  return () => rm(file, { force: true });
}
