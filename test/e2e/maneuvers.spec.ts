import type { Page } from "@playwright/test";
import { target } from "./support/actions.ts";
import { diceLeft, loadDice, type LoadedDie } from "./support/dice.ts";
import {
  answer,
  begin,
  cards,
  cardWith,
  clickOnSheet,
  conditions,
  d,
  give,
  hp,
  itemField,
  pair,
  place,
  press,
  pressOnSheet,
  square,
  summon,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

async function maneuver(page: Page, name: string, foe: string, dice: LoadedDie[], by = "Fighter"): Promise<void> {
  await target(page, foe);
  await loadDice(page, dice);
  await clickOnSheet(page, by, `[data-wpg-maneuver=${name}]`);
}

test("bull rush pushes on the map and offers to follow; overrun asks the defender @journey", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await maneuver(player, "bullRush", "Orc 1", pair(13));
  const card = await cardWith(player, "Orc 1 is pushed 10 ft");
  for (const text of ["CMB +2", "STR +2", "Good success"]) await expect(card).toContainText(text);
  await expect(card).not.toContainText("DC");
  await expect(await cardWith(gm, "Orc 1 is pushed 10 ft")).toContainText("DC 10");
  await square(gm, "Orc 1").toEqual([10, 5]);
  await press(card, "Follow up");
  await square(gm, "Fighter").toEqual([9, 5]);
  await press(await cardWith(gm, "Fighter follows up"), "Undo");
  await press(await cardWith(gm, "Orc 1 is pushed 10 ft"), "Undo");
  await square(gm, "Fighter").toEqual([7, 5]);
  await square(gm, "Orc 1").toEqual([8, 5]);

  await maneuver(player, "overrun", "Orc 1", []);
  await expect((await cardWith(player, "Does Orc 1 step aside?", "asking")).getByRole("button")).toHaveCount(0);
  await press(await cardWith(gm, "step aside?", "asking"), "Step aside");
  await square(player, "Fighter").toEqual([9, 5]);
  await maneuver(player, "overrun", "Orc 1", []);
  await loadDice(gm, [...pair(19), ...d(6, 2), ...pair(15)]);
  await press(await cardWith(gm, "step aside?", "asking"), "Stand fast");
  await expect(await cardWith(player, "Orc 1: Prone")).toContainText(
    /Attack of opportunity by Orc 1[^]*Fighter takes 2[^]*Good success/,
  );
  await square(player, "Fighter").toEqual([7, 5]);
});

test("a disarmed weapon lies to be picked up, or changes hands; sunder breaks held and worn things", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await maneuver(player, "disarm", "Orc 1", pair(15));
  await itemField(gm, "Orc 1", "Scimitar", "state").toBe("dropped");
  await pressOnSheet(gm, "Orc 1", "Pick up: Scimitar");
  await itemField(gm, "Orc 1", "Scimitar", "state").toBe("held");

  await pressOnSheet(player, "Fighter", "Stow: Sword");
  await itemField(gm, "Fighter", "Sword", "state").toBe("stowed");
  await loadDice(gm, pair(2));
  await maneuver(player, "disarm", "Orc 1", pair(15));
  await itemField(player, "Fighter", "Scimitar", "state").toBe("held");
  await itemField(player, "Orc 1", "Scimitar", "state").toBeNull();
  await press(await cardWith(gm, "Fighter takes Scimitar from Orc 1"), "Undo");
  await itemField(player, "Orc 1", "Scimitar", "state").toBe("held");
  await itemField(player, "Fighter", "Scimitar", "state").toBeNull();

  await give(gm, "Fighter", "Sword", { damage: "1d20" });
  await loadDice(gm, d(20, 10));
  await maneuver(player, "sunder", "Orc 1", pair(15));
  await itemField(player, "Orc 1", "Scimitar", "wear").toBe(2);
  await loadDice(gm, d(20, 20));
  await maneuver(player, "sunder", "Orc 1", pair(15));
  await itemField(player, "Orc 1", "Scimitar", "state").toBe("broken");
  await hp(player, "Orc 1").toBe(7);

  await give(gm, "Orc 1", "Lantern");
  await loadDice(player, [...pair(15), ...d(20, 20)]);
  await pressOnSheet(player, "Fighter", "Sunder worn");
  await answer(player, "Roll");
  await itemField(player, "Orc 1", "Lantern", "state").toBe("broken");
});

test("a grapple is pinned, moved, escaped and let go; a giant is clung to", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await give(gm, "Fighter", "Improved grapple");
  await maneuver(player, "grapple", "Orc 1", pair(15));
  await expect(await cardWith(player, "Orc 1: Grappling")).toContainText("One hand −4");
  await maneuver(player, "pin", "Orc 1", pair(15));
  await conditions(gm, "Orc 1").toEqual(["grappling", "pinned"]);
  await maneuver(player, "drag", "Orc 1", pair(15));
  await player.getByLabel("Direction").selectOption("north");
  await answer(player, "Roll");
  await square(gm, "Fighter").toEqual([7, 2]);
  await square(gm, "Orc 1").toEqual([8, 2]);
  await maneuver(gm, "escape", "Fighter", pair(19), "Orc 1");
  for (const name of ["Fighter", "Orc 1"]) await conditions(gm, name).toEqual([]);

  await summon(gm, "Frost giant", 8, 3, { name: "Giant", delta: { system: { size: "huge", typed: { cmb: 0 } } } });
  const posted = await cards(player).count();
  await maneuver(player, "grapple", "Giant", pair(15));
  await expect(player.locator(".notification")).toContainText("Giant is more than one size larger than Fighter.");
  expect(await diceLeft(player)).toEqual(pair(15));
  await expect(cards(player)).toHaveCount(posted);
  await maneuver(player, "cling", "Giant", pair(15));
  await conditions(gm, "Fighter").toEqual(["clinging"]);
  await pressOnSheet(player, "Fighter", "Let go");
  await conditions(gm, "Fighter").toEqual([]);
});

test("a trip fells a foe, backfires, and pulls a rider down against his Ride", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await give(gm, "Fighter", "Improved trip");
  await maneuver(player, "trip", "Orc 1", pair(15));
  await conditions(gm, "Orc 1").toEqual(["prone"]);
  await summon(gm, "Mounted knight", 7, 4);
  await maneuver(player, "trip", "Mounted knight", pair(5));
  await expect(await cardWith(gm, "Fighter: Prone")).toContainText("DC 18");
  await pressOnSheet(player, "Fighter", "Stand up");
  await conditions(gm, "Fighter").toEqual([]);
  await maneuver(player, "trip", "Mounted knight", pair(16));
  await conditions(gm, "Mounted knight").toEqual(["prone"]);
});

test("in combat a snatch takes a touch attack and then the thief's roll", async ({ table }) => {
  const gm = await table.join("gm");
  const thief = await table.join("player4");
  await give(gm, "Orc 2", "Lantern");
  await place(gm, "Thief", 8, 8);
  await begin(gm);
  await target(thief, "Orc 2");
  await loadDice(thief, pair(12));
  await loadDice(gm, d(100, 30));
  await pressOnSheet(thief, "Thief", "Snatch");
  await answer(thief, "Roll");
  await expect(await cardWith(thief, "Thief takes Lantern from Orc 2")).toContainText("Touch attack");
  await itemField(thief, "Thief", "Lantern", "state").toBe("stowed");
});
