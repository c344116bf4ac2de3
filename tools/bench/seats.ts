/** A practice table to measure on, and a browser at it. */
import type { Browser, Page } from "@playwright/test";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROJECT_ROOT } from "../shared/paths.ts";
import type { Seat } from "../table/common/protocol.ts";
import { type RunningTable, startTable } from "../table/server/start.ts";

/** With a world of its own, which is thrown away afterwards. */
export async function atTable<Result>(work: (table: RunningTable) => Promise<Result>): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), "bench-table-"));
  const built = { systemDir: join(PROJECT_ROOT, "dist/system"), clientDir: join(PROJECT_ROOT, "dist/table") };
  const table = await startTable({ ...built, dataDir });
  try {
    return await work(table);
  } finally {
    await table.close();
    await rm(dataDir, { recursive: true, force: true });
  }
}

export async function takeSeat(browser: Browser, { url }: RunningTable, seat: Seat): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${url}/game?user=${seat}`);
  await page.waitForSelector("body[data-ready]", { state: "attached", timeout: 120_000 });
  return page;
}
