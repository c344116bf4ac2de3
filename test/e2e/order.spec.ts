import type { Page } from "@playwright/test";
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
  edit,
  endCombat,
  engaging,
  hp,
  inPage,
  itemField,
  pair,
  place,
  press,
  pressOnSheet,
  setRules,
  square,
  strike,
  summon,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { drag, expect, loadDice, openTab, target, test } from "./support/index.ts";

const CURE = "Cure light wounds";
const asking = (page: Page) => page.locator("#chat .wpg-card[data-state=asking]");

async function surprise(gm: Page, party: number, foes: number): Promise<void> {
  const partyFirst = await inPage<boolean>(gm, "game.combat.turns[0].actor.hasPlayerOwner");
  await loadDice(gm, partyFirst ? d(6, party, foes) : d(6, foes, party));
  await (await openTab(gm, "combat")).getByRole("button", { name: "Surprise" }).click();
  await answer(gm, "Roll for each side");
}

test("a cure that is due comes before the next round's initiative and dying save @v14", async ({ table }) => {
  const [gm, cleric] = [await table.join("gm"), await table.join("player2")];
  await place(gm, "Thief", 6, 7);
  await begin(gm);
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  await conditions(gm, "Cleric").toEqual(["casting"]);
  await loadDice(gm, d(20, 6));
  await damage(gm, 13, "Thief");
  await tracker(gm, "nextRound");
  const question = await cardWith(cleric, "At whom?", "asking");
  await expect(cards(gm).filter({ hasText: "Round 2" })).toHaveCount(0);
  await strike(gm, "Orc 2", "Scimitar", "Cleric", [...pair(19), ...d(6, 2)]);
  await hp(gm, "Cleric").toBe(14);
  await gm.evaluate(`void game.system.api.damage({ target: ${tokenNamed("Cleric")}, amount: 15 })`);
  const held = await cardWith(gm, "waits until the last round's questions", "queued");
  await target(cleric, "Thief");
  await loadDice(gm, d(6, 6));
  await press(question, "My targets");
  await conditions(gm, "Thief").toEqual([]);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);
  await expect(held).toHaveAttribute("data-state", "applied");
  await expect(cards(gm).filter({ hasText: "Fortitude" }).getByRole("button", { name: /CON/ })).toHaveCount(0);
});

test("ending the combat waits for a spell that is due @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "Thief", 6, 7);
  await begin(gm);
  await pressOnSheet(gm, "Cleric", `Cast: ${CURE}`);
  await damage(gm, 13, "Thief");
  await tracker(gm, "nextRound");
  await endCombat(gm);
  await target(gm, "Thief");
  await loadDice(gm, d(6, 6));
  await press(await cardWith(gm, "At whom?", "asking"), "My targets");
  await conditions(gm, "Thief").toEqual([]);
  await conditions(gm, "Cleric").toEqual([]);
  await expect(gm.locator("#chat .wpg-card:not([data-state=applied])")).toHaveCount(0);
  await expect(cards(gm).getByRole("button", { name: "Run a further round" })).toHaveCount(0);
});

test("three dying saves that wait for their dice are all thrown @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { followUpDice: "players", initiativeRerolls: "once" });
  await begin(gm, d(6, 1, 6));
  const dying = { Thief: 12, Cleric: 17, Fighter: 23 };
  for (const [name, amount] of Object.entries(dying)) await damage(gm, amount, name);
  const saves = gm.locator("#chat .wpg-card[data-state=applied]", { hasText: "loses 1 hit point" });
  await tracker(gm, "nextRound");
  await openTab(gm, "chat");
  for (const count of [1, 2, 3]) {
    await loadDice(gm, d(20, 5));
    await press(asking(gm).last(), "Throw the dice");
    await expect(saves).toHaveCount(count);
  }
  for (const name of Object.keys(dying)) await hp(gm, name).toBe(-2);
});

test("Follow up and the CON reroll lapse, and their cards say so @v14", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await setRules(gm, { initiativeRerolls: "once" });
  await begin(gm);
  await target(player, "Orc 1");
  await loadDice(player, pair(13));
  await clickOnSheet(player, "Fighter", "[data-wpg-maneuver=bullRush]");
  const rush = await cardWith(player, "Follow up");
  await tracker(gm, "nextRound");
  await expect(rush).toContainText("No longer offered: Follow up");
  await damage(gm, 23, "Fighter");
  await loadDice(gm, d(20, 7));
  await tracker(gm, "nextRound");
  const save = await cardWith(player, "Give up 1 CON");
  await loadDice(gm, d(20, 7));
  await tracker(gm, "nextRound");
  await hp(player, "Fighter").toBe(-3);
  await expect(save).toContainText("No longer offered");
  await expect(cards(player).getByRole("button", { name: /CON/ })).toHaveCount(1);
});

test("a turned ghoul outside the tracker counts down, and is on the closing card @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { initiativeRerolls: "once" });
  await edit(gm, "Cleric", { level: 3 });
  await summon(gm, "Ghoul", 9, 8);
  await begin(gm);
  await doIn(gm, `game.system.api.turn({ by: ${tokenNamed("Cleric")}, toward: { x: 1, y: 0 } })`);
  await tracker(gm, "nextRound");
  await tracker(gm, "nextRound");
  await endCombat(gm);
  await expect(await cardWith(gm, "Ghoul, still")).toContainText(/\b8\b/);
});

test("the tracker's skull ends a dying thief's saves and the offer of CON @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { initiativeRerolls: "once" });
  await begin(gm);
  await damage(gm, 12, "Thief");
  await loadDice(gm, d(20, 6, 6));
  await tracker(gm, "nextRound");
  await cardWith(gm, "Give up 1 CON");
  const row = (await openTab(gm, "combat")).locator(".combatant", { hasText: "Thief" });
  await row.locator("[data-action=toggleDefeated]").click();
  await conditions(gm, "Thief").toEqual(["dead"]);
  const left = await inPage(gm, `${actorNamed("Thief")}.system.hp.value`);
  await openTab(gm, "chat");
  await expect(cards(gm).getByRole("button", { name: /CON/ })).toHaveCount(0);
  await tracker(gm, "nextRound");
  await tracker(gm, "nextRound");
  await hp(gm, "Thief").toBe(left);
  await row.locator("[data-action=toggleDefeated]").click();
  await conditions(gm, "Thief").toEqual(["dying"]);
});

test("skipping one spell skips nothing else of the round's end @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "Thief", 6, 7);
  await damage(gm, 5, "Thief");
  await surprise(gm, 5, 1);
  await conditions(gm, "Ogre").toEqual(["surprised"]);
  await begin(gm);
  await pressOnSheet(gm, "Cleric", `Cast: ${CURE}`);
  await pressOnSheet(gm, "Magic-user", "Cast: Magic missile");
  await conditions(gm, "Magic-user").toEqual(["casting"]);
  await tracker(gm, "nextRound");
  await press(await cardWith(gm, "Magic missile is ready", "asking"), "Skip");
  await target(gm, "Thief");
  await loadDice(gm, d(6, 3));
  await press(await cardWith(gm, `${CURE} is ready`, "asking"), "My targets");
  await hp(gm, "Thief").toBe(10);
  for (const name of ["Ogre", "Cleric", "Magic-user"]) await conditions(gm, name).toEqual([]);
  await itemField(gm, "Magic-user", "Magic missile", "quantity").toBe(1);
});

test("the older of two drags out of melee lapses when the newer is answered @v14", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await setRules(gm, { freeAttacks: "offered" });
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(2));
  await engaging(player, "Orc 1").toEqual(["Fighter"]);
  for (const [count, columns, rows] of [
    [1, -3, -1],
    [2, -2, 1],
  ] as const) {
    await drag(player, "Fighter", columns, rows);
    await answer(player, "Disengage");
    await expect(asking(gm)).toHaveCount(count);
  }
  await press(await cardWith(gm, "may strike", "asking"), "Hold the blow");
  await square(gm, "Fighter").toEqual([5, 6]);
  const older = await cardWith(gm, "The moment passed", "lapsed");
  await press(older, "Resolve it after all");
  await expect(older).toContainText("has moved since");
  await square(gm, "Fighter").toEqual([5, 6]);
});

test("a second surprise roll replaces the first, and none outlasts a combat that never began @v14", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await surprise(gm, 5, 1);
  await conditions(gm, "Ogre").toEqual(["surprised"]);
  await surprise(gm, 1, 5);
  await conditions(gm, "Fighter").toEqual(["surprised"]);
  await conditions(gm, "Ogre").toEqual([]);
  await surprise(gm, 1, 1);
  await expect(cards(gm)).toHaveCount(3);
  await surprise(gm, 1, 5);
  await expect(cards(gm)).toHaveCount(4);
  await conditions(gm, "Fighter").toEqual(["surprised"]);
  await doIn(gm, "game.combat.delete()");
  await conditions(gm, "Fighter").toEqual([]);
});

test("an attack of opportunity before the combat begins is not a creature's last @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { engagement: false });
  const chances = cards(gm).filter({ hasText: "Attack of opportunity by Orc 2" });
  const grapple = async () => {
    await loadDice(gm, [...pair(8), ...pair(8), ...pair(8)]);
    await doIn(
      gm,
      `game.system.api.maneuver({ maneuver: "grapple", by: ${tokenNamed("Cleric")}, target: ${tokenNamed("Orc 2")} })`,
    );
  };
  await grapple();
  await grapple();
  await expect(chances).toHaveCount(2);
  await begin(gm);
  await grapple();
  await grapple();
  await expect(chances).toHaveCount(3);
  await tracker(gm, "nextRound");
  await grapple();
  await expect(chances).toHaveCount(4);
});
