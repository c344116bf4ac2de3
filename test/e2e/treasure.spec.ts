import { expectAccessible } from "./support/axe.ts";
import {
  answer,
  begin,
  cards,
  cardWith,
  closeSheets,
  damage,
  edit,
  endCombat,
  inPage,
  press,
  seen,
} from "./support/fight.ts";
import { expect, loadDice, openSheet, openTab, test } from "./support/index.ts";
import { sheetFor, showTab } from "./support/sheets.ts";

const PARTY = `game.actors.find(({ type }) => type === "party")`;
const COUNTS = "[game.messages.size, game.actors.size, game.items.size]";

test("a hoard is rolled in secret, revealed, taken and split", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.setViewportSize({ width: 1440, height: 2000 });

  const before = await inPage(gm, COUNTS);
  for (const page of [gm, player])
    expect(await inPage(page, `game.system.api.treasure("None (1,250 sp)", { post: false })`)).toMatchObject({
      value: 125,
    });
  await expect(inPage(gm, `game.system.api.treasure("W")`)).rejects.toThrow(/W.+ A, B, C, .+ U, V/);
  await expect(inPage(player, `game.system.api.treasure("A")`)).rejects.toThrow("Only a GM");
  expect(await inPage(gm, COUNTS)).toEqual(before);

  await begin(gm);
  for (const orc of ["Orc 1", "Orc 2"]) await edit(gm, orc, { treasure: "T (B)" });
  await damage(gm, 30, "Orc 1", "Orc 2");
  await endCombat(gm);
  const closing = await cardWith(gm, "The fight is over");
  await expect(await cardWith(player, "The fight is over")).not.toContainText(/treasure/i);
  await closing.getByRole("button", { name: "Roll treasure" }).press("Enter");
  await expect(gm.locator("dialog label")).toHaveText([/Orc, carried: T\s×2/, /Orc, lair: B/]);
  await expectAccessible(gm, "dialog");
  const shown = await cards(player).count();
  // Every die shows 1: 2 pp, and the least of everything that type B can hold.
  await loadDice(gm, Array(21).fill([100, 1]));
  await gm.keyboard.press("Enter");
  const hoard = await cardWith(gm, "Worth in all");
  await expect(hoard).toContainText(/1,930 gp.*Agate.*Silver pin.*unidentified.*Only GMs/s);
  const trueName = await hoard.locator(".wpg-line small").last().innerText();
  await expectAccessible(gm, "#chat .chat-message:last-child .wpg-card");
  await seen(player, `game.messages.contents.at(-1).flags`).toEqual(
    await inPage(gm, `game.messages.contents.at(-1).flags`),
  );
  await expect(cards(player)).toHaveCount(shown);

  await press(hoard, "Reveal to players");
  const revealed = await cardWith(player, "Worth in all");
  await expect(revealed).toContainText("1,930 gp");
  for (const secret of [trueName, "lair"]) await expect(revealed).not.toContainText(secret);
  await expect(revealed.getByRole("button")).toHaveCount(0);

  await press(hoard, "Take into the loot");
  await answer(gm, "Form the party");
  await cardWith(player, "takes the hoard");
  await expect(hoard.getByRole("button")).toHaveCount(0);
  await seen(gm, `${PARTY}.system.unpaid.gold`).toBe(1930);
  await seen(gm, `${PARTY}.items.map(({ system }) => system.trueName).sort()`).toEqual(["", "", trueName]);

  await press(await openTab(gm, "actors"), "Party");
  await showTab(gm.locator(".wpg-party"), "Loot");
  await press(gm.locator(".wpg-party"), "Split");
  await expect(await cardWith(player, "The loot is split")).toContainText(/Fighter.*405 gp/s);
  await seen(gm, `Object.values(${PARTY}.system.coins)`).toEqual([0, 0, 0, 0, 0]);
  await press(await openTab(player, "actors"), "Party");
  await showTab(player.locator(".wpg-party"), "Loot");
  await expect(player.locator(".wpg-party")).toContainText("Silver pin");
  await expect(player.locator(`.wpg-party img[src$="treasure/magic.svg"]`)).toHaveCount(1);
  await closeSheets(gm);
  await openTab(gm, "chat");

  const item = await sheetFor(
    gm,
    await inPage(gm, `${PARTY}.name`),
    await inPage(gm, `${PARTY}.items.find((item) => item.system.trueName).name`),
  );
  await item.getByLabel("Unidentified").uncheck();
  await expect(player.locator(".wpg-party")).toContainText(trueName);
  await expect(player.locator(`.wpg-party img[src$="treasure/magic.svg"]`)).toHaveCount(0);
  await closeSheets(gm);

  await press(closing, "Roll treasure");
  await expect(gm.locator("dialog")).toContainText("rolled already");
  await answer(gm, "Cancel");

  await edit(gm, "Orc 3", { treasure: "S" });
  await press(await openSheet(gm, "Orc 3"), "Roll treasure");
  await closeSheets(gm);
  await cardWith(gm, /carried: .?S/);
});
