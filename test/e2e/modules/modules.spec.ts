import type { Page } from "@playwright/test";
import { openTab, select, setRollMode, target } from "../support/actions.ts";
import { loadDice } from "../support/dice.ts";
import {
  actorNamed,
  answer,
  cards,
  cardWith,
  closeSheets,
  d,
  doIn,
  edit,
  give,
  hp,
  inPage,
  pair,
  press,
  pressOnSheet,
  seen,
  setRules,
  strike,
  tokenNamed,
  toughen,
} from "../support/fight.ts";
import { expect } from "../support/index.ts";
import { createActors, named, sheetFor, weapon } from "../support/sheets.ts";
import { test } from "../support/table.ts";
import { MARKUP, notices } from "../support/windows.ts";
import { activate } from "./activate.ts";
import { automatedAnimations } from "./automated-animations.ts";
import { babele } from "./babele.ts";
import { itemPiles } from "./item-piles.ts";
import { tokenActionHud } from "./token-action-hud.ts";

const ADAPTERS = /\/(token-action-hud|item-piles|automated-animations)-[\w-]+\.mjs$/;

/** Holds the adapters back until their modules have done all that they do at the start. */
const late = (until: string) => (page: Page) =>
  page.route(ADAPTERS, async (route) => {
    await page.waitForFunction(until);
    await route.continue();
  });

const fetchedAdapters = async (page: Page) =>
  (await inPage<string[]>(page, `performance.getEntriesByType("resource").map(({ name }) => name)`)).flatMap(
    (url) => ADAPTERS.exec(url)?.[1] ?? [],
  );

test("Token Action HUD offers attacks with their odds, maneuvers, spells and saves @v14", async ({ table }) => {
  const modules = { "token-action-hud-core": tokenActionHud };
  const gm = await table.join("gm", activate(modules));
  const player = await table.join("player2", activate(modules, late("game.ready")));
  const shown = (page: Page, name: string, part: string) =>
    seen(page, `globalThis.hud?.find(${JSON.stringify(name)})?.${part}`);
  const chance = async (more: string) => {
    const odds = `game.system.api.odds({ by: ${tokenNamed("Cleric")}, ${more} }).chances`;
    const { hit, critical, success = hit + critical } = await inPage(gm, odds);
    return `${Number((success * 100).toFixed(1))}%`;
  };
  await toughen(gm, "Orc 1");
  await doIn(gm, `${tokenNamed("Orc 2")}.update({ name: ${JSON.stringify(MARKUP)} })`);
  await select(player, "Cleric");
  await seen(player, `globalThis.hud?.names("Attacks")`).toEqual(expect.arrayContaining(["Mace", "Unarmed"]));
  await seen(player, `hud.names("Maneuvers")`).toEqual(expect.arrayContaining(["Trip", "Grapple"]));
  await seen(player, `hud.names("Saves").length`).toBe(5);
  expect(await fetchedAdapters(player)).toEqual(["token-action-hud"]);

  await test.step("a player learns only what they may, and a name stays text", async () => {
    await doIn(player, `${tokenNamed(MARKUP)}.object.setTarget(true)`);
    await shown(player, "Mace", "tooltip.content").toContain("&lt;img src=x");
    await shown(player, "Mace", "info1.text").toBe("");
    await shown(player, "Mace", "tooltip.content").not.toContain("Kill");
    await setRules(gm, { showMonsterNumbers: true });
    const at = `target: ${tokenNamed(MARKUP)}`;
    await shown(player, "Mace", "info1.text").toBe(await chance(`${at}, weapon: "Mace"`));
    await shown(player, "Trip", "info1.text").toBe(await chance(`${at}, maneuver: "trip"`));
    const before = await inPage(player, `hud.find("Mace").info1.text`);
    await doIn(gm, `${actorNamed(MARKUP)}.update({ "system.ac": 19 })`);
    const after = await chance(`${at}, weapon: "Mace"`);
    expect(after).not.toBe(before);
    await shown(player, "Mace", "info1.text").toBe(after);
  });

  await test.step("a click does what the sheet's does, once", async () => {
    await loadDice(player, [...pair(19), ...d(6, 1)]);
    await doIn(player, `[hud.click("Mace"), hud.click("Mace", { detail: 2 })]`);
    await cardWith(gm, "Mace");
    await doIn(player, `hud.click("Spells", { isShift: true })`);
    await answer(player, "Roll");
    await cardWith(gm, "Spells");
    await expect(cards(gm).filter({ hasText: "Mace" })).toHaveCount(1);
    await edit(gm, "Cleric", { hp: { value: 1 } });
    await target(player, "Cleric");
    await doIn(player, `hud.click("Cure light wounds")`);
    await shown(player, "Cure light wounds", "info2.text").toBe("1 left");
    await doIn(player, `hud.click("Mace", { isRightClick: true })`);
    await expect(player.locator(".wpg-sheet")).toContainText("Mace");
  });

  await test.step("a monster has its routine, and several tokens have nothing", async () => {
    await give(gm, "Ogre", "Claw", { blows: 2 });
    await select(gm, "Ogre");
    await seen(gm, `hud.names("Attacks")`).toContainEqual(expect.stringMatching(/^All \d attacks$/));
    await select(gm, "Ogre", "Orc 1");
    await seen(gm, `hud.names("Attacks")`).toEqual([]);
  });
});

test("Automated Animations plays each blow once, with misses and without secrets @v14", async ({ table }) => {
  const modules = activate({ autoanimations: automatedAnimations });
  const [gm, player] = [await table.join("gm", modules), await table.join("player1", modules)];
  for (const page of [gm, player]) await expect.poll(() => fetchedAdapters(page)).toEqual(["automated-animations"]);
  for (const name of ["Orc 1", "Orc 2", "Fighter", "Cleric"]) await toughen(gm, name);

  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(18), ...d(8, 1)]);
  const hit = await cardWith(gm, "Orc 1 takes");
  for (const [button, left, state] of [
    ["Double", 54, "applied"],
    ["Undo", 60, "undone"],
    ["Apply again", 54, "applied"],
  ] as const) {
    await press(hit, button);
    await hp(gm, "Orc 1").toBe(left);
    await seen(gm, `JSON.parse(game.messages.contents.at(-1).getFlag("what-price-glory", "card")).state`).toBe(state);
    await expect(hit).toHaveAttribute("data-state", state);
  }
  await strike(player, "Fighter", "Sword", "Orc 1", pair(3));
  await cardWith(player, "Miss");
  await setRollMode(player, "gm");
  await strike(player, "Fighter", "Sword", "Orc 1", pair(4));
  await doIn(gm, `${tokenNamed("Orc 2")}.update({ hidden: true })`);
  await strike(gm, "Orc 2", "Scimitar", "Cleric", [...pair(19), ...d(6, 1)]);
  await cardWith(player, "Cleric takes");
  await give(gm, "Magic-user", "Fireball");
  await target(gm, "Orc 4");
  await pressOnSheet(gm, "Magic-user", "Cast: Fireball");
  await gm.locator("dialog [type=submit]").first().click();
  await cardWith(gm, "Fireball");
  await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(3));
  await seen(gm, "played").toEqual(["Orc 1's Scimitar misses Fighter"]);
  await seen(player, "played").toEqual(["Fighter's Sword hits Orc 1", "Fighter's Sword misses Orc 1"]);

  await test.step("its failure, thrown or rejected, stops nothing and is told once", async () => {
    table.expectError(/no such effect/);
    for (const failure of [`throw new Error("no such effect")`, `return Promise.reject(new Error("no such effect"))`]) {
      await toughen(gm, "Fighter");
      await doIn(gm, `(AutomatedAnimations.playAnimation = () => { ${failure} })`);
      await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(19), ...d(6, 1)]);
      await hp(gm, "Fighter").toBeLessThan(60);
      if (failure.startsWith("throw")) await expect(notices(gm)).toContainText("the module Automated Animations");
    }
    expect(await notices(gm).getByText("the module Automated Animations").count()).toBeLessThan(2);
  });
});

for (const [when, delay] of [
  ["in time", undefined],
  ["after the module has looked for it", late("globalThis.piles?.hasLooked")],
] as const)
  test(`Item Piles loots and prices, with an adapter that comes ${when} @v14`, async ({ table }) => {
    const gm = await table.join("gm", activate({ "item-piles": itemPiles }, delay));
    await seen(gm, "game.itempiles.API.ITEM_QUANTITY_ATTRIBUTE").toBe("system.quantity");
    const goods = [
      { name: "Rope", type: "gear", system: { quantity: 2, cost: 1 } },
      { name: "Wand", type: "gear", system: { charges: 5, cost: 500 } },
      { name: "Vial", type: "potion", system: { trueName: "Poison", cost: 777 } },
      weapon("Axe", { state: "stowed", cost: 4 }),
    ];
    const coins = { pp: 1, gp: 2, ep: 3, sp: 4, cp: 5 };
    const own = [
      weapon("Bite", { kind: "natural" }),
      weapon("Club", { asListed: true, bonus: 7, blows: 2, damage: "1d6+3" }),
      weapon("Spear", { state: "broken", cost: 3, litAt: 5 }),
      ...["spell", "power", "skill", "trait"].map((type) => ({ name: type, type })),
    ];
    await createActors(
      gm,
      { name: "Una", type: "character", system: { coins }, items: goods },
      { name: "Troll", type: "monster", items: [...own, ...goods] },
    );
    const [una, troll] = [named("Una"), named("Troll")];
    await doIn(gm, `piles.takeAll(${troll}, ${una})`);
    await seen(gm, `${troll}.items.map(({ name }) => name)`).toEqual(["Bite", "spell", "power", "skill", "trait"]);
    await seen(
      gm,
      `${una}.items.map((item) => [item.name, item.system.quantity, piles.price(item)].join()).sort()`,
    ).toEqual("Axe,1,4 Axe,1,4 Club,1,0 Rope,4,1 Spear,1,0 Vial,1,0 Vial,1,0 Wand,1,500 Wand,1,500".split(" "));
    await seen(gm, `${named("Una", "Club")}.system`).toMatchObject({ state: "stowed", asListed: false, damage: "1d6" });
    await seen(gm, `${named("Una", "Spear")}.system`).toMatchObject({ state: "broken", litAt: null });
    await seen(gm, `piles.purse(${una})`).toEqual(["1 pp", "2 gp", "3 ep", "4 sp", "5 cp"]);
    await seen(gm, `piles.worth(${una})`).toBeCloseTo(8.95);

    await doIn(gm, `piles.create({ x: 1100, y: 900 })`);
    await give(gm, "Magic-user", "Fireball");
    await target(gm, "Orc 4");
    await pressOnSheet(gm, "Magic-user", "Cast: Fireball");
    await expect(gm.locator("dialog")).toContainText("Orc 4");
    await expect(gm.locator("dialog")).not.toContainText("Pile");
  });

test("under Babele our fields are translated, and classes, kits, spells and hoards are still found @v14", async ({
  table,
}) => {
  const gm = await table.join("gm", activate({ babele }));
  const backwards = (text: string) => [...text].reverse().join("");
  const shipped = (pack: string, name: string) =>
    inPage(
      gm,
      `game.packs.get("what-price-glory.${pack}").getDocuments()
        .then((all) => all.find(({ name }) => name === "${backwards(name)}").toObject())`,
    );
  // A sentence that is written backwards begins with its full stop.
  expect((await shipped("weapons", "Sword")).system.description).toMatch(/^\./);
  const troll = await shipped("monsters", "Troll");
  expect(troll.system).toMatchObject({ notes: expect.stringMatching(/^\./), treasure: "D" });
  expect(JSON.stringify(await shipped("spells", "Bless"))).toContain(`"label":"${backwards("Blessed")}"`);
  expect(JSON.stringify(await shipped("classes", "Thief"))).toContain(backwards("Pick pockets"));

  const maker = gm.locator(".wpg-maker");
  await press(await openTab(gm, "actors"), "New character");
  await maker.getByLabel("Name", { exact: true }).fill("Ysolde");
  await loadDice(gm, d(6, ...Array(22).fill(4)));
  await press(maker, "Roll abilities");
  await maker.getByRole("button", { name: /^flE/ }).click();
  await press(maker, "Roll hit points and gold");
  await maker.getByRole("button", { name: "Buy this kit" }).click();
  await seen(gm, `${named("Ysolde")}?.items.map(({ name }) => name)`).toEqual(
    expect.arrayContaining(["Elf", "Sleep", "Sword", "Plate mail"].map(backwards)),
  );
  await closeSheets(gm);

  const classes = (await sheetFor(gm, "Fighter")).locator('[name="system.class"]');
  await expect(classes.locator("option:checked")).toHaveText(backwards("Fighter"));
  await classes.selectOption("magicUser");
  await seen(gm, `${named("Fighter", backwards("Magic-user"))}?.type`).toBe("class");

  const hoard = JSON.stringify(await inPage(gm, `game.system.api.treasure("A×20, H×20, N×5", { post: false })`));
  for (const looks of ["Sword", "Ring", "Scroll"]) expect(hoard).toContain(`"looks":"${looks}"`);
  expect(await fetchedAdapters(gm)).toEqual([]);
});
