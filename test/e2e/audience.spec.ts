import { setRollMode, target } from "./support/actions.ts";
import {
  begin,
  cards,
  cardWith,
  conditions,
  d,
  doIn,
  give,
  hp,
  pair,
  press,
  pressOnSheet,
  setRules,
  strike,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

test("a roll to oneself that waits for the GM's Apply is shown to the GM, and to no other player", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const other = await table.join("player2");
  await setRules(gm, { applyOutcomes: "onClick" });
  await setRollMode(player, "self");
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  await press(await cardWith(gm, "Orc 1 takes 3", "proposed"), "Apply");
  await hp(other, "Orc 1").toBe(4);
  await expect(cards(other)).toHaveCount(0);
});

test("a hidden caster's question stays the GM's, and does not keep a player's from them", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await give(gm, "Orc 1", "Magic missile", { quantity: 1, prepared: 1 });
  await begin(gm, d(6, 1, 6));
  await doIn(gm, `${tokenNamed("Orc 1")}.update({ hidden: true })`);
  await pressOnSheet(gm, "Orc 1", "Cast: Magic missile");
  await pressOnSheet(cleric, "Cleric", "Cast: Cure light wounds");
  await conditions(gm, "Cleric").toEqual(["casting"]);
  await doIn(gm, `game.settings.set("what-price-glory", "initiativeRerolls", "once")`);
  await tracker(gm, "nextRound");
  const question = await cardWith(gm, "Magic missile is ready", "asking");
  await expect(cards(cleric).filter({ hasText: "The round ends" })).toHaveCount(0);
  await target(gm, "Fighter");
  await press(question, "My targets");
  await expect(await cardWith(cleric, "Cure light wounds is ready", "asking")).not.toContainText("Orc 1");

  await doIn(gm, `game.system.api.damage({ target: [${tokenNamed("Orc 1")}, ${tokenNamed("Orc 2")}], amount: 1 })`);
  await expect(await cardWith(cleric, "Orc 2 takes 1")).not.toContainText(/unseen|Orc 1/);
});
