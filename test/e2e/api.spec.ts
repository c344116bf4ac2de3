import { readFileSync } from "node:fs";
import { replay } from "../../src/scenario/replay.ts";
import { openSheet, select, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  closeSheets,
  conditions,
  d,
  doIn,
  engaging,
  hp,
  inPage,
  pair,
  place,
  press,
  seen,
  strike,
  tokenNamed,
  toughen,
  weaponButton,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const runMacro = (command: string) =>
  `Macro.create({ name: "Example", type: "script", command: ${JSON.stringify(command)} }).then((macro) => macro.execute())`;

test("every example in the API's manual runs as a macro, and its hooks work", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await doIn(
    player,
    `(globalThis.heard = []) && Hooks.on("whatPriceGlory.action", ({ intent, result }) => heard.push([intent.do, result]))`,
  );
  await begin(gm);
  await loadDice(gm, [...pair(9), ...d(8, 1)]);
  const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n([^]*?)```/g)].map(
    ([, code]) => code ?? "",
  );
  const results = [];
  for (const example of examples) results.push(await inPage(gm, runMacro(example)));
  expect(results).toEqual([
    ...["hit", 2, 2, "applied", true, expect.any(Number), true, 50, "Goblins", "cancelled"],
    ["spells", "500 gp", "600 s"],
    "Elf",
  ]);
  await seen(player, "heard").toEqual([
    ["initiative", "done"],
    ["attack", "hit"],
    ["damage", "done"],
    ["use", "done"],
    ["callSave", "done"],
    ["save", "done"],
    ["save", "done"],
    ["hoard", "done"],
    ["passTime", "done"],
  ]);

  await place(gm, "Orc 3", 4, 5);
  await strike(gm, "Orc 3", "Scimitar", "Magic-user", pair(2));
  await cardWith(gm, "Orc 3 → Magic-user");
  await engaging(gm, "Orc 3").toEqual([]);

  await expect(doIn(player, `game.system.api.attack({ weapon: "Axe" })`)).rejects.toThrow(
    "Fighter has no item called Axe.",
  );
  await expect(doIn(player, `game.system.api.attack({ modifer: 2 })`)).rejects.toThrow(
    "modifer: there is no such field",
  );
  await expect(doIn(player, `game.system.api.save({ save: "luck" })`)).rejects.toThrow('save is "luck"');
  const saveOf = (name: string) =>
    inPage(player, `game.system.api.save({ by: ${tokenNamed(name)}, save: "death" }).then(({ state }) => state)`);
  expect([await saveOf("Fighter"), await saveOf("Ogre")]).toEqual(["applied", "refused"]);
  expect(await inPage(player, `game.system.api.attack({ by: ${tokenNamed("Ogre")} }).then(({ state }) => state)`)).toBe(
    "refused",
  );
});

test("every macro in the compendium does its job", async ({ table }) => {
  const gm = await table.join("gm");
  await toughen(gm, "Orc 2", 99);
  await select(gm, "Cleric");
  await target(gm, "Orc 2");
  const macros = await inPage<{ name: string; command: string }[]>(
    gm,
    `game.packs.get("what-price-glory.macros").getDocuments().then((all) => all.map((macro) => macro.toObject()))`,
  );
  expect(macros.length).toBeGreaterThan(10);
  const signs = gm.locator("#chat .wpg-card, .application.wpg, .notification");
  for (const { name, command } of macros) {
    await gm.locator(".notification").evaluateAll((all) => all.forEach((notice) => notice.remove()));
    await loadDice(gm, Array.from({ length: 3 }, () => pair(8)).flat());
    const before = await signs.count();
    await gm.evaluate(`void ${runMacro(command)}`);
    await expect.poll(() => signs.count(), name).toBeGreaterThan(before);
    await doIn(
      gm,
      `Promise.all([...foundry.applications.instances.values()].filter((app) => app.element?.matches(".wpg")).map((app) => app.close()))`,
    );
  }
});

test("a sword on the hotbar attacks when renamed and with no token selected, and says so once deleted", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Fighter");
  await sheet
    .locator("[data-item-id]", { has: player.locator(await weaponButton(player, "Fighter", "Sword")) })
    .locator("img")
    .dragTo(player.locator("#hotbar [data-slot='1']"));
  await sheet.locator("[data-wpg-maneuver=bullRush]").dragTo(player.locator("#hotbar [data-slot='2']"));
  await seen(player, "game.macros.map((macro) => macro.name)").toEqual(["Sword", "Bull rush"]);
  await closeSheets(player);
  await doIn(player, `${actorNamed("Fighter")}.items.getName("Sword").update({ name: "Biter" })`);
  await target(player, "Orc 1");
  expect(await inPage(player, "canvas.tokens.controlled.length")).toBe(0);
  await loadDice(player, [...pair(15), ...d(8, 1), ...pair(2)]);
  await player.keyboard.press("1");
  await expect(await cardWith(player, "Biter")).toContainText("Hit");
  await hp(gm, "Orc 1").toBe(4);
  await player.keyboard.press("2");
  await conditions(gm, "Fighter").toEqual(["prone"]);

  await doIn(player, `${actorNamed("Fighter")}.items.getName("Biter").delete()`);
  await player.keyboard.press("1");
  await expect(player.locator(".notification")).toContainText("has been deleted");
});

test("an action's card can be copied as a scenario that replay reproduces @journey", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await toughen(gm, "Orc 1");
  await strike(gm, "Fighter", "Sword", "Orc 1", [
    ...pair(20, 6),
    ...d(8, 1),
    ...d(6, 2, 2, 3),
    ...d(2, 2),
    ...d(3, 2),
    ...d(20, 2),
    ...d(6, 6),
  ]);
  await cardWith(gm, "is staggered");
  await gm.evaluate(`void game.system.api.heal({ target: ${tokenNamed("Orc 1")} })`);
  await gm.locator("dialog").getByLabel("Hit points").fill("2");
  await answer(gm, "Done");
  await cardWith(gm, "healed for 2");

  const reports = [];
  for (const card of await cards(gm).filter({ hasNotText: "Initiative" }).all()) {
    const copied = () => gm.evaluate(() => navigator.clipboard.readText());
    const before = await copied();
    await press(card, "Copy as a scenario for a bug report");
    await expect.poll(copied).not.toBe(before);
    const { report, faults } = replay(JSON.parse(await copied()));
    expect(faults).toEqual([]);
    reports.push(report);
  }
  const orc = await inPage<string>(gm, `${tokenNamed("Orc 1")}.uuid`);
  expect(reports).toMatchObject([
    {
      steps: [{ result: "critical", damage: 13 }],
      creatures: { [orc]: { hp: 47, at: [9.5, 5.5], conditions: ["armLost", "lostAttack", "stunned"] } },
    },
    { creatures: { [orc]: { hp: 49 } } },
  ]);
});

test("the sheets keep the class names that worlds and modules know them by", async ({ table }) => {
  const gm = await table.join("gm");
  const documents = [actorNamed("Fighter"), actorNamed("Ogre"), `${actorNamed("Fighter")}.items.contents[0]`];
  expect(await inPage(gm, `[${documents.join()}].map(({ sheet }) => sheet.constructor.name)`)).toEqual([
    "CharacterSheet",
    "MonsterSheet",
    "ItemDetailsSheet",
  ]);
});
