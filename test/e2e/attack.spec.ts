import { drag, openHud, openSheet, openTab, select, sendChat, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  clickOnSheet,
  conditions,
  d,
  doIn,
  edit,
  engaging,
  hp,
  inPage,
  itemField,
  pair,
  place,
  press,
  setRules,
  square,
  strike,
  tokenNamed,
  toughen,
  tracker,
  weaponButton,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { notices } from "./support/windows.ts";

test("a player hits a monster that they do not own, in four writes, and the GM undoes it @journey @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await expect.poll(() => inPage(gm, `game.settings.get("what-price-glory", "formatVersion")`)).toBe(2);
  const before = table.writes.length;
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15, 4), ...d(8, 1)]);

  const card = await cardWith(player, "Sword");
  await expect(card.locator(".wpg-roll .wpg-die")).toHaveText(["d6: 4", "d10: 5"]);
  await expect(card).toContainText("Even d6: 5 + 10 = 15");
  await expect(card).toContainText("STR +2");
  await expect(card.locator(".wpg-verdict")).toHaveText("Hit");
  await expect(card).toContainText("Reaches AC 2 [17]");
  await expect(card).not.toContainText(/Against|now at/);
  await expect(card.getByRole("button")).toHaveCount(0);
  await expect(player.locator("#wpg-announcer")).toContainText("17, Hit");
  await hp(player, "Orc 1").toBe(4);
  expect(table.writes.slice(before)).toHaveLength(4);

  const gmsCard = await cardWith(gm, "now at 4 hp");
  await expect(gmsCard).toContainText("Against AC 6 [13]");
  await setRules(gm, { showMonsterNumbers: true });
  await expect(card).toContainText("now at 4 hp");
  await press(gmsCard, "Undo");
  await hp(player, "Orc 1").toBe(7);
  await expect(card).toContainText("Undone");
  await press(gmsCard, "Apply again");
  await hp(player, "Orc 1").toBe(4);
});

test("shift-click asks for a situational modifier", async ({ table }) => {
  await table.join("gm");
  const player = await table.join("player1");
  await target(player, "Orc 1");
  await loadDice(player, [...pair(8), ...d(8, 1)]);
  const sheet = await openSheet(player, "Fighter");
  await sheet.locator(await weaponButton(player, "Fighter", "Sword")).click({ modifiers: ["Shift"] });
  await player.getByLabel("Situational modifier").fill("3");
  await player.getByLabel("Situational modifier").press("Enter");
  await expect(await cardWith(player, "Situational +3")).toContainText("Hit");
  await hp(player, "Orc 1").toBe(4);
});

test("a table wound runs its clock and kills, and Undo takes back the death @journey", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setRules(gm, { staggeringBlows: false, initiativeRerolls: "once" });
  await toughen(gm, "Orc 1");
  await begin(gm);
  await loadDice(gm, [...d(6, 5, 5, 6), ...d(2, 2)]);
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(20, 6), ...d(8, 1)]);

  const card = await cardWith(player, "Critical table 16");
  await expect(card).toContainText("Ribs");
  await expect(card).toContainText("The edge shears through the ribs");
  await hp(player, "Orc 1").toBe(45);
  await conditions(player, "Orc 1").toEqual(["mortalWound", "shock"]);
  const clock = (await openTab(player, "combat")).locator(".wpg-death-clock");
  await expect(clock).toContainText("2 rounds");
  await tracker(gm, "nextRound");
  await expect(clock).toContainText("1 round");
  await tracker(gm, "nextRound");
  await conditions(player, "Orc 1").toEqual(["dead"]);
  expect(await inPage(gm, `${tokenNamed("Orc 1")}.combatant.defeated`)).toBe(true);

  await press(await cardWith(gm, "dies of the wound"), "Undo");
  await conditions(player, "Orc 1").toEqual(["mortalWound", "shock"]);
  await expect.poll(() => inPage(gm, `${tokenNamed("Orc 1")}.combatant.defeated`)).toBe(false);
});

test("a weapon breaks, is refused, and is repaired; a dropped one is picked up", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await loadDice(gm, d(20, 15));
  await strike(player, "Fighter", "Sword", "Orc 1", pair(1, 1));
  await expect(await cardWith(player, "Sword breaks")).toContainText("Fumble");
  await itemField(player, "Fighter", "Sword", "state").toBe("broken");
  await doIn(player, `game.system.api.attack({ weapon: "Sword" })`);
  await expect(player.locator(".notification")).toContainText("Sword is broken.");

  await clickOnSheet(gm, "Fighter", 'button:has-text("Repair")');
  await itemField(player, "Fighter", "Sword", "state").toBe("stowed");
  await clickOnSheet(player, "Fighter", 'li:has-text("Sword") button:has-text("Draw")');
  await itemField(player, "Fighter", "Sword", "state").toBe("held");
  await begin(gm);
  await strike(player, "Fighter", "Sword", "Orc 1", pair(1, 3));
  await itemField(player, "Fighter", "Sword", "state").toBe("dropped");
  await clickOnSheet(player, "Fighter", 'button:has-text("Pick up")');
  await cardWith(player, "spends the whole round picking up Sword");
  await itemField(player, "Fighter", "Sword", "state").toBe("held");
});

test("a staggering blow pushes, disarms and costs an attack; a wall stops only the push", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await toughen(gm, "Orc 1");
  await loadDice(gm, [...d(20, 2), ...d(6, 3)]);
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 8)]);
  const card = await cardWith(gm, "is staggered");
  await square(player, "Orc 1").toEqual([9, 5]);
  await conditions(player, "Orc 1").toEqual(["lostAttack"]);
  await itemField(player, "Orc 1", "Scimitar", "state").toBe("dropped");

  await press(card, "Undo");
  await square(player, "Orc 1").toEqual([8, 5]);
  await conditions(player, "Orc 1").toEqual([]);
  await itemField(player, "Orc 1", "Scimitar", "state").toBe("held");
  await hp(player, "Orc 1").toBe(60);

  await place(gm, "Fighter", 14, 8);
  await place(gm, "Orc 1", 15, 8);
  await loadDice(gm, [...d(20, 2), ...d(6, 6)]);
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 8)]);
  const walled = await cardWith(gm, "Something in the way");
  await square(player, "Orc 1").toEqual([15, 8]);
  await press(walled, "Undo");
  await hp(player, "Orc 1").toBe(60);
  await place(gm, "Fighter", 7, 5);
  await place(gm, "Orc 1", 8, 5);
  await press(card, "Apply again");
  await square(player, "Orc 1").toEqual([9, 5]);
  await place(gm, "Orc 1", 12, 5);
  await press(card, "Undo");
  await expect(card).toContainText("Not undone, since it has changed again: Orc 1, position");
});

test("plain rolls marked attack or damage are caught, and others are left alone", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await toughen(gm, "Orc 1");
  await target(player, "Orc 1");
  await loadDice(player, d(20, 10));
  await loadDice(gm, d(8, 3));
  await sendChat(player, "/r 1d20+3 # attack");
  await expect(await cardWith(player, "Typed +3")).toContainText("Natural 10");
  await hp(player, "Orc 1").toBe(55);

  await loadDice(player, pair(20, 4));
  await loadDice(gm, d(8, 1));
  await sendChat(player, "/r 1d6+1d10+1 #  Attack ");
  await cardWith(player, "Critical: +4 damage");
  await hp(player, "Orc 1").toBe(48);

  await loadDice(player, d(20, 20));
  await loadDice(gm, [...d(3, 1), ...d(8, 1)]);
  await sendChat(player, "/r 1d20 # attack");
  await cardWith(player, "Critical: +2 damage");
  await hp(player, "Orc 1").toBe(43);

  await sendChat(player, "/r 2d6 # damage");
  await expect(player.locator("#chat .chat-message").last()).toContainText("Damage, not applied");
  await loadDice(player, d(4, 1));
  await sendChat(player, "/r 1d4-3 # extra damage");
  await cardWith(player, "Counts as a blow with Sword");
  await hp(player, "Orc 1").toBe(42);
  await sendChat(player, "/r 2d6 # damage to morale");
  await expect(player.locator("#notifications")).toContainText("This roll was left as a plain one");
  await expect(player.locator("#chat .chat-message")).toHaveCount(6);
  await expect(cards(player)).toHaveCount(4);
  await hp(gm, "Orc 1").toBe(42);
});

test("the GM halves, doubles, retypes and retargets, and aims an attack that had no target", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setRules(gm, { staggeringBlows: false });
  await place(gm, "Orc 2", 8, 6);
  for (const orc of ["Orc 1", "Orc 2"]) await toughen(gm, orc);
  await strike(player, "Fighter", "Sword", null, [...pair(15), ...d(8, 5)]);
  await expect(await cardWith(player, "No target")).toContainText("Reaches AC 2 [17]");

  const card = await cardWith(gm, "No target");
  await target(gm, "Orc 1");
  await press(card, "Retarget to my target or selection");
  await hp(gm, "Orc 1").toBe(53);
  for (const [name, left] of [
    ["Halve", 57],
    ["Double", 46],
    ["Double", 53],
  ] as const) {
    await expect(card).toHaveAttribute("data-state", "applied");
    await press(card, name);
    await expect(card).toContainText(`now at ${left} hp`);
    await hp(gm, "Orc 1").toBe(left);
  }
  await press(card, "Type the amount");
  await gm.locator("dialog").getByLabel("Hit points").fill("1");
  await gm.getByRole("button", { name: "Done" }).click();
  await hp(gm, "Orc 1").toBe(59);
  await target(gm, "Orc 2");
  await press(card, "Retarget to my target or selection");
  await hp(gm, "Orc 2").toBe(59);
  await hp(gm, "Orc 1").toBe(60);
});

test("Apply hurts the card's target and not the selection, once, and Undo survives overkill", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setRules(gm, { applyOutcomes: "onClick" });
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 7)]);
  await expect(await cardWith(player, "Sword", "proposed")).toContainText("waits for the GM");
  await hp(gm, "Orc 1").toBe(7);

  await select(gm, "Orc 2");
  const card = await cardWith(gm, "Sword", "proposed");
  await gm.getByRole("button", { name: /pop/i }).click();
  await expect(gm.locator("#chat-popout [data-press=apply]")).toBeVisible();
  await gm.evaluate(() => {
    const [sidebar, popout] = ["#chat", "#chat-popout"].map((log) =>
      document.querySelector<HTMLElement>(`${log} [data-press=apply]`),
    );
    for (const button of [popout, popout, sidebar]) button?.click();
  });
  await expect(card).toHaveAttribute("data-state", "applied");
  await hp(gm, "Orc 1").toBe(-2);
  await hp(gm, "Orc 2").toBe(6);
  await press(card, "Undo");
  await expect(card).toHaveAttribute("data-state", "undone");
  await hp(gm, "Orc 1").toBe(7);
  await conditions(gm, "Orc 1").toEqual([]);
});

test("unlinked orcs are hurt one at a time, also from the bar, and later damage survives Undo", async ({ table }) => {
  const gm = await table.join("gm");
  const pattern = `game.actors.getName("Orc").toObject()`;
  const before = await inPage(gm, pattern);
  await setRules(gm, { clobbered: false });
  for (const orc of ["Orc 1", "Orc 2", "Orc 3"]) await toughen(gm, orc, 7);
  const setBar = async (value: string) => {
    const bar = (await openHud(gm, "Orc 2")).locator("[name=bar1]");
    await bar.fill(value);
    await bar.press("Enter");
  };
  await setBar("3");
  const first = await cardWith(gm, "Orc 2 takes 4 damage");
  await doIn(gm, `${actorNamed("Orc 2")}.toggleStatusEffect("stunned", { active: true })`);
  for (const [orc, left, names] of [
    ["Orc 1", 7, []],
    ["Orc 2", 3, ["stunned"]],
    ["Orc 3", 7, []],
  ] as const) {
    await hp(gm, orc).toBe(left);
    await conditions(gm, orc).toEqual(names);
  }
  expect(await inPage(gm, pattern)).toEqual(before);

  await setBar("-3");
  await conditions(gm, "Orc 2").toEqual(["dead"]);
  await press(first, "Undo");
  await hp(gm, "Orc 2").toBe(4);
  await conditions(gm, "Orc 2").toEqual([]);
});

test("a formula that only Foundry reads still rolls, and names stay text", async ({ table }) => {
  const gm = await table.join("gm");
  const name = `<img src=x onerror="window.pwned=1">[[1d6]] $&`;
  await edit(gm, "Fighter", { abilities: { str: 10 } });
  await doIn(
    gm,
    `${actorNamed("Fighter")}.items.getName("Sword").update({ name: ${JSON.stringify(name)}, system: { damage: "2d6kh + 1" } })`,
  );
  await strike(gm, "Fighter", name, "Orc 1", [...pair(15), ...d(6, 1, 2)]);
  const card = await cardWith(gm, "Orc 1 takes 3 damage");
  await expect(card.locator(".wpg-card-title")).toHaveText(name);
  await expect(card.locator("img[src=x], .inline-roll")).toHaveCount(0);
});

test("a formula that comes to no number is refused, and nothing is posted", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `${actorNamed("Fighter")}.items.getName("Sword").update({ "system.damage": "1d6/(1-1)" })`);
  await strike(gm, "Fighter", "Sword", "Orc 1", pair(15));
  await expect(notices(gm)).toContainText("cannot be rolled");
  await expect(cards(gm)).toHaveCount(0);
});

test("a free attack is halved and doubled, and leaves its victim wherever they have gone since", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(2));
  await engaging(gm, "Orc 1").toEqual(["Fighter"]);
  await loadDice(gm, [...pair(19), ...d(6, 6)]);
  await drag(gm, "Fighter", -2, 0);
  await answer(gm, "Disengage");
  await hp(gm, "Fighter").toBe(16);
  await press(await cardWith(gm, "Fighter takes 6"), "Halve");
  const card = await cardWith(gm, "Fighter takes 3");
  await hp(gm, "Fighter").toBe(19);
  await square(gm, "Fighter").toEqual([5, 5]);

  await place(gm, "Fighter", 1, 1);
  await press(card, "Double");
  await hp(gm, "Fighter").toBe(10);
  await square(gm, "Fighter").toEqual([1, 1]);
});

test("a blow is halved although its attacker has since walked away", async ({ table }) => {
  const gm = await table.join("gm");
  await strike(gm, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 2)]);
  const card = await cardWith(gm, "Orc 1 takes 4");
  await place(gm, "Fighter", 0, 0);
  await press(card, "Halve");
  await hp(gm, "Orc 1").toBe(5);
});
