import type { Locator } from "@playwright/test";
import { openSheet, target } from "./support/actions.ts";
import { actorNamed, cards, doIn, inPage, seen } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { showTab } from "./support/sheets.ts";
import { test } from "./support/table.ts";

test.use({ tableOptions: { delay: 300 } });

/** Presses a button again while the first press is on its way, with a redrawing in between. Gives whether it was busy. */
async function pressTwice(button: Locator): Promise<unknown> {
  await button.evaluate((pressed) => void Object.assign(globalThis, { pressed }));
  return inPage(
    button.page(),
    `(async () => {
      pressed.click();
      const shown = new Promise((then) => setTimeout(() => then(pressed.ariaBusy), 160));
      await ${actorNamed("Fighter")}.sheet.render();
      pressed.click();
      return shown;
    })()`,
  );
}

test("on a slow line a button is deaf until its request is posted, and no entry is lost", async ({ table }) => {
  const player = await table.join("player1");
  const fighter = actorNamed("Fighter");
  await target(player, "Orc 1");
  const sheet = await openSheet(player, "Fighter");
  const sword = sheet.getByRole("button", { name: "Attack with Sword" });
  expect(await pressTwice(sword)).toBe("true");
  // With no GM online the attack never lands, and the button must not wait for that.
  await expect(sword).not.toHaveAttribute("aria-busy");
  await doIn(player, `${fighter}.update({ "system.coins.gp": 110 })`);
  await expect(cards(player)).toHaveCount(1);

  await showTab(sheet, "Gear");
  const gold = sheet.getByLabel("Gold", { exact: true });
  for (const change of ["-20", "-20"]) {
    await gold.fill(change);
    await gold.press("Enter");
  }
  await player.keyboard.type("-5\n");
  await expect(gold).toHaveValue("65");
  await expect(sheet.locator(".wpg-last-change")).toContainText("70 → 65");

  await player.keyboard.type("-5");
  await doIn(player, `${fighter}.update({ "system.coins.gp": 200 })`);
  await gold.press("Enter");
  await expect(sheet.locator(".wpg-last-change")).toContainText("200 → 195");
  await pressTwice(sheet.getByRole("button", { name: "Undo", exact: true }));
  await expect(sheet.locator("[aria-busy]")).toHaveCount(0);
  await seen(player, `${fighter}.system.coins.gp`).toBe(200);
});
