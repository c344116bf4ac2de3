import type { Page } from "@playwright/test";
import { drag, openSheet, openTab, select, target, token } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  clickOnSheet,
  closeSheets,
  conditions,
  d,
  doIn,
  engaging,
  hp,
  inPage,
  pair,
  place,
  pressOnSheet,
  seen,
  setRules,
  square,
  strike,
  tokenNamed,
  weaponButton,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const notices = (page: Page) => page.locator(".notification");

async function wrestle(gm: Page, maneuver: string, by: string, foe: string): Promise<void> {
  const intent = `{ maneuver: "${maneuver}", by: ${tokenNamed(by)}, target: ${tokenNamed(foe)} }`;
  await loadDice(gm, [...pair(19), ...(maneuver === "grapple" ? [...pair(2), ...d(6, 1)] : [])]);
  await doIn(gm, `game.system.api.maneuver(${intent})`);
}

test("a combatant whose token has gone to another scene is out of reach", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  const toCellar = (name: string) => `(async (token) => {
    const scene = await Scene.create({ name: "Cellar", tokens: [token.toObject()] });
    const { combatant } = token;
    await token.delete();
    return [combatant, scene];
  })(${tokenNamed(name)})`;
  await doIn(gm, `${toCellar("Fighter")}.then(([combatant, { id }]) => combatant.update({ sceneId: id }))`);
  await doIn(gm, toCellar("Cleric"));
  for (const name of ["Fighter", "Cleric"]) {
    await (await openTab(gm, "combat")).getByRole("button", { name: `Target ${name}` }).click();
    await clickOnSheet(gm, "Orc 1", await weaponButton(gm, "Orc 1", "Scimitar"));
    await expect(gm.locator("dialog")).toContainText(`Orc 1 is not where ${name} is`);
    await answer(gm, "Cancel");
  }
});

test("a copy of a token engages and holds nobody", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await wrestle(gm, "grapple", "Orc 1", "Fighter");
  await engaging(gm, "Orc 1").toEqual(["Fighter"]);
  await conditions(gm, "Orc 1").toEqual(["grappling"]);
  const copy = `{ ...${tokenNamed("Orc 1")}.toObject(), name: "Copy", x: 1200 }`;
  await doIn(gm, `game.scenes.active.createEmbeddedDocuments("Token", [${copy}])`);
  await engaging(gm, "Copy").toEqual([]);
  await conditions(gm, "Copy").toEqual([]);
  await conditions(gm, "Orc 1").toEqual(["grappling"]);
});

test("a grapple is left only by an escape from the one targeted, in or out of a combat", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  await doIn(gm, "game.combat.delete()");
  await place(gm, "Orc 1", 8, 7);
  await wrestle(gm, "grapple", "Orc 1", "Cleric");
  await wrestle(gm, "grapple", "Orc 2", "Cleric");
  await select(player, "Cleric");
  await token(player, "Cleric").press("ArrowLeft");
  await expect(notices(player)).toContainText("Cleric cannot do that: Grappling");
  const sheet = await openSheet(player, "Cleric");
  await expect(sheet.locator("[data-wpg-maneuver=escape]")).toBeVisible();
  await expect(sheet.getByRole("button", { name: "Let go" })).toHaveCount(0);
  await closeSheets(player);

  await target(player, "Orc 2");
  await loadDice(player, pair(19));
  await clickOnSheet(player, "Cleric", "[data-wpg-maneuver=escape]");
  await conditions(gm, "Orc 2").toEqual([]);
  await conditions(gm, "Orc 1").toEqual(["grappling"]);
});

test("a blow passes over a target that is dead or out of reach, for one that is not", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 2")}, amount: 30 })`);
  await target(gm, "Orc 2", "Ogre", "Orc 1");
  await loadDice(gm, [...pair(19), ...d(8, 1)]);
  await clickOnSheet(gm, "Fighter", await weaponButton(gm, "Fighter", "Sword"));
  await cardWith(gm, /Orc 1 takes \d+ damage/);
});

test("those who cannot attack together are told of in one dialog, and overridden at once", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  for (const orc of ["Orc 1", "Orc 2"]) await doIn(gm, `${actorNamed(orc)}.items.getName("Short bow").delete()`);
  await target(gm, "Magic-user");
  await select(gm, "Orc 1", "Orc 2");
  await (await openTab(gm, "combat")).getByRole("button", { name: "Attack with selected" }).click();
  await expect(gm.locator("dialog")).toContainText(/out of Orc 1's reach[^]*out of Orc 2's reach/);
  await loadDice(gm, [...pair(2), ...d(6, 1), ...pair(2), ...d(6, 1)]);
  await gm.locator("dialog [data-action=override]").click();
  await expect(cards(gm).filter({ hasText: "Scimitar" })).toHaveCount(2);
  await expect(gm.locator("dialog")).toHaveCount(0);
});

test("a player's Ctrl+Z out of melee is a disengagement", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await place(gm, "Fighter", 5, 5);
  await begin(gm);
  await square(player, "Fighter").toEqual([5, 5]);
  await drag(player, "Fighter", 2, 0);
  await square(gm, "Fighter").toEqual([7, 5]);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(2), ...d(6, 1)]);
  await engaging(player, "Orc 1").toEqual(["Fighter"]);
  await token(player, "Fighter").press("Control+z");
  await loadDice(gm, [...pair(19), ...d(6, 3)]);
  await answer(player, "Disengage");
  await cardWith(player, "Free attack by Orc 1");
  await hp(gm, "Fighter").toBe(19);
  await square(gm, "Fighter").toEqual([5, 5]);
});

test("a dropped sword stays where it fell", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await begin(gm);
  await strike(player, "Fighter", "Sword", "Orc 1", pair(1, 3));
  await seen(player, `${actorNamed("Fighter")}.items.getName("Sword").system.state`).toBe("dropped");
  await place(gm, "Fighter", 2, 5);
  await square(player, "Fighter").toEqual([2, 5]);
  await pressOnSheet(player, "Fighter", /Pick up/);
  await expect(notices(player)).toContainText("Sword lies out of Fighter's reach");
});

test("a push ends at the scene's edge, and the GM is told of units that are not known", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { engagement: false });
  await doIn(gm, `game.scenes.active.deleteEmbeddedDocuments("Wall", game.scenes.active.walls.map(({ id }) => id))`);
  const edge = await inPage<number>(gm, "game.scenes.active.dimensions.sceneX / 100");
  await place(gm, "Orc 1", edge + 1, 2);
  await place(gm, "Fighter", edge + 2, 2);
  await doIn(gm, `game.scenes.active.update({ grid: { distance: 2, units: "cubits" } })`);
  await expect(notices(gm)).toContainText("“cubits”");
  await target(gm, "Orc 1");
  await loadDice(gm, [...pair(19), ...pair(2)]);
  await clickOnSheet(gm, "Fighter", "[data-wpg-maneuver=bullRush]");
  await cardWith(gm, "Orc 1 is pushed 5 ft");
  await square(gm, "Orc 1").toEqual([edge, 2]);
});
