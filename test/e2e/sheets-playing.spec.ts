import type { Page } from "@playwright/test";
import { openSheet, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import { doIn, setRules } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import {
  addCondition,
  CLERIC,
  createActors,
  enter,
  named,
  sheetFor,
  showTab,
  stored,
  TROLL,
} from "./support/sheets.ts";
import { test } from "./support/table.ts";

const ALDRIC = named("Aldric");
const tokenOf = (name: string) => `game.scenes.active.tokens.getName("${name}")`;

/** The intents of the latest requests in the chat log. */
const latestIntents = (page: Page, count = 1) =>
  expect.poll(() =>
    page.evaluate(`game.messages.contents
      .flatMap((message) => JSON.parse(message.getFlag("what-price-glory", "request") ?? "{}").intent ?? [])
      .slice(-${count})`),
  );

test("each button raises its own intent", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, CLERIC, TROLL);
  const sheet = await sheetFor(gm, "Aldric");
  const press = (name: string) => sheet.getByRole("button", { name }).click();
  const idOf = (actor: string, item: string) => gm.evaluate(`${named(actor, item)}.id`);

  await sheet.getByRole("button", { name: "Stow: Mace" }).press("Enter");
  await expect(sheet.getByRole("button", { name: "Draw: Mace" })).toBeFocused();
  await press("Repair: Staff");
  await stored(gm, named("Aldric", "Staff"), "system.state").toBe("stowed");
  await press("Pick up: Hand axe");
  await expect(sheet).toContainText("In hand: Hand axe · one hand free");

  await setRules(gm, { fumbles: false });
  for (const [tab, button, intent] of [
    ["Combat", "Attack with Hand axe", { do: "attack", weapon: await idOf("Aldric", "Hand axe") }],
    ["Combat", "Attack with Unarmed", { do: "attack", weapon: null }],
    ["Combat", "Save: Breath", { do: "save", save: "breath" }],
    ["Combat", "Strength check", { do: "check", kind: "ability", value: 16, label: "Strength" }],
    ["Skills", "Roll Search", { do: "search" }],
    ["Spells", "Cast: Bless", { do: "beginSpell", item: await idOf("Aldric", "Bless") }],
    ["Gear", "Drink: Cordial", { do: "potion", item: await idOf("Aldric", "Cordial") }],
    ["Combat", "Rest a day", { do: "rest" }],
  ] as const) {
    await showTab(sheet, tab);
    await press(button);
    await latestIntents(gm).toMatchObject([intent]);
  }
  await press("Close window");

  const troll = await sheetFor(gm, "Troll");
  await troll.getByRole("button", { name: "All 3 attacks" }).click();
  const [claw, bite] = [await idOf("Troll", "Claw"), await idOf("Troll", "Bite")];
  await latestIntents(gm, 3).toMatchObject([{ weapon: claw }, { weapon: claw }, { weapon: bite }]);
  await troll.getByRole("button", { name: "Morale" }).click();
  await latestIntents(gm).toMatchObject([{ do: "morale" }]);
});

test("a death clock runs down on the sheet, and the dying are offered their CON", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, { ...CLERIC, prototypeToken: { actorLink: true } });
  const [sheet, theirs] = [await sheetFor(gm, "Aldric"), await sheetFor(player, "Aldric")];
  const passRound = sheet.getByRole("button", { name: "Pass a round" });

  const wound = await addCondition(sheet, "Mortal wound");
  await wound.locator("summary").click();
  await enter(wound.getByLabel("Rounds left"), "3");
  await passRound.click();
  await expect(theirs.getByRole("status")).toContainText("Dies in 2 rounds.");
  await enter(theirs.getByLabel("Hit points", { exact: true }), "12");
  await expect(theirs.getByRole("status")).toContainText("Healed 3 of 12");
  await enter(theirs.getByLabel("Hit points", { exact: true }), "+2");
  await expect(theirs.getByRole("status")).toContainText("Healed 5 of 12");
  await sheet.getByRole("button", { name: "Remove Mortal wound" }).click();

  await enter(sheet.getByLabel("Hit points", { exact: true }), "=-5");
  await expect(theirs.getByRole("status")).toContainText("Dying");
  await loadDice(gm, [
    [20, 1],
    [20, 20],
  ]);
  await passRound.click();
  await expect(theirs.getByRole("status")).toContainText("Dead");
  await theirs.getByRole("button", { name: "Spend 1 CON" }).click();
  await stored(gm, ALDRIC, "system.abilities.con").toBe(12);
  await expect(theirs.locator(".wpg-block-conditions")).toContainText("Stable");
});

test("engagement shows on the foe's sheet under a secret name, and the GM can break it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const orc = tokenOf("Orc 1");
  await doIn(gm, `${orc}.actor.update({ system: { hideName: true, alias: "a brute" } })`);
  const [sheet, theirs] = [await openSheet(gm, "Fighter"), await openSheet(player, "Fighter")];

  await doIn(gm, `${orc}.setFlag("what-price-glory", "engaging", [${tokenOf("Fighter")}.uuid])`);
  await expect(theirs.locator(".wpg-engagement")).toHaveText("Engaged by a brute");
  await expect(theirs.getByRole("button", { name: "Disengage" })).toBeVisible();
  await sheet.getByRole("button", { name: "Break: Engaged by Orc 1" }).click();
  await expect(theirs.locator(".wpg-engagement")).toHaveCount(0);

  await target(player, "Orc 1");
  await theirs.getByRole("button", { name: "Trip", exact: true }).click();
  await latestIntents(gm).toMatchObject([
    { do: "maneuver", maneuver: "trip", target: await gm.evaluate(`${orc}.uuid`) },
  ]);
});
