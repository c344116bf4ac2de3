import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { lastMessage, select, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import { answer, cardWith, toughen } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { button, draft, hpOf, MARKUP, notices, openMenu, openTables, paste, setting } from "./support/windows.ts";

async function placeBrutes(page: Page): Promise<void> {
  const importer = await paste(page, "Brutes (2): AC 6, HD 9, hp 60 each, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8");
  await importer.getByLabel("Humanoid").check();
  await button(importer, "Create").click();
  await expect(importer).toBeHidden();
}

test("a GM's own table is used by the engine, also when renamed", async ({ table }) => {
  const gm = await table.join("gm");
  await placeBrutes(gm);
  const tables = await openTables(gm);
  await button(tables, "Roll 3d6").click();
  await expect(notices(gm)).toContainText("Target or select a token");
  await button(tables, "Copy and edit").click();

  const editor = gm.locator("#wpg-table-editor");
  const torso = draft(editor, 8);
  await torso.getByLabel("Damage").fill("23");
  await torso.getByLabel("Place").fill(MARKUP);
  await torso.getByLabel("Narration").fill(MARKUP);
  await button(torso, "Add a wound").click();
  await torso.getByRole("combobox").selectOption("blinded");
  await torso.getByLabel("Rounds").fill("3");
  await torso.getByLabel("To", { exact: true }).fill("12");
  await button(editor, "Remove row 15").click();
  await button(editor, "Save and use").click();
  await expect(editor.getByRole("status").locator("p")).toHaveText([
    "More than one row covers 12: see rows 8, 9.",
    "No row covers 18: see row 14.",
  ]);
  await expect(notices(gm)).toContainText("The table was not saved");
  await expect(torso.getByLabel("Narration")).toHaveValue(MARKUP);
  await button(editor, "Remove row 9").click();
  await button(editor, "Add a row").click();
  await expect(draft(editor, 14).getByLabel("From")).toHaveValue("18");
  await button(editor, "Save and use").click();
  await expect(editor).toBeHidden();
  const shown = tables.getByRole("row", { name: /^10–12/ });
  await expect(shown.locator(".wpg-row-place, .wpg-row-narration")).toHaveText([MARKUP, MARKUP]);
  const results = await gm.evaluate<{ range: number[]; description: string }[]>(
    "game.tables.contents[0].toObject().results",
  );
  expect(results).toHaveLength(14);
  expect(results[7]).toMatchObject({ range: [10, 12], description: expect.not.stringMatching(/<img|\[\[/) });

  await gm.evaluate(`game.tables.contents[0].update({ name: ${JSON.stringify(MARKUP)} }).then(() => null)`);
  await expect(tables.locator(".wpg-top h2")).toHaveText(MARKUP);
  await select(gm, "Brute 2");
  await target(gm, "Brute 1");
  await expect(tables).toContainText("Against Brute 1");
  await loadDice(gm, [
    [6, 4],
    [6, 4],
    [6, 4],
  ]);
  await button(tables, "Roll 3d6").click();
  await expect.poll(() => hpOf(gm, "Brute 1")).toBe(60 - 23);
  await expect
    .poll(() => gm.evaluate("canvas.scene.tokens.getName('Brute 1').actor.statuses.has('blinded')"))
    .toBe(true);
  await expect(lastMessage(gm)).toContainText(MARKUP);

  await target(gm);
  await button(tables, "Shipped").click();
  await button(tables, "Pick 10–11").click();
  await expect.poll(() => hpOf(gm, "Brute 2")).toBe(60 - 6);
  await button(tables, "My own").click();
  await expect(shown).toBeVisible();

  await gm.evaluate("game.tables.contents[0].delete().then(() => null)");
  await expect(tables.locator(".wpg-top h2")).toHaveText("The critical table");
  await expect(notices(gm)).toContainText(await gm.evaluate<string>("game.i18n.localize('WPG.Notice.tableGone')"));
  await button(tables, "Pick 10–11").click();
  await expect.poll(() => hpOf(gm, "Brute 2")).toBe(60 - 6 - 6);
  await button(tables, "Keep the shipped table").click();
  await expect.poll(() => setting(gm, "criticalTableId")).toBe("");
});

test("the editor keeps its edits until they are saved or discarded, and refuses a senseless clock", async ({
  table,
}) => {
  const gm = await table.join("gm", { theme: "light" });
  const editor = gm.locator("#wpg-table-editor");
  const open = async (how: string) => button(await openTables(gm), how).click();
  const rounds = draft(editor, 2).getByLabel("Rounds").first();
  await open("Copy and edit");
  await rounds.fill("");
  await button(editor, "Save and use").click();
  await expect(editor.getByRole("status")).toContainText("Mortal wound in row 2 needs rounds");
  await rounds.fill("1 minute");
  await expect(draft(editor, 2)).toContainText("= 10 rounds");
  await rounds.blur();
  await gm.keyboard.press("Escape");
  await expect(notices(gm)).toContainText("Your edits to the critical table are not in use");

  await gm.reload();
  await open("Edit my own");
  await expect(rounds).toHaveValue("1 minute");
  await button(editor, "Cancel").click();
  await answer(gm, "No");
  await button(editor, "Save and use").click();
  await expect(editor).toBeHidden();
  await toughen(gm, "Orc 1");
  await target(gm, "Orc 1");
  const tables = gm.locator("#wpg-critical-tables");
  await button(tables, "Pick 10–11").click();
  await button(tables, "Pick 4").click();

  await button(tables, "Edit my own").click();
  await rounds.fill("5");
  await button(editor, "Cancel").click();
  await answer(gm, "Yes");
  await expect(editor).toBeHidden();
  await button(tables, "Edit my own").click();
  await expect(rounds).toHaveValue("1 minute");
  await cardWith(gm, "A long, deep cut opens across the body.");
  await expect(await cardWith(gm, "Mortal wound")).toContainText("10 rounds");
});

test("the editor asks before it replaces a table that another GM has saved meanwhile", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("assistant")];
  const editorOf = (page: Page) => page.locator("#wpg-table-editor");
  const firstPlace = `JSON.parse(game.tables.contents[0].getFlag("what-price-glory", "rows"))[0].place`;
  for (const [page, how, place] of [
    [gm, "Copy and edit", "Ear"],
    [other, "Edit my own", "Nose"],
  ] as const) {
    await button(await openTables(page), how).click();
    await draft(editorOf(page), 1).getByLabel("Place").fill(place);
  }
  await button(editorOf(other), "Save and use").click();
  await expect.poll(() => gm.evaluate(firstPlace)).toBe("Nose");
  await button(editorOf(gm), "Save and use").click();
  await answer(gm, "No");
  expect(await gm.evaluate(firstPlace)).toBe("Nose");
  await button(editorOf(gm), "Save and use").click();
  await answer(gm, "Yes");
  await expect.poll(() => other.evaluate(firstPlace)).toBe("Ear");
});

test("a file's table with a senseless clock opens in the editor, and its settings are taken", async ({ table }) => {
  const gm = await table.join("gm");
  const file = JSON.parse(await readFile("test/fixtures/release-1/rules.json", "utf8"));
  const wounds = [{ condition: "mortalWound", rounds: "0" }];
  const ownTable = { inUse: true, rows: [{ from: 3, to: 18, place: "Toe", damage: 1, wounds, narration: "" }] };
  const buffer = Buffer.from(JSON.stringify({ ...file, settings: { ...file.settings, dying: false }, ownTable }));
  const rules = await openMenu(gm, "rules");
  const choosing = gm.waitForEvent("filechooser");
  await button(rules, "Import").click();
  await (await choosing).setFiles({ name: "old.json", mimeType: "application/json", buffer });
  const editor = gm.locator("#wpg-table-editor");
  await expect(editor.getByRole("status")).toContainText("Mortal wound in row 1 must last at least 1 round");
  await expect(rules.getByRole("alert")).toContainText("its critical table was not");
  expect([await setting(gm, "dying"), await setting(gm, "criticalTableId")]).toEqual([false, ""]);
  await editor.getByLabel("Rounds").fill("2");
  await button(editor, "Save and use").click();
  await expect.poll(() => setting(gm, "criticalTableId")).not.toBe("");
});
