import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import {
  actorNamed,
  answer,
  cardWith,
  closeSheets,
  d,
  doIn,
  give,
  inPage,
  pair,
  press,
  seen,
  setRules,
  strike,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect, openSheet, test } from "./support/index.ts";
import { createActors, named, sheetFor, showTab } from "./support/sheets.ts";

const EPITAPH = "<b>Went first</b>, as always";

async function criticalOnFighter(gm: Page, ...dice: ReturnType<typeof d>): Promise<void> {
  const weapon = await inPage<string>(gm, `${actorNamed("Orc 1")}.items.find(({ type }) => type === "weapon").name`);
  await strike(gm, "Orc 1", weapon, "Fighter", [...pair(20, 6), ...d(6, 1), ...dice]);
}

test("a fighter loses an arm, takes a hook, falls, and is remembered", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const members = [{ uuid: await inPage(gm, `${actorNamed("Fighter")}.uuid`) }];
  await createActors(gm, { name: "The Company", type: "party", ownership: { default: 2 }, system: { members } });
  await toughen(gm, "Fighter");
  await doIn(gm, `${actorNamed("Orc 1")}.update({ system: { hideName: true, alias: "Brute" } })`);

  await criticalOnFighter(gm, ...d(6, 1, 3, 3), ...d(2, 2));
  const sheet = await openSheet(player, "Fighter");
  await showTab(sheet, "Story");
  const wound = sheet.getByRole("listitem").filter({ hasText: "Shield arm, at the elbow" });
  await expect(wound).toContainText(/lost.*Dealt by Brute’s/s);
  await expect(sheet.locator(".wpg-ghost")).toHaveCount(1);
  await expect(sheet.getByRole("button", { name: /^Strike out/ })).toHaveCount(0);
  expect(await inPage(player, `${actorNamed("Fighter")}.getFlag("what-price-glory", "story")`)).not.toContain("Orc");
  await setRules(gm, { woundWording: "restrained" });
  await expect(wound).toContainText("The arm is lost at the elbow.");
  await give(gm, "Fighter", "Hook");
  await expect(sheet.getByRole("img", { name: /It wears a hook/ })).toBeVisible();

  const gmSheet = await openSheet(gm, "Fighter");
  await showTab(gmSheet, "Story");
  await gmSheet.getByRole("button", { name: "Strike out: Arm" }).press("Enter");
  await expect(wound).toContainText("No story is told of it.");
  await gmSheet.getByText("Struck out").press("Enter");
  await expectAccessible(gm, ".wpg-story");
  await gmSheet.getByRole("button", { name: "Restore: Arm" }).press("Enter");
  await expect(wound).toContainText("Brute");
  await closeSheets(gm);

  await criticalOnFighter(gm, ...d(6, 6, 6, 6));
  await sheet.getByRole("button", { name: "Write an epitaph" }).press("Enter");
  const field = player.getByRole("textbox", { name: "Epitaph" });
  await field.fill("x".repeat(141));
  await answer(player, "Carve it");
  await expect(player.locator("dialog")).toContainText("That is 141 characters, and the stone has room for 140.");
  await field.fill(EPITAPH);
  await field.press("Enter");
  await expect(sheet.getByRole("article")).toContainText(EPITAPH);
  await closeSheets(player);

  const party = await sheetFor(player, "The Company");
  await showTab(party, "The fallen");
  const stone = party.getByRole("article", { name: "Fighter" });
  await expect(stone).toContainText(/Fighter, level 3.*Slain by Brute’s/s);
  await expect(stone.getByRole("button", { name: "Write an epitaph for Fighter" })).toBeEnabled();
  await expectAccessible(player, ".wpg-fallen");

  const card = await cardWith(gm, "Heart");
  await press(card, "Undo");
  await expect(party).toContainText("Nobody has fallen yet.");
  await press(card, "Apply again");
  await expect(stone).toContainText(EPITAPH);

  await seen(gm, `${named("The Company")}.getFlag("what-price-glory", "fallen")`).toContain("Went first");
  await doIn(gm, `ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))`);
  await doIn(
    gm,
    `(async (token, { actor } = token) => { await token.delete(); await actor.delete(); })(${tokenNamed("Fighter")})`,
  );
  await expect(stone.getByRole("button")).toHaveCount(0);
  await expect(stone).toContainText(/Went first.*Slain by Brute’s/s);
});
