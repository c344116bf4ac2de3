import { messages, openSheet } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import { cardWith, doIn, seen, setRules } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { createActors, enter, named, sheetFor, showTab, stored } from "./support/sheets.ts";
import { test } from "./support/table.ts";

test.use({ tableOptions: { empty: true, delay: 20 } });

test("a new character's totals are set up, changed by signs and undone, and so is a level @journey", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const items = [{ name: "Rope", type: "gear" }];
  await createActors(gm, { name: "Wren", type: "character", system: { xp: 4032, coins: { gp: 110 } }, items });
  const [sheet, wren] = [await sheetFor(gm, "Wren"), named("Wren")];
  const field = (name: string) => sheet.getByLabel(name, { exact: true });
  const undo = sheet.getByRole("button", { name: "Undo", exact: true });

  for (const [value, max] of [
    [1, 1],
    [8, 8],
    [9, 12],
  ]) {
    await enter(field("Hit points"), String(value));
    await stored(gm, wren, "system.hp.value").toBe(value);
    await gm.keyboard.type(`${max}\n`);
    await stored(gm, wren, "system.hp").toEqual({ value, max });
  }
  await enter(field("Hit points"), "15");
  await expect(gm.locator(".notification")).toContainText("15 is more than the maximum of 12");
  await enter(field("Maximum hit points"), "5");
  await stored(gm, wren, "system.hp").toEqual({ value: 5, max: 5 });
  await enter(field("Hit points"), "12/12");
  await enter(field("Hit points"), "-2/-2");
  await doIn(gm, `${wren}.update({ "system.hp.value": 1e308 })`);
  await expect(gm.locator(".notification").last()).toContainText("within 1,000,000 of 0");
  await stored(gm, wren, "system.hp").toEqual({ value: 10, max: 10 });
  await expect(messages(gm)).toHaveCount(0);

  await showTab(sheet, "Gear");
  await enter(field("Gold"), "-20");
  await enter(field("Quantity: Rope"), "+2");
  await enter(field("XP"), "+900");
  await expect(sheet.locator(".wpg-last-change")).toContainText("XP: 4032 → 4932");
  await enter(field("Gold"), "-100");
  await expect(gm.locator(".notification").last()).toContainText("Gold: “-100” makes −10, and the least is 0.");
  await expect(field("Gold")).toHaveValue("90");
  await doIn(gm, `${wren}.update({ "system.coins.gp": 95 })`);
  for (const [name, value] of [
    ["XP", "4032"],
    ["Quantity: Rope", "1"],
    ["Gold", "115"],
  ] as const) {
    await undo.press("Enter");
    await expect(field(name)).toHaveValue(value);
  }

  await showTab(sheet, "Options");
  await enter(field("Next level XP"), "4000");
  await loadDice(gm, [[8, 5]]);
  await sheet.getByRole("button", { name: "Level up" }).click();
  await stored(gm, wren, "system").toMatchObject({ level: 2, hp: { value: 15, max: 15 }, typed: { nextLevel: 8000 } });
  await (await cardWith(gm, "Wren reaches level 2")).getByRole("button", { name: "Undo" }).click();
  await stored(gm, wren, "system").toMatchObject({ level: 1, hp: { value: 10, max: 10 }, typed: { nextLevel: 4000 } });

  await enter(field("Hit points"), "6");
  await expect(sheet.locator(".wpg-last-change")).toContainText("10/10 → 6/10, as a correction");
  await sheet.getByRole("button", { name: "Count as damage" }).click();
  await cardWith(gm, "Wren takes 4");
  await stored(gm, wren, "system.hp").toEqual({ value: 6, max: 10 });

  await stored(gm, wren, "system.speed").toBe(40);
  await setRules(gm, { base: "d20" });
  await stored(gm, wren, "system.speed").toBe(30);
  await doIn(gm, `${wren}.update({ "system.speed": ${wren}.system.speed + 10 })`);
  await stored(gm, wren, "system.speed").toBe(40);

  await enter((await sheetFor(gm, "Wren", "Rope")).getByLabel("Weight"), "0,5");
  await stored(gm, named("Wren", "Rope"), "system.weight").toBe(0.5);
});

test("a new monster's hit points, token and attack follow what is typed", async ({ table }) => {
  const gm = await table.join("gm");
  const items = [
    { name: "Club", type: "weapon", system: { asListed: true, plus: 1 } },
    { name: "Plate", type: "armor" },
    { name: "מגן", type: "armor", system: { kind: "shield" } },
  ];
  await createActors(gm, { name: "Giant", type: "monster", items });
  const [sheet, giant] = [await sheetFor(gm, "Giant"), named("Giant")];
  const rolls = sheet.getByLabel("Each token rolls");

  await enter(sheet.getByLabel("Hit Dice"), "8");
  await stored(gm, giant, "system.hp").toEqual({ value: 36, max: 36 });
  await expect(rolls).toBeChecked();
  await enter(sheet.getByLabel("Hit points", { exact: true }), "40");
  await expect(rolls).not.toBeChecked();
  await enter(sheet.getByLabel("Hit Dice"), "9");
  await enter(sheet.getByLabel("THAC0"), "15");
  await expect(sheet.getByLabel("Attack bonus")).toHaveValue("4");
  await sheet.getByLabel("Size").selectOption("large");
  await stored(gm, giant, "prototypeToken").toMatchObject({ width: 2, height: 2 });
  await stored(gm, giant, "system.hp").toEqual({ value: 40, max: 40 });
  await expect(sheet.getByRole("button", { name: "Attack with Club" })).toContainText("no plus or ability is added");
  await expect(sheet.getByRole("button", { name: "Open Plate" })).toContainText("adds nothing");
  await expect(sheet.getByText("מגן", { exact: true })).toHaveCSS("unicode-bidi", "isolate");
});

test.describe(() => {
  test.use({ tableOptions: {} });

  test("a placed monster's size is its own token's, and no other's", async ({ table }) => {
    const gm = await table.join("gm");
    await (await openSheet(gm, "Orc 1")).getByLabel("Size").selectOption("large");
    await seen(gm, `["Orc 1", "Orc 2"].map((name) => canvas.scene.tokens.getName(name).width)`).toEqual([2, 1]);
  });
});
