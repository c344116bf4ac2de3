import AxeBuilder from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { expect, test } from "./support/index.ts";
import { button, draft, openMenu, openTables, ORCS, paste } from "./support/windows.ts";

for (const theme of ["light", "dark"] as const) {
  test(`every window passes axe in the ${theme} theme`, async ({ table }) => {
    const gm = await table.join("gm", { theme });
    const check = async (window: Locator) => {
      const { violations } = await new AxeBuilder({ page: gm })
        .include(`#${await window.getAttribute("id")}`)
        .analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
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
}
