/** Ten times the stat blocks in the import window: how much longer the preview and the making of the actors take. */
import type { Browser, Locator, Page } from "@playwright/test";
import { aside, atMost, type Figure, median } from "./figure.ts";
import { atTable, takeSeat } from "./seats.ts";

const FEW = 50;
const RUNS = 3;

function blocks(count: number): string {
  const block = "AC 6, HD 2, hp 9, MV 120' (40'), #AT 2 claws/1 bite, D 1-3/1-3/1-6, Save F2, ML 8, AL C";
  return Array.from({ length: count }, (_, number) => `Beast B${number}: ${block}`).join("\n");
}

export async function timed(page: Page, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  // Whatever the work has left for the page to draw counts too.
  await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
  return performance.now() - start;
}

/** With the import window open, in a world of its own. */
export function inImporter<Result>(
  browser: Browser,
  work: (page: Page, window: Locator) => Promise<Result>,
): Promise<Result> {
  return atTable(async (table) => {
    const page = await takeSeat(browser, table, "gm");
    try {
      await page.evaluate(
        "canvas.scene.update({ width: 4000, height: 4000 }).then(() => game.system.api.open('import'))",
      );
      const window = page.locator("#wpg-importer");
      await window.waitFor();
      return await work(page, window);
    } finally {
      await page.close();
    }
  });
}

/** With a token placed for each block. */
function importOnce(browser: Browser, count: number): Promise<{ preview: number; making: number }> {
  return inImporter(browser, async (page, window) => {
    const preview = await timed(page, async () => {
      await window.locator("textarea").fill(blocks(count));
      await window.getByText(`Actors: ${count}.`).waitFor();
    });
    const making = await timed(page, async () => {
      await window.locator("[data-command=create]").click();
      await window.waitFor({ state: "detached", timeout: 600_000 });
    });
    return { preview, making };
  });
}

export async function importFigures(browser: Browser): Promise<Figure[]> {
  const medians = async (count: number): Promise<{ preview: number; making: number }> => {
    const runs = [];
    while (runs.length < RUNS) runs.push(await importOnce(browser, count));
    return {
      preview: median(runs.map(({ preview }) => preview)),
      making: median(runs.map(({ making }) => making)),
    };
  };
  const [few, many] = [await medians(FEW), await medians(10 * FEW)];
  return [
    aside(`Import window: the preview of ${10 * FEW} blocks`, many.preview, " ms"),
    atMost(`The same compared with ${FEW}`, many.preview / few.preview, 12, "×"),
    aside(`Import window: making ${10 * FEW} actors and their tokens`, many.making, " ms"),
    atMost(`The same compared with ${FEW}`, many.making / few.making, 12, "×"),
  ];
}
