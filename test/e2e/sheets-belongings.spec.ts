import type { Page } from "@playwright/test";
import { openSheet, openTab, target } from "./support/actions.ts";
import { actorNamed, answer, cardWith, closeSheets, doIn, give, itemField, press, seen } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { dropOn, enter, showTab } from "./support/sheets.ts";
import { test } from "./support/table.ts";

const itemOf = (name: string, item: string) => `${actorNamed(name)}.items.getName(${JSON.stringify(item)})`;
const rows = (page: Page, name: string, item: string) =>
  seen(page, `${actorNamed(name)}.items.filter(({ name }) => name === "${item}").map(({ system }) => system.quantity)`);

test("things are given, stacked, looted and given back", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Fighter", "Thief"]) await doIn(gm, `${itemOf(name, "Torch")}.delete()`);
  await give(gm, "Fighter", "Torch");
  await doIn(
    gm,
    `${actorNamed("Thief")}.update({ ownership: Object.fromEntries(game.users.map(({ id }) => [id, 2])) })`,
  );
  await target(player, "Orc 1");
  const mine = await openSheet(player, "Fighter");
  await showTab(mine, "Gear");
  await mine.getByRole("button", { name: "Give Torch" }).click();
  await expect(player.locator("dialog option:checked")).toHaveText("Cleric");
  await player.locator("dialog").getByRole("combobox").selectOption({ label: "Thief" });
  await player.locator("dialog").getByLabel("How many, of 6").fill("2");
  await answer(player, "Give");
  await rows(gm, "Fighter", "Torch").toEqual([4]);

  const torch = await player.evaluate(`${itemOf("Fighter", "Torch")}.toDragData()`);
  const friend = await openSheet(player, "Thief");
  await dropOn(friend, torch);
  await dropOn(friend, torch);
  await rows(gm, "Fighter", "Torch").toEqual([]);
  await rows(gm, "Thief", "Torch").toEqual([6]);
  await press(await cardWith(gm, "gives Torch ×4 to Thief"), "Undo");
  await rows(gm, "Thief", "Torch").toEqual([2]);
  await rows(gm, "Fighter", "Torch").toEqual([4]);

  const listed = { asListed: true, bonus: 5, damage: "1d6+2", state: "held" };
  await doIn(gm, `${itemOf("Orc 2", "Scimitar")}.update({ system: ${JSON.stringify(listed)} })`);
  const sheet = await openSheet(gm, "Fighter");
  await dropOn(sheet, await gm.evaluate(`${itemOf("Orc 2", "Scimitar")}.toDragData()`));
  await expect(sheet.getByRole("button", { name: "Attack with Scimitar" })).toContainText(
    /Stowed\s+\+2\s+to hit\s+1d6\+2/,
  );
  await rows(gm, "Orc 2", "Scimitar").toEqual([]);
  await closeSheets(gm);
  await dropOn(await openSheet(gm, "Thief"), await gm.evaluate(`${itemOf("Fighter", "Scimitar")}.toDragData()`));
  await closeSheets(gm);
  await press(await cardWith(gm, "gives Scimitar to Thief"), "Undo");
  await press(await cardWith(gm, "gives Scimitar to Fighter"), "Undo");
  await seen(gm, `${itemOf("Orc 2", "Scimitar")}?.system`).toMatchObject(listed);

  const shipped = `game.packs.get("what-price-glory.gear").getDocuments()`;
  const more = await gm.evaluate(`${shipped}.then((all) => all.find(({ name }) => name === "Torch").toDragData())`);
  await dropOn(await openSheet(gm, "Fighter"), more);
  await answer(gm, "Give for nothing");
  await rows(gm, "Fighter", "Torch").toEqual([10]);

  await doIn(
    gm,
    `${actorNamed("Thief")}.update({ ownership: Object.fromEntries(game.users.map(({ id }) => [id, 3])) })`,
  );
  await gm.close();
  await seen(player, "game.users.activeGM").toBe(null);
  await closeSheets(player);
  await dropOn(await openSheet(player, "Thief"), torch);
  await rows(player, "Thief", "Torch").toEqual([12]);
  await rows(player, "Fighter", "Torch").toEqual([]);
});

test("two hands hold two things, however they got there @journey", async ({ table }) => {
  const gm = await table.join("gm");
  const state = (item: string) => itemField(gm, "Cleric", item, "state");
  const sheet = await openSheet(gm, "Cleric");
  await showTab(sheet, "Gear");
  await sheet.getByLabel("Grip: Mace").selectOption("twoHanded");
  await state("Shield").toBe("stowed");
  await expect(gm.locator(".notification").last()).toContainText("Cleric puts away Shield");
  await expect(sheet.locator(".wpg-shield")).toContainText("[14]");
  await give(gm, "Cleric", "Leather armour");
  await state("Chain mail").toBe("stowed");

  // As a world saved before the rule might have it.
  await doIn(gm, `${itemOf("Cleric", "Shield")}.update({ "system.state": "worn" }, { whatPriceGlory: true })`);
  await expect(sheet.getByRole("button", { name: "Open Shield" })).toContainText("Stowed");
  await sheet.getByRole("button", { name: "Drop: Mace" }).click();
  await state("Shield").toBe("stowed");

  await give(gm, "Cleric", "Flaming sword +1");
  await give(gm, "Cleric", "Burning oil", { state: "stowed" });
  await expect(sheet.getByLabel("Grip: Burning oil")).toHaveCount(0);
  await enter(sheet.getByLabel("Quantity: Burning oil"), "+2");
  await itemField(gm, "Cleric", "Burning oil", "quantity").toBe(3);
  await doIn(gm, `${itemOf("Cleric", "Flaming sword +1")}.update({ system: { plus: 0, plusLost: 1 } })`);
  await sheet.getByRole("button", { name: "Restore a plus: Flaming sword", exact: true }).click();
  await itemField(gm, "Cleric", "Flaming sword +1", "plusLost").toBe(0);

  await showTab(sheet, "Combat");
  await closeSheets(gm);
  await expect(await openTab(gm, "combat")).toContainText("Mace dropped");
});

test("Throw on the hotbar throws", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Magic-user");
  await sheet.getByRole("button", { name: "Throw: Dagger" }).dragTo(gm.locator('#hotbar [data-slot="5"]'));
  await seen(gm, `game.macros.getName("Throw: Dagger")?.name`).toBeTruthy();
  await doIn(gm, `game.macros.getName("Throw: Dagger").execute()`);
  await seen(
    gm,
    `JSON.parse(game.messages.contents.at(-1)?.flags["what-price-glory"]?.request ?? "{}").intent`,
  ).toMatchObject({ thrown: true });
});

test.describe(() => {
  test.use({ tableOptions: { worldFile: "test/fixtures/world-format-1.json" } });

  test("a saved character keeps its speed, and a monster in a compendium says why it cannot act", async ({ table }) => {
    const gm = await table.join("gm");
    await seen(gm, `${actorNamed("Fighter")}.system.speed`).toBe(30);
    await doIn(gm, `game.packs.get("world.bestiary").configure({ locked: false })`);
    await doIn(
      gm,
      `game.packs.get("world.bestiary").getDocuments().then(([{ sheet }]) => sheet.render({ force: true }))`,
    );
    await gm.locator(".wpg-monster [data-wpg-attack]").first().click();
    await expect(gm.locator(".notification").last()).toContainText("is in a compendium");
  });
});
