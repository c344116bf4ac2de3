import { openSheet, openTab } from "../e2e/support/actions.ts";
import { loadDice } from "../e2e/support/dice.ts";
import { cardWith, closeSheets, d, edit, give, pair, place, press, strike, toughen } from "../e2e/support/fight.ts";
import { expect } from "../e2e/support/index.ts";
import { showTab } from "../e2e/support/sheets.ts";
import { test } from "../e2e/support/table.ts";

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
