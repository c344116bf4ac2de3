import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/index.ts";
import { addCondition, CLERIC, createActors, enter, sheetFor, showTab, TROLL } from "./support/sheets.ts";

test.use({ tableOptions: { empty: true } });

/** Opens every fold and lets the sheet grow, since axe does not judge the contrast of what is scrolled out of view. */
async function expectNoViolations(sheet: Locator, what: string): Promise<void> {
  await sheet.evaluate((element) => {
    for (const fold of element.querySelectorAll("details")) fold.open = true;
    Object.assign(element.style, { height: "auto", top: "0" });
  });
  await expectAccessible(sheet.page(), ".wpg-page", what);
}

test("every sheet passes axe in both themes @journey", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await gm.setViewportSize({ width: 1440, height: 1800 });
  await createActors(gm, CLERIC, TROLL);
  const close = (sheet: Locator) => sheet.getByRole("button", { name: "Close window" }).click();

  const character = await sheetFor(gm, "Aldric");
  await enter(character.getByLabel("XP"), "+1");
  for (const name of ["Mortal wound", "Prone", "Arm lost"]) await addCondition(character, name);
  for (const tab of await character.getByRole("tab").allTextContents()) {
    await showTab(character, tab);
    await expectNoViolations(character, tab);
  }
  await close(character);

  const items = ["Hand axe", "Chain mail", "Torch", "Cordial", "Bless", "Listen", "Steady"];
  for (const item of [undefined, ...items]) {
    const sheet = await sheetFor(gm, item ? "Aldric" : "Troll", item);
    await expectNoViolations(sheet, item ?? "Troll");
    await close(sheet);
  }
});
