import { openTab, select, sendChat, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cards,
  cardWith,
  clickOnSheet,
  d,
  doIn,
  engaging,
  pair,
  place,
  strike,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const KILLING_BLOW = [...pair(20, 4), ...d(6, 6)];

test("further blows pass over the slain, and stop when no target is left", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `${actorNamed("Orc 1")}.items.getName("Scimitar").update({ system: { blows: 4 } })`);
  await place(gm, "Orc 3", 9, 5);
  await place(gm, "Orc 4", 9, 4);
  await target(gm, "Orc 3", "Orc 4");
  await loadDice(gm, [...KILLING_BLOW, ...pair(2), ...d(6, 1), ...KILLING_BLOW]);
  await clickOnSheet(gm, "Orc 1", "[data-full]");
  await cardWith(gm, "Orc 4 is slain");

  await toughen(gm, "Ogre", 1);
  await place(gm, "Ogre", 8, 6);
  await target(gm, "Ogre");
  await select(gm, "Fighter", "Cleric");
  await loadDice(gm, [...pair(19), ...d(8, 1)]);
  await doIn(gm, "game.system.api.attackWithSelected()");
  await expect(cards(gm).locator(".wpg-card-subtitle")).toHaveText([
    "Orc 1 → Orc 3",
    "Orc 1 → Orc 4",
    "Orc 1 → Orc 4",
    "Fighter → Ogre",
  ]);
  await expect(gm.locator("dialog")).toHaveCount(0);
});

test("a roll after a free attack says whose it is, and engagements that end together share a line", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(2));
  await cardWith(gm, "Orc 1 engages Fighter");
  await loadDice(gm, [...pair(2), ...d(2, 1), ...pair(2), ...d(6, 1)]);
  await doIn(
    gm,
    `game.system.api.attack({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Orc 1")}, weapon: null })`,
  );
  await expect((await cardWith(gm, "Unarmed")).locator(".wpg-roll-caption")).toHaveText([
    "Attack of opportunity by Orc 1: Scimitar",
    "Then Fighter attacks: Unarmed",
  ]);
  await engaging(gm, "Fighter").toEqual(["Orc 1"]);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Fighter")}, amount: 23 })`);
  await expect(await cardWith(gm, "Engagements end")).toContainText("Fighter → Orc 1 · Orc 1 → Fighter");
});

test("a tie with a hidden side is not shown to the players", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await doIn(
    gm,
    `game.combat.updateEmbeddedDocuments("Combatant", game.combat.combatants.filter((c) => c.isNPC).map((c) => ({ _id: c.id, hidden: true })))`,
  );
  await loadDice(gm, d(6, 3, 3, 2, 5));
  await (await openTab(gm, "combat")).locator("[data-action=rollAll]").click();
  await cardWith(gm, "Tied, and rolled again");
  const card = await cardWith(player, "Initiative");
  await expect(card.locator(".wpg-die")).toHaveCount(1);
  await expect(card).not.toContainText("Tied");
});

test("a damage roll typed in chat shows its dice and its total, even with no target", async ({ table }) => {
  const gm = await table.join("gm");
  await select(gm, "Fighter");
  await loadDice(gm, d(6, 2, 5));
  await sendChat(gm, "/r 2d6+1 # damage");
  const card = await cardWith(gm, "No target");
  await expect(card.locator(".wpg-die")).toHaveText(["2", "5"]);
  await expect(card.locator(".wpg-figure")).toHaveText("8");
});

test("a card whose only damage is a free attack's offers no Halve", async ({ table }) => {
  const gm = await table.join("gm");
  await loadDice(gm, [...pair(2), ...d(2, 1), ...pair(19), ...d(6, 1)]);
  await doIn(
    gm,
    `game.system.api.attack({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Orc 1")}, weapon: null })`,
  );
  await expect((await cardWith(gm, "Fighter takes 1")).getByRole("button", { name: "Halve" })).toHaveCount(0);
});
