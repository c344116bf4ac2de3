import type { Locator, Page } from "@playwright/test";
import { openTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cardWith,
  d,
  damage,
  doIn,
  edit,
  inPage,
  press,
  seen,
  setRules,
  tokenNamed,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { createActors, enter, named, sheetFor, showTab } from "./support/sheets.ts";
import { test } from "./support/table.ts";

const PARTY = "game.system.api.party()";
const MULE = { name: "Doppelganger", type: "monster", system: { hideName: true, alias: "Mule", speed: 15 } };
const LOOT = [
  { name: "Oil", type: "gear", system: { quantity: 3, cost: 2, weight: 1 } },
  { name: "Plain ring", type: "gear", system: { trueName: "Ring of wishes", cost: 9000 } },
];

const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
const dialogOf = (page: Page) => page.locator(".wpg-dialog");
const order = (sheet: Locator) => expect(sheet.locator(".wpg-party-march .wpg-line-name"));
const row = (sheet: Locator, name: string) =>
  sheet.locator(".wpg-party-row", { has: sheet.page().getByText(name, { exact: true }) });

async function openParty(page: Page): Promise<Locator> {
  await button(await openTab(page, "actors"), "Party").click();
  return page.locator(".wpg-party");
}

test("a party forms, hires, shares its loot and returns to town", async ({ table }) => {
  test.slow();
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [sheet, theirs] = [gm.locator(".wpg-party"), player.locator(".wpg-party")];

  await test.step("the GM makes it, and a player sees only what they may", async () => {
    await openParty(player);
    await expect(player.locator("#notifications")).toContainText("There is no party that you can see");
    await openParty(gm);
    await openParty(player);
    await order(theirs).toHaveText(["Fighter", "Cleric", "Magic-user", "Thief"]);
    await doIn(gm, `${named("Thief")}.delete()`);
    await doIn(
      gm,
      `${PARTY}.update({ "system.members": [...${PARTY}.system.members.toSpliced(2, 1), { uuid: ${PARTY}.uuid }] })`,
    );
    await order(theirs).toHaveText(["Fighter", "Cleric"]);
    await createActors(gm, MULE);
    await button(sheet, "Add members").click();
    await dialogOf(gm).getByLabel("Magic-user").uncheck();
    await dialogOf(gm).getByLabel("Doppelganger").check();
    await button(dialogOf(gm), "Add").click();
    await expect(row(theirs, "Mule").getByRole("cell")).toHaveText(["3", "?", "?", "–", /15 ft\s+slowest/, ""]);
    await expect(theirs).not.toContainText("Doppelganger");
    await expect(theirs.locator(".wpg-figures")).toContainText("15 ft");
    await edit(gm, "Fighter", { hp: { value: 3, max: 20 }, coins: { gp: 30 }, xp: 0, level: 1 });
    await doIn(gm, `${actorNamed("Fighter")}.toggleStatusEffect("prone")`);
    await expect(row(theirs, "Fighter")).toContainText(/Prone\s+3\s+\/ 20/);
  });

  await test.step("nothing takes it for a monster", async () => {
    await doIn(
      gm,
      `${PARTY}.getTokenDocument({ x: 0, y: 0 }).then((token) => game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]))`,
    );
    const token = await inPage(gm, tokenNamed("The party"));
    expect(token).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: false } });
    const blow = `game.system.api.damage({ target: ${PARTY}, amount: 1 }).then(({ block }) => block.reason)`;
    expect(await inPage(gm, blow)).toBe("notACreature");
  });

  await test.step("the marching order changes by keyboard and by drag", async () => {
    await row(sheet, "Fighter").getByRole("button", { name: "Move back" }).focus();
    for (const place of [2, 3]) {
      await gm.keyboard.press("Enter");
      await expect(sheet.getByRole("status")).toHaveText(`Fighter is now ${place} of 3.`);
    }
    await row(sheet, "Fighter").locator(".wpg-party-place").dragTo(row(sheet, "Cleric"));
    await order(theirs).toHaveText(["Fighter", "Cleric", "Mule"]);
    await expectAccessible(gm, ".wpg-party .wpg-page");
    await row(sheet, "Doppelganger").getByRole("button", { name: "Remove from the party" }).click();
    await order(theirs).toHaveText(["Fighter", "Cleric"]);
  });

  await test.step("a retainer is hired, and its loyalty is the GM's to see", async () => {
    await createActors(gm, { name: "Wat", type: "character" });
    await showTab(sheet, "Retainers");
    await button(sheet, "Hire a retainer").click();
    await dialogOf(gm).getByLabel("Candidate").selectOption({ label: "Wat" });
    await expectAccessible(gm, ".wpg-dialog .wpg-ask");
    await setRules(gm, { followUpDice: "players" });
    await loadDice(player, d(6, 5, 5));
    await button(dialogOf(gm), "Roll to hire").click();
    await press(await cardWith(player, "has dice to throw", "asking"), "Throw the dice");
    await cardWith(player, /Wat will serve Fighter/);
    await seen(player, `${named("Wat")}.isOwner`).toBe(true);
    await setRules(gm, { followUpDice: "referee" });
    await showTab(theirs, "Retainers");
    await expect(row(theirs, "Wat")).toContainText("10 gp");
    await expect(sheet.getByRole("columnheader", { name: "Loyalty" })).toBeVisible();
    await expect(theirs).not.toContainText(/loyalty/i);
    await expectAccessible(gm, ".wpg-party .wpg-page");
    const own = await sheetFor(player, "Wat");
    await showTab(own, "Notes");
    await expect(own).toContainText("Serves Fighter for 10 gp an adventure");
    await expect(own).not.toContainText(/loyalty/i);
    await doIn(player, `${named("Wat")}.sheet.close()`);
  });

  await test.step("somebody new is hired with no roll, and the player dismisses them", async () => {
    await button(sheet, "Hire a retainer").click();
    await button(dialogOf(gm), "Hire with no roll").click();
    const rows = theirs.locator(".wpg-party-row");
    await expect(rows).toHaveCount(2);
    await rows.last().getByRole("button", { name: "Dismiss" }).click();
    await button(player.locator("dialog"), "Yes").click();
    await expect(rows).toHaveText([/Wat/]);
  });

  await test.step("a player takes from the loot and gives to it", async () => {
    await doIn(gm, `${PARTY}.createEmbeddedDocuments("Item", ${JSON.stringify(LOOT)})`);
    for (const each of [sheet, theirs]) await showTab(each, "Loot");
    await enter(sheet.getByLabel("Treasure won, in gp"), "5000");
    await expect(sheet).toContainText("Ring of wishes");
    await expect(theirs).toContainText("Plain ring");
    await expect(theirs).not.toContainText(/wishes|9,000/);
    await theirs.getByRole("button", { name: /Take.*Oil/ }).click();
    await dialogOf(player).getByRole("textbox").fill("2");
    await button(dialogOf(player), "Take").click();
    await seen(gm, `[${PARTY}, ${named("Fighter")}].map(({ items }) => items.getName("Oil")?.system.quantity)`).toEqual(
      [1, 2],
    );
    const fighter = await sheetFor(player, "Fighter");
    await player.addStyleTag({
      content: ".wpg-party { left: 0 !important } .wpg-character { left: 400px !important }",
    });
    await theirs
      .locator(".wpg-line", { hasText: "Plain ring" })
      .locator("img")
      .dragTo(fighter, { targetPosition: { x: 700, y: 400 } });
    await seen(gm, `${named("Fighter")}.items.getName("Plain ring")?.system.trueName`).toBe("Ring of wishes");
    await doIn(player, `${named("Fighter")}.sheet.close()`);
    await button(theirs, "Put in coins").click();
    await dialogOf(player).locator("[name=gp]").fill("7");
    await player.keyboard.press("Enter");
    await expect(theirs.locator("[name='system.coins.gp']")).toHaveValue("7");
    await expectAccessible(player, ".wpg-party .wpg-page");
  });

  await test.step("somebody new who is not hired is deleted if the GM agrees", async () => {
    const before = await inPage<number>(gm, "game.actors.size");
    await showTab(sheet, "Retainers");
    await doIn(gm, `${named("Fighter")}.update({ "system.illWill": 20 })`);
    await button(sheet, "Hire a retainer").click();
    await button(dialogOf(gm), "Roll to hire").click();
    const question = gm.locator(".application", { hasText: "has not been hired" });
    await expect(question).toBeVisible();
    await seen(gm, "game.actors.size").toBe(before + 1);
    await button(question, "Yes").click();
    await seen(gm, "game.actors.size").toBe(before);
  });

  await test.step("a fight's XP is kept for town", async () => {
    await begin(gm);
    await damage(gm, 50, "Orc 1");
    expect(await inPage(gm, "game.system.api.returnToTown().then(({ block }) => block.reason)")).toBe("midFight");
    await button(sheet, "Return to town").press("Enter");
    await expect(dialogOf(gm)).toContainText("Fighter is in a fight");
    await dialogOf(gm).getByRole("button", { name: "Do it anyway" }).click();
    await expect(dialogOf(gm)).toContainText(/Fighter pays Wat\s+10 gp/);
    await gm.keyboard.press("Escape");
    await expect(dialogOf(gm)).toHaveCount(0);
    await doIn(gm, "game.combat.delete()");
    const closing = await cardWith(gm, "The fight is over");
    await press(closing, "Keep the XP for town");
    await expect(closing.getByRole("button", { name: /Award|Keep/ })).toHaveCount(0);
    await expect(theirs.locator(".wpg-figures")).toContainText("5,010 XP");
  });

  await test.step("the return pays once, offers the level, and has Undo", async () => {
    const standing = `[${named("Fighter")}.system.xp, ${named("Fighter")}.system.coins.gp, ${PARTY}.system.unpaid.gold]`;
    await button(sheet, "Return to town").click();
    await expect(dialogOf(gm)).toContainText(/Fighter\s+A new level.*Fighter pays Wat\s+10 gp/s);
    await expectAccessible(gm, ".wpg-dialog .wpg-ask");
    await loadDice(gm, d(6, 1, 1));
    await button(dialogOf(gm), "Return to town").click();
    const [card, playersCard] = [await cardWith(gm, "Days of rest"), await cardWith(player, "Days of rest")];
    await expect(card).toContainText("Wat stays loyal");
    await expect(playersCard).not.toContainText("loyal");
    await expect(playersCard.getByRole("button", { name: /Gain a level.*Fighter/ })).toHaveCount(1);
    const paid = await inPage<number[]>(gm, standing);
    expect(paid).toEqual([2204, 13, 0]);

    const again = await inPage(gm, "game.system.api.returnToTown().then(({ block }) => block.reason)");
    expect([again, await inPage(gm, standing)]).toEqual(["nothingOwed", paid]);
    await expect(doIn(gm, "game.system.api.returnToTown({ days: -1 })")).rejects.toThrow(/days/);
    await press(card, "Undo");
    await seen(gm, standing).toEqual([0, 23, 5000]);
  });
});
