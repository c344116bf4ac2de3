import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/index.ts";
import { button, draft, openMenu, openTables, ORCS, paste } from "./support/windows.ts";

test("every window passes axe in both themes @journey", async ({ table }) => {
  const gm = await table.join("gm");
  const check = async (window: Locator) => expectAccessible(gm, `#${await window.getAttribute("id")}`);
  await check(await openMenu(gm, "welcome"));
  const rules = await openMenu(gm, "rules");
  await rules.getByLabel("Criticals").selectOption("standard");
  await expect(rules).toContainText("Custom rules");
  await check(rules);
  await button(rules, "Dying ladder").click();
  await expect(rules.getByLabel("Poor")).toBeVisible();
  await check(rules);
  const tables = await openTables(gm);
  await check(tables);
  await button(tables, "Copy and edit").click();
  const editor = gm.locator("#wpg-table-editor");
  await draft(editor, 2).getByLabel("From").fill("3");
  await expect(editor.getByRole("status")).toBeVisible();
  await check(editor);
  const importer = await paste(gm, ORCS);
  await expect(importer.getByRole("group")).toBeVisible();
  await check(importer);
});
