import type { Page } from "@playwright/test";
import { openSheet, openTab, target, token } from "./support/actions.ts";
import {
  actorNamed,
  answer,
  cardWith,
  closeSheets,
  conditions,
  d,
  doIn,
  endCombat,
  hp,
  inPage,
  pair,
  place,
  press,
  pressOnSheet,
  seen,
  strike,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect, loadDice, test } from "./support/index.ts";
import { dropOn, showTab } from "./support/sheets.ts";
import { button, openMenu } from "./support/windows.ts";

const TURNS = "game.time.worldTime / 600";
const GLOW = `${tokenNamed("Fighter")}.light.dim`;
const NO_MEETING = d(6, 6);

async function door(page: Page, x: number, y: number) {
  const id = await inPage<string>(
    page,
    `canvas.scene.walls.find(({ door, c }) => door && c[0] === ${x * 100} && c[1] === ${y * 100}).id`,
  );
  return page.locator(`.door-handle[data-wall-id="${id}"]`);
}

async function fight(gm: Page, ...names: string[]): Promise<void> {
  for (const name of names) await doIn(gm, `${tokenNamed(name)}.toggleCombatant()`);
  await loadDice(gm, d(6, 6, 1));
  await tracker(gm, "startCombat");
}

async function keepTheXp(gm: Page): Promise<void> {
  await endCombat(gm);
  await openTab(gm, "chat");
  await gm.locator("#chat").getByRole("button", { name: "Keep the XP for town", disabled: false }).last().click();
}

test("the cellars are played from lighting a torch to the return to town", async ({ table }) => {
  test.slow();
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [clock, party] = [gm.locator("#wpg-turn"), gm.locator(".wpg-party")];
  const onTheClock = async (name: string, dice = NO_MEETING) => {
    await button(await openTab(gm, "actors"), "Dungeon turn").click();
    await loadDice(gm, dice);
    await button(clock, name).click();
    await clock.locator('[data-action="close"]').click();
  };
  const followLink = async (name: string) => {
    await doIn(gm, `game.journal.getName("The tollhouse cellars").sheet.render({ force: true })`);
    await gm.locator("a.content-link", { hasText: new RegExp(`^${name}$`) }).click();
  };

  await test.step("the party goes down, and the fighter lights a torch", async () => {
    await button(await openMenu(gm, "welcome"), "Explore the cellars").click();
    await expect(gm.locator(".reading-body")).toContainText("8. The strongroom");
    await seen(player, "canvas.scene.name").toBe("The tollhouse cellars");
    await press(await openTab(gm, "actors"), "Party");
    await expect(party).toContainText(/Fighter.*Thief/s);
    await closeSheets(gm);
    await expect(token(player, "Cleric")).toBeHidden();
    await pressOnSheet(player, "Fighter", "Light: Torch", "Gear");
    await seen(player, GLOW).toBe(30);
    await expect(token(player, "Cleric")).toBeVisible();
  });

  await test.step("they listen at the guardroom, and look in", async () => {
    await place(gm, "Fighter", 10, 12);
    await onTheClock("Listen", d(6, 1, 1, 1, 1));
    await cardWith(gm, "Thief hears");
    await expect(await cardWith(player, "listens")).not.toContainText("hears");
    await expect(token(player, "Goblin 1")).toBeHidden();
    await (await door(player, 10, 12)).click();
    await expect(token(player, "Goblin 1")).toBeVisible();
    await onTheClock("Next turn", []);
    await seen(player, TURNS).toBe(1);
  });

  await test.step("the fighter finds the pit", async () => {
    await place(gm, "Fighter", 16, 13);
    await target(gm, "Fighter");
    await followLink("pit");
    await loadDice(gm, d(6, 4));
    await gm.getByRole("button", { name: "Spring the trap" }).click();
    await answer(gm, "Roll");
    await hp(player, "Fighter").toBe(18);
    await closeSheets(gm);
    await pressOnSheet(player, "Fighter", "Stand up", "Combat");
    await conditions(player, "Fighter").toEqual([]);
  });

  await test.step("a fire beetle wanders by, and the fight takes a turn", async () => {
    // The check, the beetles' row, one of them, 20 ft, no surprise, and the reaction.
    await onTheClock("Next turn", [...d(6, 1, 4), ...d(2, 1), ...d(6, 1, 1, 6, 1, 1)]);
    const meeting = await cardWith(gm, "Fire beetle");
    await expect(player.locator("#chat")).not.toContainText("beetle");
    await press(meeting, "Place the monsters");
    await answer(gm, "Place them here");
    await cardWith(gm, "Fire beetle");
    const beetle = `canvas.scene.tokens.find(({ name }) => /beetle/.test(name))`;
    await seen(gm, `${beetle}?.hidden`).toBe(true);
    const name = await inPage<string>(gm, `${beetle}.name`);
    await place(gm, name, 17, 13);
    await loadDice(gm, d(6, 6, 1));
    await press(meeting, "Start the fight");
    await seen(player, "game.combat?.started").toBe(true);
    await doIn(gm, `${actorNamed(name)}.update({ system: { hp: { value: 3, max: 3 } } })`);
    await strike(player, "Fighter", "Sword", name, [...pair(18), ...d(8, 5)]);
    await conditions(gm, name).toEqual(["dead"]);
    await keepTheXp(gm);
    await seen(player, TURNS).toBe(3);
  });

  await test.step("the cleric turns the skeletons, and the fighter fells their master", async () => {
    await (await door(gm, 22, 12)).click();
    await place(gm, "Cleric", 24, 12);
    await place(gm, "Fighter", 27, 4);
    await fight(gm, "Fighter", "Cleric", "Skeleton 1", "Skeleton 2", "The last tollkeeper");
    await loadDice(gm, d(20, 20));
    await doIn(gm, `game.system.api.turn({ by: ${tokenNamed("Cleric")}, toward: { x: 1, y: 0 } })`);
    await seen(gm, `${actorNamed("Skeleton 1")}.statuses.size`).toBeGreaterThan(0);
    for (const left of [3, -7]) {
      await strike(player, "Fighter", "Sword", "The last tollkeeper", [...pair(18), ...d(8, 8)]);
      await hp(gm, "The last tollkeeper").toBe(left);
    }
    await keepTheXp(gm);
    await seen(player, TURNS).toBe(4);
    const key = await inPage(gm, `${actorNamed("The last tollkeeper")}.items.getName("Iron key").uuid`);
    await dropOn(await openSheet(gm, "Fighter"), { type: "Item", uuid: key });
    await seen(player, `${actorNamed("Fighter")}.items.getName("Iron key")?.name`).toBe("Iron key");
    await closeSheets(gm);
  });

  await test.step("they rest, and take the hoard as the torch dies", async () => {
    await onTheClock("Rest a turn", []);
    await cardWith(player, "Torch gutters");
    await followLink("The toll hoard");
    await loadDice(gm, d(100, 100));
    await gm.getByRole("button", { name: "Execute" }).click();
    await closeSheets(gm);
    const hoard = await cardWith(gm, "Worth in all");
    await expect(hoard).toContainText("1,700 gp");
    await press(hoard, "Reveal to players");
    await press(hoard, "Take into the loot");
    await cardWith(player, "takes the hoard");
    await onTheClock("Next turn");
    await seen(player, GLOW).toBe(0);
  });

  await test.step("they return to town, where the days pass", async () => {
    await press(await openTab(gm, "actors"), "Party");
    await showTab(party, "Loot");
    await press(party, "Return to town");
    await gm.locator("dialog").getByLabel("Days of rest").fill("4");
    await answer(gm, "Return to town");
    await cardWith(player, "Days of rest");
    await hp(player, "Fighter").toBe(22);
    await seen(player, `${actorNamed("Fighter")}.system.xp`).toBeGreaterThan(4000 + 1700 / 4);
    await seen(player, TURNS).toBe(6 + 4 * 144);
  });
});
