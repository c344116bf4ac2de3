import type { Locator, Page } from "@playwright/test";
import { openTab } from "./actions.ts";

export const MARKUP = "<img src=x onerror=alert(1)> [[1d6]]";
export const ORCS = "Orcs (6): AC 6, HD 1, hp 4 each, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8";

export async function openMenu(page: Page, key: string, id = key): Promise<Locator> {
  await (await openTab(page, "settings")).locator(`[data-key="what-price-glory.${key}"]`).press("Enter");
  return page.locator(`#wpg-${id}`);
}
export const openTables = (page: Page) => openMenu(page, "criticalTables", "critical-tables");
export const setting = (page: Page, key: string) => page.evaluate(`game.settings.get("what-price-glory", "${key}")`);
export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
export const draft = (editor: Locator, row: number) => editor.getByRole("group", { name: `Row ${row}`, exact: true });
export const notices = (page: Page) => page.locator("#notifications");
export const hpOf = (page: Page, name: string) =>
  page.evaluate<number>(`canvas.scene.tokens.getName(${JSON.stringify(name)}).actor.system.hp.value`);

export async function paste(page: Page, text: string): Promise<Locator> {
  await button(await openTab(page, "actors"), "Paste a stat block").press("Enter");
  await page.getByLabel("Stat blocks").fill(text);
  return page.locator("#wpg-importer");
}
