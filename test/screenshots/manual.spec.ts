import type { Page } from "@playwright/test";
import { drag, heldUp, openSheet, openTab, target } from "../e2e/support/actions.ts";
import { loadDice } from "../e2e/support/dice.ts";
import {
  begin,
  cardWith,
  d,
  doIn,
  give,
  pair,
  place,
  pressOnSheet,
  strike,
  summon,
  tokenNamed,
  toughen,
  weaponButton,
} from "../e2e/support/fight.ts";
import { expect } from "../e2e/support/index.ts";
import { test } from "../e2e/support/table.ts";
import { openMenu, openTables, paste } from "../e2e/support/windows.ts";

/** The manual's pictures, played on the practice table: `npm run screenshots`. */
const file = (name: string) => ({ path: `docs/images/${name}.png` });

const moveWindows = (page: Page, left: number, top: number) =>
  page
    .locator(".application.wpg")
    .evaluate((window: HTMLElement, at) => Object.assign(window.style, at), { left: `${left}px`, top: `${top}px` });

test.use({ viewport: { width: 1680, height: 940 } });

test("a critical, as the GM and the player see it", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { theme: "light" });
  await begin(gm);
  await place(gm, "Fighter", 12, 7);
  await place(gm, "Ogre", 13, 6);
  await place(gm, "Cleric", 12, 9);
  await place(gm, "Orc 2", 13, 9);
  await place(gm, "Orc 1", 15, 2);
  await place(gm, "Orc 4", 15, 9);
  await place(gm, "Thief", 11, 10);
  await strike(gm, "Orc 2", "Scimitar", "Cleric", pair(7));
  await toughen(gm, "Ogre", 33);
  await loadDice(gm, [...d(6, 5, 5, 6), ...d(2, 2), ...d(20, 19)]);
  await strike(player, "Fighter", "Sword", "Ogre", [...pair(20, 6), ...d(8, 2)]);
  await cardWith(gm, "Mortal wound");

  await target(gm, "Ogre");
  const sheet = await openSheet(gm, "Fighter");
  await moveWindows(gm, 8, 50);
  await sheet.locator(await weaponButton(gm, "Fighter", "Sword")).hover();
  await expect(gm.getByRole("tooltip")).toBeVisible();
  await gm.screenshot(file("table"));

  await openSheet(player, "Fighter");
  await moveWindows(player, 8, 50);
  await expect((await openTab(player, "combat")).locator(".wpg-death-clock")).toBeVisible();
  await player.screenshot(file("player"));
});

test("leaving melee, and turning the undead", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await begin(gm);
  for (const [column, row] of [
    [10, 8],
    [11, 9],
    [13, 7],
    [5, 10],
  ] as const)
    await summon(gm, "Skeleton", column, row);
  await strike(gm, "Orc 2", "Scimitar", "Cleric", pair(7));
  await cardWith(cleric, "Miss");
  await drag(cleric, "Cleric", -2, 0);
  await cleric.locator("dialog").screenshot(file("disengage"));
  await cleric.keyboard.press("Escape");
  await pressOnSheet(cleric, "Cleric", "Turn undead");
  await expect(cleric.locator("dialog")).toContainText("Skeleton");
  await cleric.screenshot(file("turning"));
});

test("aiming a fireball", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, "Magic-user", "Fireball");
  await target(gm, "Orc 1");
  await pressOnSheet(gm, "Magic-user", "Cast: Fireball");
  await expect(gm.locator("dialog")).toContainText("Friends inside");
  await gm.screenshot(file("aiming"));
});

test("a question with the sidebar shut", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { sidebar: "shut" })];
  const [by, target] = ["Orc 1", "Fighter"].map(tokenNamed);
  await doIn(gm, `game.system.api.maneuver({ by: ${by}, target: ${target}, maneuver: "overrun" })`);
  await expect(heldUp(player)).toBeVisible();
  await player.locator("#wpg-waiting").screenshot(file("waiting"));
});

test("the GM's windows", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  const close = () =>
    doIn(
      gm,
      `Promise.all([...foundry.applications.instances.values()].filter((app) => app.element?.matches(".wpg")).map((app) => app.close()))`,
    );
  await (await openMenu(gm, "rules")).screenshot(file("rules"));
  await close();
  await (await openTables(gm)).screenshot(file("critical-tables"));
  await close();
  const importer = await paste(
    gm,
    `Marsh Ghouls (3): AC 6, HD 2*, hp 11, 9, 7, MV 90' (30'), #AT 2 claws/1 bite, D 1-3/1-3/1-6, Save F2, ML 9`,
  );
  await expect(importer.getByLabel("Name")).toHaveValue("Marsh Ghouls");
  await importer.screenshot(file("importer"));
  await close();
  await summon(gm, "Troll", 2, 2);
  await (await openSheet(gm, "Troll")).screenshot(file("monster"));
  await close();
  await doIn(gm, `game.scenes.active.tokens.getName("Troll").delete()`);
  const forecast = await openMenu(gm, "forecast");
  await forecast.locator("[data-command=run]").click();
  await expect(forecast.locator("progress")).toHaveAttribute("value", "10000", { timeout: 60_000 });
  await forecast.screenshot(file("forecast"));
  await forecast.getByRole("button", { name: "Show me a fight" }).click();
  await forecast.locator(".wpg-card").first().waitFor();
  await forecast.screenshot(file("forecast-fight"));
  await forecast.getByRole("button", { name: "Find a fair fight" }).click();
  await forecast.getByLabel("The monster").selectOption({ label: "Orc" });
  await expect(forecast.getByRole("status")).toContainText("finished", { timeout: 60_000 });
  await forecast.screenshot(file("forecast-fair"));
});
