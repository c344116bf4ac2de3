import { openSheet, openTab } from "./support/actions.ts";
import {
  answer,
  begin,
  cardWith,
  closeSheets,
  conditions,
  d,
  doIn,
  endCombat,
  inPage,
  pair,
  press,
  seen,
  strike,
  summon,
  tracker,
} from "./support/fight.ts";
import { expect, loadDice, test } from "./support/index.ts";
import { createActors, named, sheetFor, showTab } from "./support/sheets.ts";
import { button } from "./support/windows.ts";

const ELF = named("Ysolde");
const COINS = `Object.entries({ pp: 5, gp: 1, ep: 0.5, sp: 0.1, cp: 0.01 })
  .reduce((gold, [coin, worth]) => gold + worth * ${ELF}.system.coins[coin], 0)`;

test("an elf is made, equipped, served, enriched, maimed and raised a level, with no number typed", async ({
  table,
}) => {
  test.slow();
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await doIn(gm, `game.combat.delete()`);
  await doIn(gm, `game.scenes.active.deleteEmbeddedDocuments("Token", game.scenes.active.tokens.map(({ id }) => id))`);
  await doIn(gm, `Actor.deleteDocuments(game.actors.map(({ id }) => id))`);
  await createActors(gm, { name: "Ysolde", type: "character", ownership: { default: 3 } });
  const party = gm.locator(".wpg-party");
  const openParty = async () => press(await openTab(gm, "actors"), "Party");

  await test.step("the player makes her, and equips her from her own purse", async () => {
    const sheet = await sheetFor(player, "Ysolde");
    const [maker, shop] = [player.locator(".wpg-maker"), player.locator(".wpg-shop")];
    await press(sheet, "Roll up a character");
    await loadDice(player, d(6, ...Array(18).fill(4), 6, 4, 4, 4));
    await press(maker, "Roll abilities");
    await maker.getByRole("button", { name: /^Elf/ }).click();
    await press(maker, "Sleep");
    await press(maker, "Roll hit points and gold");
    await press(maker, "Go to the shop");
    await expect(shop).toContainText("120 gp");
    for (const ware of ["sword", "chain", "shield"]) {
      await shop.getByRole("searchbox").pressSequentially(ware);
      await player.keyboard.press("Enter");
    }
    await press(shop, "Buy");
    await seen(gm, `[${COINS}, ${ELF}.system.hp.max]`).toEqual([60, 6]);
    await closeSheets(player);
  });

  await test.step("she hires a retainer", async () => {
    await openParty();
    await showTab(party, "Retainers");
    await press(party, "Hire a retainer");
    await press(gm.locator(".wpg-dialog"), "Hire with no roll");
    await cardWith(player, /will serve Ysolde/);
    await closeSheets(gm);
  });

  await test.step("a brigand takes her arm, and she takes his life", async () => {
    await doIn(
      gm,
      `${ELF}.getTokenDocument({ x: 600, y: 500 }).then((token) => game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]))`,
    );
    await summon(gm, "Brigand", 7, 5);
    await doIn(
      gm,
      `Combat.create({ active: true, scene: game.scenes.active.id, combatants: game.scenes.active.tokens.map(({ id, actorId }) =>
        ({ tokenId: id, actorId, sceneId: game.scenes.active.id })) })`,
    );
    await begin(gm);
    await strike(player, "Ysolde", "Sword", "Brigand", pair(2));
    await cardWith(gm, "Miss");
    await strike(gm, "Brigand", "Short sword", "Ysolde", [...pair(20, 6), ...d(6, 1), ...d(6, 1, 3, 3), ...d(2, 2)]);
    await conditions(gm, "Ysolde").toContain("dying");
    await press(await cardWith(gm, "elbow"), "Halve");
    for (let round = 0; round < 4; round++) await tracker(gm, "nextRound");
    await conditions(gm, "Ysolde").toEqual(["armLost"]);
    await strike(player, "Ysolde", "Sword", "Brigand", [...pair(19), ...d(8, 8)]);
    await conditions(gm, "Brigand").toEqual(["dead"]);
    await endCombat(gm);
    await showTab(await openSheet(player, "Ysolde"), "Story");
    await expect(player.locator(".wpg-story")).toContainText(/Shield arm, at the elbow.*Dealt by Brigand’s/s);
    await closeSheets(player);
  });

  await test.step("his hoard is rolled, taken and split", async () => {
    const closing = await cardWith(gm, "The fight is over");
    await press(closing, "Keep the XP for town");
    await loadDice(gm, Array(60).fill([100, 1]));
    await press(closing, "Roll treasure");
    const hoard = await cardWith(gm, "Worth in all");
    await loadDice(gm, []);
    await press(hoard, "Reveal to players");
    await press(hoard, "Take into the loot");
    await cardWith(player, "takes the hoard");
    await openParty();
    await showTab(party, "Loot");
    await press(party, "Split");
    // Two thirds of 1,000 each of copper, silver, electrum and platinum, and 2,000 gold.
    await expect.poll(() => inPage(player, COINS)).toBeCloseTo(60 + (7610 * 2) / 3, 1);
  });

  await test.step("she returns to town, and gains a level", async () => {
    await press(party, "Return to town");
    await answer(gm, "Return to town");
    const card = await cardWith(player, "Days of rest");
    await expect(card).toContainText(/Ysolde pays .* 10 gp/s);
    await loadDice(player, d(6, 5));
    await loadDice(gm, d(6, 5));
    await button(card, "Gain a level: Ysolde").click();
    await cardWith(gm, "Ysolde reaches level 2");
    await seen(player, `[${ELF}.system.level, ${ELF}.system.hp]`).toEqual([2, { value: 11, max: 11 }]);
    await conditions(player, "Ysolde").toEqual(["armLost"]);
  });
});
