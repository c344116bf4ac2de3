import { openSheet, openTab, token } from "../e2e/support/actions.ts";
import { loadDice } from "../e2e/support/dice.ts";
import {
  cardWith,
  closeSheets,
  d,
  doIn,
  edit,
  give,
  pair,
  place,
  press,
  seen,
  strike,
  tokenNamed,
  toughen,
} from "../e2e/support/fight.ts";
import { expect } from "../e2e/support/index.ts";
import { showTab } from "../e2e/support/sheets.ts";
import { test } from "../e2e/support/table.ts";
import { openMenu } from "../e2e/support/windows.ts";

const file = (name: string) => ({ path: `docs/images/${name}.png` });

test.use({ viewport: { width: 1680, height: 940 } });

test("a new character, and the shop", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  const [maker, shop] = [gm.locator(".wpg-maker"), gm.locator(".wpg-shop")];
  await press(await openTab(gm, "actors"), "New character");
  await maker.getByLabel("Name", { exact: true }).fill("Ysolde");
  await loadDice(gm, d(6, 5, 4, 4, 6, 5, 5, 2, 3, 3, 5, 5, 4, 3, 2, 3, 4, 4, 3, 5, 4, 5, 3));
  await press(maker, "Roll abilities");
  await maker.getByRole("button", { name: /^Elf/ }).click();
  await press(maker, "Sleep");
  await press(maker, "Roll hit points and gold");
  await expect(maker).toContainText("Buy this kit");
  await maker.screenshot(file("maker"));
  await press(maker, "Go to the shop");
  await expect(shop).toContainText("120 gp");
  for (const ware of ["sword", "chain", "short bow", "arrow", "torch"]) {
    await shop.getByRole("searchbox").pressSequentially(ware);
    await gm.keyboard.press("Enter");
  }
  await shop.screenshot(file("shop"));
});

test("a scarred fighter, and the party", async ({ table }) => {
  const gm = await table.join("gm");
  await toughen(gm, "Fighter");
  await place(gm, "Orc 2", 6, 5);
  await strike(gm, "Orc 2", "Scimitar", "Fighter", [...pair(20, 6), ...d(6, 1, 1, 3, 3), ...d(2, 2)]);
  await cardWith(gm, "elbow");
  await give(gm, "Fighter", "Hook");
  await edit(gm, "Fighter", { hp: { value: 9, max: 20 } });
  const sheet = await openSheet(gm, "Fighter");
  await showTab(sheet, "Story");
  await expect(sheet).toContainText("at the elbow");
  await sheet.screenshot(file("story"));
  await closeSheets(gm);
  await press(await openTab(gm, "actors"), "Party");
  await expect(gm.locator(".wpg-party")).toContainText("Thief");
  await gm.locator(".wpg-party").screenshot(file("party"));
});

test("the Dungeon turn window", async ({ table }) => {
  const gm = await table.join("gm");
  const window = gm.locator("#wpg-turn");
  await gm.evaluate(`(async () => {
    const { api } = game.system;
    const [fighter, wizard] = ["Fighter", "Magic-user"].map((name) => canvas.scene.tokens.getName(name));
    await game.combat.delete();
    await api.wandering({ table: game.packs.get("what-price-glory.tables").index.getName("Wandering monsters, level 1").uuid });
    await api.useAbility({ by: wizard, item: "Lantern" });
    await api.callSave({ target: fighter, condition: "hasted", lasts: "6 turns" });
    await api.open("turn");
  })()`);
  await loadDice(gm, [...d(6, 4, 1), [20, 11], ...d(4, 2, 3), ...d(6, 3, 3, 5, 3, 3)]);
  await gm.evaluate("game.system.api.passTime({ turns: 4 }).then(() => null)");
  await expect(window).toContainText("Goblin");
  await window.screenshot(file("turn"));
});

test("a torch in the cellars", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await press(await openMenu(gm, "welcome"), "Explore the cellars");
  await expect(token(player, "Fighter")).toBeVisible();
  await seen(player, "canvas.scene.name").toBe("The tollhouse cellars");
  for (const [name, x, y] of [
    ["Fighter", 10, 11],
    ["Cleric", 10, 12],
    ["Magic-user", 8, 13],
    ["Thief", 11, 13],
  ] as const)
    await place(gm, name, x, y);
  await doIn(gm, `canvas.scene.walls.find(({ door }) => door).update({ ds: 1 })`);
  await doIn(gm, `game.system.api.useAbility({ by: ${tokenNamed("Fighter")}, item: "Torch" })`);
  await doIn(gm, `game.system.api.useAbility({ by: ${tokenNamed("Magic-user")}, item: "Lantern" })`);
  await loadDice(gm, d(6, 6));
  await doIn(gm, "game.system.api.passTime({ turns: 2 })");
  await doIn(
    player,
    `game.system.api.open("turn").then(() => foundry.applications.instances.get("wpg-turn").setPosition({ left: 900, top: 90 }))`,
  );
  await expect(player.locator("#wpg-turn")).toContainText("4 turns");
  await token(player, "Fighter").hover();
  for (let notch = 0; notch < 5; notch++) await player.mouse.wheel(0, -100);
  await player.mouse.move(1, 1);
  await player.screenshot(file("cellars"));
});
