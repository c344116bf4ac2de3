import type { Locator, Page } from "@playwright/test";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  clickOnSheet,
  conditions,
  d,
  damage,
  doIn,
  endCombat,
  engaging,
  give,
  hp,
  pair,
  place,
  press,
  pressOnSheet,
  seen,
  setRules,
  strike,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect, loadDice, openTab, target, test } from "./support/index.ts";

const RETARGET = "Retarget to my target or selection";
const heal = (page: Page, amount: number, name: string) =>
  doIn(page, `game.system.api.heal({ target: ${tokenNamed(name)}, amount: ${amount} })`);
const toggle = (gm: Page, name: string, status: string) =>
  doIn(gm, `${actorNamed(name)}.toggleStatusEffect("${status}")`);

/** Lets the last press finish, since one on a card that is still being written is stale. */
async function correct(card: Locator, name: string): Promise<void> {
  await expect(card.page().locator("#chat .wpg-passing, #chat .wpg-card[data-state=applying]")).toHaveCount(0);
  await press(card, name);
}

test("undoing a blow takes back the first aid that followed it @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { staggeringBlows: false });
  await place(gm, "Magic-user", 10, 5);
  await place(gm, "Cleric", 9, 5);
  await begin(gm);
  await strike(gm, "Ogre", "Great club", "Magic-user", [...pair(15), ...d(10, 9)]);
  await hp(gm, "Magic-user").toBe(-2);
  await target(gm, "Magic-user");
  await loadDice(gm, d(20, 15));
  await clickOnSheet(gm, "Cleric", 'button:has-text("First aid")');
  await conditions(gm, "Magic-user").toContain("stable");
  const blow = await cardWith(gm, "Magic-user takes 11");
  await press(blow, "Undo");
  await hp(gm, "Magic-user").toBe(9);
  await conditions(gm, "Magic-user").toEqual([]);
  await correct(await cardWith(gm, "First aid"), "Undo");
  await cardWith(gm, "First aid", "undone");
  await conditions(gm, "Magic-user").toEqual([]);
  await correct(blow, "Apply again");
  await hp(gm, "Magic-user").toBe(-2);
  await conditions(gm, "Magic-user").toContain("dying");
});

test("a blow is halved, doubled and retyped after a potion has healed it @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(19), ...d(6, 6)]);
  const card = await cardWith(gm, "Fighter takes 6");
  await target(gm);
  await loadDice(gm, d(6, 5));
  await pressOnSheet(gm, "Fighter", /^Drink/);
  await hp(gm, "Fighter").toBe(22);
  for (const [name, taken, left] of [
    ["Halve", 3, 22],
    ["Halve", 6, 22],
    ["Double", 12, 16],
    ["Double", 6, 22],
  ] as const) {
    await correct(card, name);
    await expect(card).toContainText(`Fighter takes ${taken}`);
    await hp(gm, "Fighter").toBe(left);
  }
  await correct(card, "Type the amount");
  const field = gm.locator("dialog").getByLabel("Hit points");
  await expect(field).toHaveValue("6");
  for (const text of ["", "-5"]) {
    await field.fill(text);
    await answer(gm, "Done");
    await expect(field).toBeVisible();
  }
  await field.fill("8");
  await answer(gm, "Done");
  await hp(gm, "Fighter").toBe(20);
  await correct(card, "Undo");
  await hp(gm, "Fighter").toBe(22);
});

test("a mortal wound keeps its clock when its blow is halved, and a closed one stays closed @v14", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await setRules(gm, { staggeringBlows: false, initiativeRerolls: "once" });
  await toughen(gm, "Fighter");
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(20, 6), ...d(6, 4), ...d(6, 5, 5, 5), ...d(3, 3)]);
  const card = await cardWith(gm, "Fighter takes 16");
  await tracker(gm, "nextRound");
  await heal(gm, 7, "Fighter");
  const clock = gm.locator("#combat .combatant", { hasText: "Death:" });
  await expect(clock).toContainText("7 of");
  const before = /Death:.*healed/.exec((await clock.textContent()) ?? "")?.[0] ?? "no clock";
  await press(await cardWith(gm, "Fighter takes 16"), "Halve");
  await hp(gm, "Fighter").toBe(59);
  await openTab(gm, "combat");
  await expect(clock).toContainText(before);
  await openTab(gm, "chat");
  await correct(card, "Halve");
  await hp(gm, "Fighter").toBe(51);
  await heal(gm, 9, "Fighter");
  await cardWith(gm, "The mortal wound closes");
  await correct(card, "Double");
  await hp(gm, "Fighter").toBe(44);
  await conditions(gm, "Fighter").not.toContain("mortalWound");
});

test("halving an old blow leaves alone a later spell, engagement and fall @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "Magic-user", 8, 4);
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Magic-user", [...pair(18), ...d(6, 4)]);
  const card = await cardWith(gm, "Magic-user takes 4");
  await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(2));
  await engaging(gm, "Orc 1").toEqual(["Fighter"]);
  await pressOnSheet(gm, "Magic-user", "Cast: Sleep");
  await conditions(gm, "Magic-user").toEqual(["casting"]);
  await press(card, "Halve");
  await hp(gm, "Magic-user").toBe(7);
  await conditions(gm, "Magic-user").toEqual(["casting"]);
  await engaging(gm, "Orc 1").toEqual(["Fighter"]);
  await toggle(gm, "Orc 1", "prone");
  await toggle(gm, "Magic-user", "asleep");
  await correct(card, "Halve");
  await hp(gm, "Magic-user").toBe(5);
  await expect(card).not.toContainText(/helpless|prone/i);
  await toggle(gm, "Orc 1", "lostAttack");
  await target(gm, "Fighter");
  await correct(card, RETARGET);
  await hp(gm, "Fighter").toBe(18);
  await hp(gm, "Magic-user").toBe(9);
  await conditions(gm, "Orc 1").toEqual(["lostAttack", "prone"]);
});

test("undoing a critical lifts the death that its wound caused, and says so @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { staggeringBlows: false, initiativeRerolls: "once" });
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(20, 6), ...d(6, 1), ...d(6, 5, 5, 6), ...d(2, 1)]);
  await conditions(gm, "Fighter").toContain("mortalWound");
  await tracker(gm, "nextRound");
  await tracker(gm, "nextRound");
  await conditions(gm, "Fighter").toContain("dead");
  const card = await cardWith(gm, "Fighter takes 13");
  await press(card, "Undo");
  await hp(gm, "Fighter").toBe(22);
  await conditions(gm, "Fighter").toEqual([]);
  await seen(gm, "game.combat.turns.filter(({ defeated }) => defeated).length").toBe(0);
  await expect(card).toContainText(/dead/i);
});

test("a halved blow and an undone kill leave an orc unclobbered @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { staggeringBlows: false });
  await begin(gm);
  await strike(gm, "Cleric", "Mace", "Orc 2", [...pair(15), ...d(6, 3)]);
  const first = await cardWith(gm, "Orc 2 takes 4");
  await strike(gm, "Cleric", "Mace", "Orc 2", [...pair(15), ...d(6, 2)]);
  const second = await cardWith(gm, "Orc 2 takes 3");
  await press(first, "Halve");
  await hp(gm, "Orc 2").toBe(1);
  await correct(second, "Undo");
  await hp(gm, "Orc 2").toBe(4);
  await conditions(gm, "Orc 2").toEqual([]);
});

test("a retarget out of reach changes nothing, after a kill or a halving @v14", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 6)]);
  const card = await cardWith(gm, "Orc 1 takes 8");
  await target(gm, "Orc 3");
  await press(card, RETARGET);
  await expect(card).toContainText("Orc 3 is out of Fighter's reach");
  await conditions(gm, "Orc 1").toEqual(["dead"]);
  await expect(await cardWith(player, "Orc 1 takes 8")).not.toContainText("Orc 3");
  await correct(card, "Halve");
  await hp(gm, "Orc 1").toBe(3);
  await expect(card).not.toContainText("reach.");
  await correct(card, RETARGET);
  await expect(card).toContainText("Orc 3 is out of Fighter's reach");
  await hp(gm, "Orc 1").toBe(3);
  await hp(gm, "Orc 3").toBe(5);
  await correct(card, "Allow it anyway");
  await hp(gm, "Orc 1").toBe(7);
  await hp(gm, "Orc 3").toBe(1);
});

test("the last flask burns although it is deleted before Apply, and is then halved @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { applyOutcomes: "onClick" });
  await give(gm, "Fighter", "Burning oil", { state: "held" });
  await strike(gm, "Fighter", "Burning oil", "Ogre", [...pair(17), ...d(8, 6)]);
  const card = await cardWith(gm, "Burning oil", "proposed");
  await doIn(gm, `${actorNamed("Fighter")}.items.getName("Burning oil").delete()`);
  await press(card, "Apply");
  await hp(gm, "Ogre").toBe(20);
  await correct(card, "Halve");
  await hp(gm, "Ogre").toBe(23);
  await correct(card, "Undo");
  await hp(gm, "Ogre").toBe(26);
});

test("a morale check that held is not offered again for the same death @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await strike(gm, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 6)]);
  const card = await cardWith(gm, "Orc 1 takes 8");
  const offers = cards(gm).getByRole("button", { name: /Check morale/ });
  for (const left of [1, 0]) {
    await loadDice(gm, d(6, 1, 1));
    await offers.first().click();
    await expect(offers).toHaveCount(left);
  }
  await correct(card, "Double");
  await expect(card).toContainText("Orc 1 takes 16");
  await expect(offers).toHaveCount(0);
  await correct(card, "Undo");
  await hp(gm, "Orc 1").toBe(7);
  await correct(card, "Apply again");
  await conditions(gm, "Orc 1").toEqual(["dead"]);
  await expect(offers).toHaveCount(0);
});

test("the XP on offer follows a later death and an undone kill @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await damage(gm, 30, "Orc 1");
  await damage(gm, 31, "Orc 2");
  await damage(gm, 13, "Thief");
  await endCombat(gm);
  const card = await cardWith(gm, "Run a further round");
  await expect(card).toContainText("Award 5 XP each (shared by 4)");
  await loadDice(gm, d(20, 1));
  await press(card, "Run a further round");
  await conditions(gm, "Thief").toEqual(["dead"]);
  await expect(card).toContainText("Award 6 XP each (shared by 3)");
  await press(await cardWith(gm, "Orc 2 takes 31"), "Undo");
  await expect(card).toContainText("Award 3 XP each (shared by 3)");
  await expect.soft(card).not.toContainText("Orc 2 defeated", { timeout: 2000 });
  await correct(card, "Award 3 XP each (shared by 3)");
  await seen(gm, `${actorNamed("Fighter")}.system.xp`).toBe(4003);
  await seen(gm, `${actorNamed("Thief")}.system.xp`).toBe(4000);
});
