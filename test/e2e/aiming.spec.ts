import type { Page } from "@playwright/test";
import { openSheet, openTab, setRollMode, target, token } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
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
  edit,
  give,
  hp,
  inPage,
  itemField,
  place,
  press,
  seen,
  setRules,
  summon,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { MARKUP, notices } from "./support/windows.ts";

const RETARGET = "Retarget to my target or selection";
const dialog = (page: Page) => page.locator("dialog").last();
const inside = (page: Page) => dialog(page).getByRole("status");
const add = (gm: Page, who: string, item: object) =>
  doIn(gm, `${actorNamed(who)}.createEmbeddedDocuments("Item", [${JSON.stringify(item)}])`);
const uuidOf = (who: string, item: string) => `${actorNamed(who)}.items.getName(${JSON.stringify(item)}).uuid`;
/** As a key of the hotbar does. */
const click = (page: Page, uuid: string) => page.evaluate(`void game.system.api.use(${uuid}, { confirm: true })`);
const burning = (formula: string) => [{ type: "damage", formula, damageType: "fire" }];

test("an area is aimed by click, list and keyboard, stops at walls and keeps its secrets", async ({ table }) => {
  const [gm, mage] = [await table.join("gm"), await table.join("player3")];
  for (const name of ["Fighter", "Orc 1", "Orc 2", "Orc 3"]) await toughen(gm, name);
  await summon(gm, "Skeleton", 12, 1, { name: "Lurker", hidden: true });
  await toughen(gm, "Lurker");
  await doIn(gm, `game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [500, 650, 900, 650] }])`);
  const abilities = [
    { name: "Fiery burst", range: 60, area: { shape: "circle", size: 10 }, effects: burning("2d6") },
    { name: "Nova", area: { shape: "circle", size: 5 }, effects: burning("1") },
  ];
  const system = { abilities, charges: 9, trueName: "Wand of fire", description: "It burns." };
  await add(gm, "Magic-user", { name: "Twig", type: "gear", system });
  const burst = async (page: Page, name: string) => {
    await click(page, uuidOf("Magic-user", "Twig"));
    await dialog(page).getByLabel("Twig").selectOption({ label: name });
    await answer(page, "Use");
  };

  await target(mage, "Orc 1");
  await burst(mage, "Power 1");
  await expect(inside(mage)).toHaveText("Inside: Orc 1 Friends inside: Fighter");
  await expect(mage.locator("#drawings polygon")).toHaveCount(1);
  await expectAccessible(mage, "dialog");
  await mage.getByLabel("Feet to the right").fill("70");
  await expect(inside(mage)).toHaveText("The target is beyond the range of Twig.");
  await expect(mage.locator("#drawings polygon")).toHaveCount(0);
  await expect(dialog(mage).getByRole("button", { name: "Confirm" })).toBeDisabled();
  await token(mage, "Orc 2").click();
  await expect(inside(mage)).toContainText("cannot see that spot");
  await expect(dialog(mage).getByLabel("Aim at")).not.toContainText(/Lurker|unseen/);
  await dialog(mage).getByLabel("Aim at").selectOption({ label: "Orc 3" });
  await expect(inside(mage)).toHaveText("Inside: Orc 3");
  await place(gm, "Orc 3", 14, 9);
  await expect(inside(mage)).toHaveText("Nobody in sight is inside.");
  await loadDice(mage, d(6, 2, 3));
  await mage.getByLabel("Feet up the map").press("Enter");
  await hp(gm, "Lurker").toBe(55);
  await itemField(gm, "Magic-user", "Twig", "charges").toBe(8);
  const [told, whole] = [await cardWith(mage, "Twig"), await cardWith(gm, "Twig: Fiery burst")];
  await expect(told).toContainText("Nobody in sight is caught");
  await expect(told).not.toContainText(/Lurker|unseen|Fiery|Wand|burns/);
  await expect(whole.getByRole("button", { name: /ask again/ })).toHaveCount(0);
  await target(gm, "Orc 1");
  await press(whole, RETARGET);
  await hp(gm, "Orc 1").toBe(55);
  await hp(gm, "Lurker").toBe(60);

  await target(gm, "Orc 2");
  await burst(gm, "Fiery burst");
  await expect(inside(gm)).toContainText("cannot see that spot");
  await loadDice(gm, d(6, 1, 1));
  await answer(gm, "Do it anyway");
  await hp(gm, "Orc 2").toBe(58);
  await hp(gm, "Orc 1").toBe(55);

  await place(gm, "Fighter", 4, 5);
  await burst(mage, "Power 2");
  await expect(inside(mage)).toHaveText("Friends inside: Fighter");
  await answer(mage, "Confirm");
  await hp(gm, "Fighter").toBe(59);

  const use = (options: string) =>
    doIn(mage, `game.system.api.useAbility({ by: ${tokenNamed("Magic-user")}, ${options} })`);
  await expect(use(`item: "Twig", ability: "Nova"`)).rejects.toThrow("It has: Power 1 (0), Power 2 (1).");
  await expect(use(`item: "Sleep", aim: { x: 1, y: 1 }`)).rejects.toThrow("aim is for an area, and Sleep has none.");
  await expect(use(`item: "Twig", aim: { x: 1 }`)).rejects.toThrow("aim.y is missing");
  await expect(use(`item: "Twig", targets: []`)).rejects.toThrow("targets: there is no such field");
  await use(`item: "Twig", target: ${tokenNamed("Fighter")}, ability: 1`);
  await hp(gm, "Fighter").toBe(58);
});

test("a late spell's range is checked, the dead can be raised, and with no map friends are ticked", async ({
  table,
}) => {
  const [gm, cleric] = [await table.join("gm"), await table.join("player2")];
  await edit(gm, "Thief", { hp: { value: 1 } });
  await begin(gm);
  await click(cleric, uuidOf("Cleric", "Cure light wounds"));
  await conditions(gm, "Cleric").toEqual(["casting"]);
  await tracker(gm, "nextRound");
  for (const page of [cleric, gm]) {
    await target(page, "Thief");
    await press(await cardWith(page, "At whom?", "asking"), "My targets");
    await expect(dialog(page)).toContainText("beyond the range of Cure light wounds");
  }
  await answer(cleric, "Cancel");
  await loadDice(gm, d(6, 3));
  await answer(gm, "Do it anyway");
  await hp(gm, "Thief").toBe(5);

  await setRules(gm, { engagement: false });
  await doIn(gm, `${actorNamed("Fighter")}.toggleStatusEffect("dead")`);
  await conditions(gm, "Fighter").toEqual(["dead"]);
  await give(gm, "Cleric", "Raise dead");
  await target(cleric);
  await click(cleric, uuidOf("Cleric", "Raise dead"));
  await answer(cleric, "Use");
  await dialog(cleric).getByLabel("Targets").selectOption({ label: "Fighter (dead)" });
  await answer(cleric, "Done");
  await cardWith(cleric, "Fighter lives again");

  await add(gm, "Cleric", {
    name: "Blast",
    type: "power",
    system: { abilities: [{ area: { shape: "cone", size: 30 }, effects: burning("1") }] },
  });
  await doIn(gm, "game.combat.delete()");
  await doIn(gm, "game.scenes.active.delete()");
  await seen(cleric, "game.scenes.size").toBe(0);
  await click(cleric, `game.user.character.items.getName("Blast").uuid`);
  await dialog(cleric).getByLabel("Thief (friend)").check();
  await answer(cleric, "Done");
  await seen(gm, `game.actors.getName("Thief").system.hp.value`).toBe(4);
});

test("the GM calls for a save, corrects it, and keeps it as a trap", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Fighter", "Cleric", "Thief"]) await toughen(gm, name);
  await doIn(
    gm,
    `(globalThis.shown = []) && (game.dice3d = { showForRoll: async (roll, user, sync, whisper) => shown.push([roll.formula, whisper === null]) })`,
  );
  const open = async () => {
    await (await openTab(gm, "combat")).getByRole("button", { name: "Call for a save" }).click();
    await expect(dialog(gm).getByLabel("Name")).toBeFocused();
  };
  const refuses = async (button: string, label: string, problem: string) => {
    await answer(gm, button);
    const field = dialog(gm).getByLabel(label, { exact: true });
    await expect(field).toBeFocused();
    await expect(field).toHaveAccessibleDescription(new RegExp(problem));
    return field;
  };

  await target(gm, "Fighter", "Cleric");
  await open();
  await dialog(gm).getByLabel("Damage", { exact: true }).fill("lots");
  await dialog(gm).getByLabel("Lasts").fill("a while");
  await dialog(gm).getByLabel("Condition").selectOption("blinded");
  await (await refuses("Roll", "Damage", "cannot be read as dice")).fill("2d6");
  await expectAccessible(gm, "dialog");
  await (await refuses("Roll", "Lasts", "cannot be read")).fill("2 turns");
  await dialog(gm).getByLabel("Those who save").selectOption("half");
  await (await refuses("Keep as an item", "Name", "needs a name")).fill(MARKUP);
  await loadDice(gm, [...d(6, 4, 4), ...d(20, 1, 20)]);
  await dialog(gm).getByLabel("Name").press("Enter");
  const card = await cardWith(gm, MARKUP);
  await expect(await cardWith(player, MARKUP)).toContainText(
    /Damage 2d6[^]*Cleric fails[^]*Blinded[^]*2 turns[^]*Fighter takes 4/,
  );
  expect(await inPage(gm, "shown.map(([formula]) => formula)")).toEqual(["2d6", "1d20", "1d20"]);
  await expectAccessible(player, "#chat .wpg-card");
  await press(card, "Double");
  await hp(gm, "Cleric").toBe(44);
  await press(card, "Halve");
  await hp(gm, "Cleric").toBe(56);
  await target(gm, "Thief");
  await loadDice(gm, d(20, 1));
  await press(card, RETARGET);
  await hp(gm, "Thief").toBe(56);
  await conditions(gm, "Cleric").toEqual([]);
  await press(card, "Undo");
  for (const name of ["Fighter", "Cleric", "Thief"]) await hp(gm, name).toBe(60);

  for (const keep of ["Keep as an item", "Keep as a macro"]) {
    await open();
    await dialog(gm).getByLabel("Name").fill("Darts");
    await dialog(gm).getByLabel("Damage", { exact: true }).fill("3");
    await dialog(gm).getByLabel("Players throw").check();
    await answer(gm, keep);
  }
  await seen(gm, "[game.items.size, game.macros.size]").toEqual([1, 1]);
  await target(gm, "Fighter");
  await gm.evaluate(`void game.macros.getName("Darts").execute()`);
  await answer(gm, "Roll");
  await loadDice(player, d(20, 1));
  await press(await cardWith(player, "Fighter has dice to throw", "asking"), "Throw the dice");
  await hp(gm, "Fighter").toBe(57);

  await setRollMode(gm, "gm");
  await target(gm);
  await click(gm, `game.items.getName("Darts").uuid`);
  await answer(gm, "Roll");
  await expect(dialog(gm).getByRole("alert")).toHaveText("Tick at least one creature.");
  await dialog(gm).getByLabel("Fighter").check();
  await loadDice(gm, d(20, 1));
  await answer(gm, "Roll");
  await hp(gm, "Fighter").toBe(54);
  await expect(await cardWith(player, "Behind the screen")).not.toContainText(/Darts|save/);
  expect(await inPage(gm, "shown.at(-1)")).toEqual(["1d20", false]);

  const call = (page: Page, options: string) =>
    doIn(page, `game.system.api.callSave({ target: ${tokenNamed("Thief")}, ${options} })`);
  await expect(call(gm, `damage: "1d6", lasts: 3`)).rejects.toThrow("lasts: This needs a condition.");
  await expect(call(gm, `save: "poison"`)).rejects.toThrow(`save is "poison"`);
  await expect(call(gm, `item: "Pit"`)).rejects.toThrow("There is no trap called Pit");
  await expect(call(player, `damage: 1`)).rejects.toThrow("Only the GM");
  await loadDice(gm, d(20, 1));
  await call(gm, `item: "Darts"`);
  await call(gm, `ability: { effects: ${JSON.stringify(burning("2"))} }`);
  await hp(gm, "Thief").toBe(55);
  const before = await cards(player).count();
  await click(player, `game.items.getName("Darts").uuid`);
  await expect(notices(player)).toContainText("Only the GM can call for a save");
  await expect(cards(player)).toHaveCount(before);
});

test("a weapon's power, a wand and a trap work from the hotbar", async ({ table }) => {
  const gm = await table.join("gm");
  await toughen(gm, "Orc 1");
  const scorching = (formula: string) => ({ abilities: [{ effects: burning(formula) }] });
  await add(gm, "Fighter", { name: "Brand", type: "weapon", system: scorching("1") });
  await add(gm, "Fighter", { name: "Wand", type: "gear", system: { ...scorching("2"), charges: 3 } });
  await doIn(gm, `Item.create(${JSON.stringify({ name: "Jet", type: "power", system: scorching("4") })})`);
  const slot = (number: number) => gm.locator(`#hotbar [data-slot='${number}']`);
  const sheet = await openSheet(gm, "Fighter");
  await sheet.getByRole("button", { name: "Use: Brand" }).first().dragTo(slot(1));
  await sheet.locator("[data-item-id]:visible", { hasText: "Wand" }).locator("img").first().dragTo(slot(2));
  await closeSheets(gm);
  await (await openTab(gm, "items")).getByText("Jet").dragTo(slot(3));
  await seen(gm, "game.macros.map(({ name }) => name)").toEqual(["Use: Brand", "Wand", "Jet"]);

  await target(gm, "Orc 1");
  await gm.keyboard.press("1");
  await hp(gm, "Orc 1").toBe(59);
  await gm.keyboard.press("2");
  await hp(gm, "Orc 1").toBe(57);
  await gm.keyboard.press("3");
  await answer(gm, "Roll");
  await hp(gm, "Orc 1").toBe(53);
});
