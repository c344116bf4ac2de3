import type { JSHandle, Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { doIn } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { addCondition, CLERIC, createActors, enter, named, sheetFor, showTab, TROLL } from "./support/sheets.ts";
import { test } from "./support/table.ts";

test.use({ tableOptions: { empty: true } });

const ITEMS = ["Hand axe", "Chain mail", "Torch", "Cordial", "Bless", "Listen", "Steady"];

/** Axe does not judge the contrast of what is folded, covered or scrolled away, so every sheet is laid out whole. */
async function spreadOut(page: Page): Promise<void> {
  const { css, width } = await page.locator(".wpg-sheet").evaluateAll((sheets) => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const layout = {
      css: ".wpg-sheet { top: 0 !important; height: auto !important; max-height: none !important }",
      width: 0,
    };
    for (const { id, clientWidth } of sheets) {
      layout.css += `[id="${id}"] { left: ${layout.width}px !important }`;
      layout.width += clientWidth + 20;
    }
    return layout;
  });
  await page.addStyleTag({ content: css });
  const heights = await page.locator(".wpg-sheet").evaluateAll((sheets) => sheets.map((sheet) => sheet.clientHeight));
  await page.setViewportSize({ width, height: Math.max(...heights) + 20 });
}

test("every sheet passes axe in both themes", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, CLERIC, TROLL);
  const character = await sheetFor(gm, "Aldric");
  await enter(character.getByLabel("XP"), "+1");
  for (const name of ["Mortal wound", "Prone", "Arm lost"]) await addCondition(character, name);

  // A sheet draws one tab at a time, so copies of the others are put under the last.
  const panel = character.getByRole("tabpanel");
  const copies: JSHandle<Node>[] = [];
  for (const tab of (await character.getByRole("tab").allTextContents()).slice(1)) {
    copies.push(await panel.evaluateHandle((shown) => shown.cloneNode(true)));
    await showTab(character, tab);
  }
  const others = [named("Troll"), ...ITEMS.map((item) => named("Aldric", item))];
  await doIn(gm, `Promise.all([${others.join()}].map(({ sheet }) => sheet.render({ force: true })))`);
  await panel.evaluate((shown, rest) => shown.after(...rest), copies);
  await gm.mouse.move(0, 0);
  await spreadOut(gm);

  await expectAccessible(gm, ".wpg-page");
  await expect(gm.locator(".wpg-page")).toHaveCount(others.length + 1);
  await expect(panel).toHaveCount(7);
});
