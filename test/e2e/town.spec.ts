import type { Page } from "@playwright/test";
import { openTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { answer, cardWith, closeSheets, doIn, press, seen } from "./support/fight.ts";
import { expect, loadDice, test } from "./support/index.ts";
import { createActors, dropOn, named, sheetFor, showTab } from "./support/sheets.ts";
import { button, MARKUP, notices } from "./support/windows.ts";

const OWNED = { type: "character", ownership: { default: 3 } };
const gold = (page: Page, name: string) => seen(page, `${named(name)}.system.coins.gp`);
const things = (page: Page, name: string) =>
  seen(page, `Object.fromEntries(${named(name)}?.items.map(({ name, system }) => [name, system.quantity ?? 1]) ?? [])`);
const shipped = (pack: string, name: string) =>
  `game.packs.get("what-price-glory.${pack}").getDocuments().then((all) => all.find(({ name }) => name === "${name}").toDragData())`;

test("a player shops, sells and pays from their own purse, and the GM gives and undoes", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const vial = { name: "Vial", type: "potion", system: { cost: 777, trueName: "Poison" } };
  await createActors(
    gm,
    { ...OWNED, name: "Una", system: { coins: { gp: 50 } }, items: [vial] },
    { ...OWNED, name: "Company", type: "party" },
  );
  const priced = (name: string, level: number) => ({
    name,
    type: "gear",
    system: { cost: 2 },
    ownership: { default: level },
  });
  await doIn(gm, `Item.createDocuments(${JSON.stringify([priced(MARKUP, 2), priced("Secret map", 0)])})`);
  const sheet = await sheetFor(player, "Una");
  await showTab(sheet, "Gear");
  await expect(sheet).not.toContainText("777");
  await button(sheet, "Shop").click();
  const shop = player.locator(".wpg-shop");
  await expect(shop).toContainText(MARKUP);
  await expect(shop).not.toContainText("Secret map");
  await expect(button(shop, "Give for nothing")).toHaveCount(0);
  for (const name of ["sword", "torch", "plate"]) {
    await player.keyboard.type(name);
    await player.keyboard.press("Enter");
  }
  await button(shop, "More: Torch ×6").click();
  await expect(shop.getByRole("status")).toContainText(/In all\s+72 gp\s+Short by\s+22 gp/);
  await expectAccessible(player, ".wpg-shop");
  await button(shop, "Buy").click();
  await expect(notices(player)).toContainText("It comes to 72 gp, and the purse holds 50 gp");
  await button(shop, "Fewer: Plate mail").click();
  await player.keyboard.type("dar");
  await expect(shop.locator(".wpg-ware")).toHaveCount(1);
  await player.keyboard.press("ArrowDown");
  await player.keyboard.press("Space");
  await button(shop, "Buy").dblclick();
  await expect(shop).toHaveCount(0);
  await things(gm, "Una").toEqual({ Vial: 1, Sword: 1, Torch: 12, Dart: 1 });
  await seen(gm, `${named("Una")}.system.coins`).toMatchObject({ gp: 37, sp: 5 });

  await dropOn(sheet, await player.evaluate(shipped("armour", "Shield")));
  await gold(gm, "Una").toBe(27);
  await button(sheet, "Sell Sword").click();
  await expect(player.locator("dialog")).toContainText("offers 5 gp");
  await answer(player, "Sell");
  await gold(gm, "Una").toBe(32);
  await button(sheet, "Sell Vial").click();
  await expect(notices(player)).toContainText("only the GM can name a price");
  await press(await cardWith(gm, "Selling"), "Undo");
  await gold(player, "Una").toBe(27);

  await button(sheet, "Hand over coins").click();
  await player.locator("dialog").getByRole("combobox").selectOption({ label: "Company" });
  await player.locator("dialog").getByLabel("Gold").fill("7");
  await answer(player, "Give");
  await gold(gm, "Company").toBe(7);
  await button(sheet, "Give Shield").click();
  await player.locator("dialog").getByRole("combobox").selectOption({ label: "Company" });
  await answer(player, "Give");
  await things(player, "Company").toEqual({ Shield: 1 });
  await dropOn(sheet, await player.evaluate(`${named("Company", "Shield")}.toDragData()`));
  await things(gm, "Company").toEqual({});

  // Requests that no window of a player's would make.
  const secrets = [
    await gm.evaluate(shipped("magic", "Ring of invisibility")),
    await gm.evaluate(`game.items.getName("Secret map").toDragData()`),
  ];
  const by = await player.evaluate(`${named("Una")}.uuid`);
  for (const { uuid: source } of secrets) {
    const intent = { do: "buy", by, wares: [{ source, count: 1 }] };
    const flags = {
      "what-price-glory": { request: JSON.stringify({ kind: "act", intent, throws: [], attended: true }) },
    };
    await doIn(player, `ChatMessage.create(${JSON.stringify({ content: "", flags })})`);
  }
  await expect(gm.locator("#chat").getByText("That is not for sale")).toHaveCount(2);

  const gms = await sheetFor(gm, "Una");
  await dropOn(gms, await gm.evaluate(shipped("armour", "Plate mail")));
  await answer(gm, "Give for nothing");
  await showTab(gms, "Gear");
  await button(gms, "Sell Vial").click();
  await gm.locator("dialog").getByLabel("Price, in gp").fill("30");
  await answer(gm, "Sell");
  await gold(player, "Una").toBe(50);
  await things(player, "Una").toEqual({ Sword: 1, Torch: 12, Dart: 1, Shield: 1, "Plate mail": 1 });
  await press(await cardWith(gm, "In all"), "Undo");
  await things(player, "Una").toEqual({ Shield: 1, "Plate mail": 1 });
  await seen(player, `${named("Una")}.system.coins`).toMatchObject({ gp: 63, sp: 0 });
});

test("a player rolls up a blank character by keyboard, and the GM makes a retainer in one click", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, { ...OWNED, name: "Ysolde" });
  await expect(button(await openTab(player, "actors"), "New character")).toHaveCount(0);
  const sheet = await sheetFor(player, "Ysolde");
  const maker = player.locator(".wpg-maker");
  await button(sheet, "Roll up a character").click();
  await maker.getByLabel("Strength").fill("19");
  await expect(maker).toContainText("Strength: ");
  await maker.getByRole("button", { name: "Close" }).click();
  await things(gm, "Ysolde").toEqual({});

  await button(sheet, "Roll up a character").click();
  const threeOf = (...faces: number[]) => faces.flatMap((face) => [face, face, face].map((each) => [6, each]));
  await loadDice(player, [...threeOf(5, 5, 5, 5, 5, 5), [6, 4], ...threeOf(4)]);
  await expect(button(maker, "Roll abilities")).toBeFocused();
  await player.keyboard.press("Enter");
  await maker.getByLabel("Constitution").fill("8");
  await expect(maker.getByRole("button", { name: /^Dwarf.*Needs CON 9/ })).toBeDisabled();
  await maker.getByRole("button", { name: /^Elf.*\+5% XP/ }).press("Enter");
  await button(maker, "Charm person").press("Enter");
  await button(maker, "Roll hit points and gold").press("Enter");
  await expect(button(maker, "Buy this kit")).toBeFocused();
  await expectAccessible(player, ".wpg-maker");
  await expect(gm.locator("#chat")).toContainText(/Hit points 3 4\s+Gold 120 4 4 4/);
  await button(maker, "Buy this kit").dblclick();
  await expect(maker).toHaveCount(0);
  await things(gm, "Ysolde").toMatchObject({ Elf: 1, "Charm person": 1, "Spell book": 1, Sword: 1, "Plate mail": 1 });
  await seen(gm, `${named("Ysolde")}.system`).toMatchObject({ hp: { value: 3, max: 3 }, startingGold: 120 });
  await expect(sheet.getByRole("button", { name: "Attack with Sword" })).not.toContainText("Stowed");
  await expect(button(sheet, "Roll up a character")).toHaveCount(0);
  await press(await cardWith(gm, "Starting gold"), "Undo");
  await things(player, "Ysolde").toEqual({ Elf: 1, "Charm person": 1 });
  await gold(player, "Ysolde").toBe(0);

  const before = await gm.evaluate<number>("game.actors.size");
  await button(await openTab(gm, "actors"), "New character").click();
  await button(gm.locator(".wpg-maker"), "Random retainer").dblclick();
  await expect(gm.locator(".wpg-maker")).toHaveCount(0);
  await seen(gm, "game.actors.size").toBe(before + 1);
  await seen(gm, "game.actors.contents.at(-1).items.map(({ type }) => type)").toEqual(
    expect.arrayContaining(["class", "weapon", "gear"]),
  );
  await closeSheets(gm);
  await expect(await openTab(player, "chat")).not.toContainText(
    await gm.evaluate<string>("game.actors.contents.at(-1).name"),
  );
});
