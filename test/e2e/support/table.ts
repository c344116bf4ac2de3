import { type Browser, type BrowserContext, expect, type Page, test as base } from "@playwright/test";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROJECT_ROOT } from "../../../tools/shared/paths.ts";
import { asList } from "../../../tools/table/common/data.ts";
import type { Generation, Seat } from "../../../tools/table/common/protocol.ts";
import { type RunningTable, startTable, type TableOptions } from "../../../tools/table/server/start.ts";
import { installLoadedDice } from "./dice.ts";

export interface TableFixtureOptions {
  generation: Generation;
  /** `worldFile` is copied, so the test does not change it. Only on a `firstVisit` is the first fight's opening still to come. */
  tableOptions: Partial<Pick<TableOptions, "empty" | "delay" | "broken" | "systemDir">> & {
    worldFile?: string;
    firstVisit?: true;
  };
}

export async function untilReady(page: Page, sidebar?: "shut"): Promise<void> {
  await page.waitForSelector("body[data-ready]", { state: "attached" });
  if (!sidebar) await page.evaluate("ui.sidebar.expand()");
}

/** One test's own practice table, and the clients that have joined it. */
export class TestTable {
  readonly errors: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #contexts: BrowserContext[] = [];

  constructor(
    readonly browser: Browser,
    readonly server: RunningTable,
    readonly generation: Generation,
  ) {}

  get writes(): RunningTable["writes"] {
    return this.server.writes;
  }

  /**
   * Opens a client in a browser context of its own, and then its chat log, unless the sidebar is to stay shut as
   * Foundry leaves it. `beforeLoad` can add init scripts, such as a stand-in module.
   */
  async join(
    seat: Seat,
    options: { theme?: "dark" | "light"; sidebar?: "shut"; beforeLoad?: (page: Page) => Promise<unknown> } = {},
  ): Promise<Page> {
    const context = await this.browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(`${seat}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${seat}: ${message.text()} (${message.location().url})`);
    });
    await page.addInitScript(installLoadedDice, this.#contexts.push(context));
    await options.beforeLoad?.(page);
    await page.goto(`${this.server.url}/game?user=${seat}&v=${this.generation}&theme=${options.theme ?? "dark"}`);
    await untilReady(page, options.sidebar);
    return page;
  }

  /** Lets errors that match pass. At least one must then occur. */
  expectError(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  async close(): Promise<void> {
    const errors = [...this.errors];
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.server.close();
    expect
      .soft(
        errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error))),
        "errors on the clients",
      )
      .toEqual([]);
    expect
      .soft(
        this.#expected.filter((pattern) => !errors.some((error) => pattern.test(error))),
        "expected errors that did not occur",
      )
      .toEqual([]);
  }
}

/** Less for each client to load. A test that wants the cellars brings them in, as a GM would. */
function keepToTheFirstFight(world: RunningTable["world"]): void {
  world.Scene.splice(1);
  const tokens = world.Scene.flatMap((scene) => asList(scene["tokens"]));
  world.Actor = world.Actor.filter(({ _id }) => tokens.some(({ actorId }) => actorId === _id));
  world.JournalEntry.splice(1);
  world.RollTable = [];
  world.Macro = [];
}

export const test = base.extend<TableFixtureOptions & { table: TestTable }>({
  generation: [14, { option: true }],
  tableOptions: [{}, { option: true }],
  table: async ({ browser, generation, tableOptions: { worldFile, firstVisit, ...options } }, use) => {
    const dataDir = await mkdtemp(join(tmpdir(), "practice-table-"));
    if (worldFile) await copyFile(worldFile, join(dataDir, "world.json"));
    const built = { systemDir: join(PROJECT_ROOT, "dist/system"), clientDir: join(PROJECT_ROOT, "dist/table") };
    const table = new TestTable(browser, await startTable({ ...built, dataDir, generation, ...options }), generation);
    for (const user of firstVisit || worldFile ? [] : table.server.world.User)
      user["flags"] = { "what-price-glory": { sawOpening: true } };
    if (!firstVisit && !worldFile && !options.systemDir) keepToTheFirstFight(table.server.world);
    await use(table);
    await table.close();
    await rm(dataDir, { recursive: true, force: true });
  },
});
