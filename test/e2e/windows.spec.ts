import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expect, lastMessage, loadDice, openTab, select, target, test, untilReady } from "./support/index.ts";

const MARKUP = "<img src=x onerror=alert(1)> [[1d6]]";
const ORCS = "Orcs (6): AC 6, HD 1, hp 4 each, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8";
const OGRES = "Hill Ogres (2): AC 5, HD 4+1, hp 21, 17, MV 90' (30'), #AT 1 club, D 1-10, Save F4, ML 10, AL C";

async function openMenu(page: Page, key: string, id = key): Promise<Locator> {
  await (await openTab(page, "settings")).locator(`[data-key="what-price-glory.${key}"]`).press("Enter");
  return page.locator(`#wpg-${id}`);
}
const openTables = (page: Page) => openMenu(page, "criticalTables", "critical-tables");
const setting = (page: Page, key: string) => page.evaluate(`game.settings.get("what-price-glory", "${key}")`);
const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
const draft = (editor: Locator, row: number) => editor.getByRole("group", { name: `Row ${row}`, exact: true });
const notices = (page: Page) => page.locator("#notifications");
const hpOf = (page: Page, name: string) =>
  page.evaluate<number>(`canvas.scene.tokens.getName(${JSON.stringify(name)}).actor.system.hp.value`);

async function paste(page: Page, text: string): Promise<Locator> {
  await button(await openTab(page, "actors"), "Paste a stat block").press("Enter");
  await page.getByLabel("Stat blocks").fill(text);
  return page.locator("#wpg-importer");
}

async function placeBrutes(page: Page): Promise<void> {
  const importer = await paste(page, "Brutes (2): AC 6, HD 9, hp 60 each, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8");
  await importer.getByLabel("Humanoid").check();
  await button(importer, "Create").click();
  await expect(importer).toBeHidden();
}

test("a GM changes the rules, and a player reads them", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await expect(gm.locator("#wpg-welcome")).toHaveCount(0);
  await player.locator('[data-tool="wpg-rules"]').click();
  const [rules, theirs] = [await openMenu(gm, "rules"), player.locator("#wpg-rules")];
  const chosen = theirs.locator('.wpg-preset[aria-pressed="true"]');
  await expect(chosen).toContainText("Combined");

  await rules.getByRole("button", { name: /^d20house/ }).click();
  await expect(chosen).toContainText("d20house");
  expect(await setting(player, "criticals")).toBe("extraRolls");
  await rules.getByRole("switch", { name: "Critical table" }).press("Space");
  await expect(theirs.getByRole("switch", { name: "Critical table" })).toBeChecked();
  await expect(theirs).toContainText("Custom rules");
  await expect(chosen).toHaveCount(0);
  await expect(rules.getByRole("switch", { name: "Critical table" })).toBeFocused();
  await expect(theirs.getByRole("switch", { name: "Critical table" })).toHaveAccessibleDescription(
    /unless criticals are graded/,
  );

  await button(rules, "Dying ladder").click();
  await rules.getByLabel("Poor").selectOption("holds");
  await rules.getByLabel("Superb").selectOption("recovers");
  await expect
    .poll(() => setting(player, "dyingLadder"))
    .toMatchObject({ poor: "holds", superb: "recovers", bad: "dead" });
  await button(rules, "Restore the defaults").click();
  await expect.poll(() => setting(player, "dyingLadder")).toMatchObject({ poor: "dead", superb: "stable" });

  for (const page of ["Finer points", "Dying ladder", "At the table", "Packets"]) {
    await button(theirs, page).click();
    await expect(theirs.getByRole("region", { name: page })).toBeVisible();
    await expect(theirs.locator(":is(input, select, .wpg-preset):enabled")).toHaveCount(0);
  }
  await button(theirs, "Critical tables").click();
  const tables = player.locator("#wpg-critical-tables");
  await expect(tables.getByRole("row", { name: /^10–11/ })).toContainText("25.0% 54/216");
  await expect(tables.locator("[data-command]")).toHaveCount(0);
  await expect((await openTab(player, "actors")).getByRole("button", { name: "Paste a stat block" })).toHaveCount(0);
});

test("rules go out to a file and come back, and a bad file changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const rules = await openMenu(gm, "rules");
  const downloading = gm.waitForEvent("download");
  await button(rules, "Export").click();
  const file = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
  expect(file).toMatchObject({ format: 1, settings: { fumbles: true, acDisplay: "both9" }, ownTable: null });
  const load = async (changes: object, name = "rules.json") => {
    const choosing = gm.waitForEvent("filechooser");
    await button(rules, "Import").click();
    const buffer = Buffer.from(`\uFEFF${JSON.stringify({ ...file, ...changes })}`, "utf16le");
    await (await choosing).setFiles({ name, mimeType: "application/json", buffer });
  };
  const settings = { ...file.settings, fumbles: false };
  const row = { from: 3, to: 18, place: "Toe", damage: 1, wounds: [], narration: "" };

  const writes = table.writes.length;
  await load({ settings: { ...settings, dying: MARKUP } }, "<b>.json");
  await expect(rules.getByRole("alert")).toContainText(`settings.dying is "${MARKUP}"`);
  await expect(rules.getByRole("alert")).toContainText("<b>.json was not imported");
  await load({ settings, ownTable: { inUse: true, rows: [row, { ...row, from: 16 }] } });
  await expect(rules.getByRole("alert")).toContainText("covers 16–18: see rows 1, 2");
  expect(table.writes).toHaveLength(writes);

  await load({ settings, ownTable: { inUse: true, rows: [row] } });
  await expect(rules.getByRole("switch", { name: "Fumbles" })).not.toBeChecked();
  await expect(rules.getByRole("alert")).toHaveCount(0);
  await load({ ownTable: { inUse: true, rows: [{ ...row, place: "Ear" }] } });
  await gm.getByRole("button", { name: "No", exact: true }).click();
  await button(rules, "Critical tables").click();
  await expect(gm.locator("#wpg-critical-tables .wpg-critical-rows tbody tr")).toHaveText([/100.0%.*Toe/s]);
  expect(await setting(gm, "fumbles")).toBe(false);
});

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
  await select(gm, "Brutes 2");
  await target(gm, "Brutes 1");
  await expect(tables).toContainText("Against Brutes 1");
  await loadDice(gm, [
    [6, 4],
    [6, 4],
    [6, 4],
  ]);
  await button(tables, "Roll 3d6").click();
  await expect.poll(() => hpOf(gm, "Brutes 1")).toBe(60 - 23);
  await expect
    .poll(() => gm.evaluate("canvas.scene.tokens.getName('Brutes 1').actor.statuses.has('blinded')"))
    .toBe(true);
  await expect(lastMessage(gm)).toContainText(MARKUP);

  await target(gm);
  await button(tables, "Shipped").click();
  await button(tables, "Pick 10–11").click();
  await expect.poll(() => hpOf(gm, "Brutes 2")).toBe(60 - 6);
  await button(tables, "My own").click();
  await expect(shown).toBeVisible();

  await gm.evaluate("game.tables.contents[0].delete().then(() => null)");
  await expect(tables.locator(".wpg-top h2")).toHaveText("The critical table");
  await expect(notices(gm)).toContainText(await gm.evaluate<string>("game.i18n.localize('WPG.Notice.tableGone')"));
  await button(tables, "Pick 10–11").click();
  await expect.poll(() => hpOf(gm, "Brutes 2")).toBe(60 - 6 - 6);
});

test("pasted stat blocks are shown, corrected, and placed on free squares", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`canvas.scene.update({ name: ${JSON.stringify(MARKUP)} }).then(() => null)`);
  const importer = await paste(gm, "It was a dark and stormy night.");
  await expect(importer.getByRole("switch", { name: `Place tokens on ${MARKUP}` })).toBeChecked();
  await expect(importer.getByRole("alert")).toContainText("No stat block was found");
  await expect(button(importer, "Create")).toBeDisabled();
  await importer.getByLabel("Stat blocks").fill("x".repeat(205_000));
  await expect(importer.getByRole("alert")).toContainText("over 200 KB");

  await importer.getByLabel("Stat blocks").fill(`${ORCS}\n\n${OGRES}`);
  const [orcs, ogres] = [
    importer.getByRole("group", { name: /^Orcs/ }),
    importer.getByRole("group", { name: /Ogres/ }),
  ];
  await expect(orcs.locator(".wpg-reading-main dd")).toHaveText(["AC 6 [13]", "1", "4 each", "8"]);
  await expect(orcs).toContainText("Missing: alignment");
  await expect(ogres).toContainText("club (1d10)");
  await orcs.getByLabel("Format").selectOption("adnd");
  await expect(orcs).toContainText("AC 5 [14]");
  await orcs.getByLabel("Undead").check();
  await ogres.getByLabel("Size").selectOption("huge");
  await expect(importer.getByRole("status")).toHaveText("Actors: 2. Tokens: 8.");
  await button(importer, "Create").dblclick();
  await expect(importer).toBeHidden();

  expect(await gm.evaluate("game.actors.filter((a) => a.name === 'Orcs').map((a) => a.toObject())")).toMatchObject([
    { system: { ac: 14, undead: true, source: expect.stringContaining(ORCS) }, items: [{ system: { damage: "1d6" } }] },
  ]);
  for (const [name, hp] of Object.entries({ "Orcs 1": 4, "Orcs 6": 4, "Hill Ogres 1": 21, "Hill Ogres 2": 17 }))
    expect(await hpOf(gm, name)).toBe(hp);
  expect(await gm.evaluate("canvas.scene.tokens.getName('Hill Ogres 2').width")).toBe(3);
  const squares = await gm.evaluate<
    string[]
  >(`canvas.scene.tokens.contents.flatMap(({ x, y, width, parent: { grid } }) =>
    Array.from({ length: width ** 2 }, (_, n) => [x / grid.size + (n % width), y / grid.size + Math.floor(n / width)].join()))`);
  expect(new Set(squares).size).toBe(squares.length);
});

test.describe("in a new world", () => {
  test.use({ tableOptions: { empty: true } });

  test("the GM is welcomed once, and the first fight overwrites nothing", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const welcome = gm.locator("#wpg-welcome");
    const glory = welcome.getByRole("button", { name: /^What Price Glory/ });
    await expect(glory).toContainText("1 attack in 60 reaches the critical table, where 11.1% of rolls are fatal");
    await expect(player.locator("#wpg-welcome")).toHaveCount(0);
    await glory.click();
    await expect(glory).toHaveAttribute("aria-pressed", "true");
    await welcome.getByLabel("Armour class").selectOption("ascending");
    await expect.poll(() => setting(player, "acDisplay")).toBe("ascending");
    await button(welcome, "Read the rulebook").click();
    await expect(gm.locator(".reading-body")).toContainText("Staggering");
    await gm.reload();
    await untilReady(gm);
    await button(await openMenu(gm, "rules"), "Packets").waitFor();
    await expect(welcome).toHaveCount(0);

    await button(await openMenu(gm, "welcome"), "Play the first fight").click();
    await expect(player.locator("#tokens .token").first()).toBeVisible();
    await expect(welcome).toBeHidden();
    const actors = await gm.evaluate<number>("game.actors.size");
    await gm.evaluate("game.actors.contents[0].update({ name: 'Changed' }).then(() => null)");
    for (const before of ["null", "game.scenes.active.delete().then(() => null)"]) {
      await gm.evaluate(before);
      await button(await openMenu(gm, "welcome"), "Play the first fight").click();
      await expect(welcome).toBeHidden();
      const world = "[game.actors.size, game.scenes.active.tokens.size > 0, Boolean(game.actors.getName('Changed'))]";
      expect(await gm.evaluate(world)).toEqual([actors, true, true]);
    }
  });

  test("with no scene only the actors are made, and their names stay text", async ({ table }) => {
    const gm = await table.join("gm");
    const name = "Imp [[1d6]]";
    const importer = await paste(
      gm,
      `${name}: AC 6, HD 1, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8, Special 1 < 2 & [[2d6]]`,
    );
    await expect(importer).toContainText("No scene is open");
    await expect(importer.locator(".wpg-reading h2")).toHaveText(name);
    await expect(importer.locator(".wpg-reading-rest")).toContainText("1 < 2 & [[2d6]]");
    await button(importer, "Create").click();
    await expect(notices(gm)).toContainText(/Created Imp \[\W?\[1d6]]/);
    expect(await gm.evaluate("game.actors.map((actor) => actor.name)")).toEqual([name]);
  });
});

for (const theme of ["light", "dark"] as const) {
  test(`every window passes axe in the ${theme} theme`, async ({ table }) => {
    const gm = await table.join("gm", { theme });
    const check = async (window: Locator) => {
      const { violations } = await new AxeBuilder({ page: gm })
        .include(`#${await window.getAttribute("id")}`)
        .analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await check(await openMenu(gm, "welcome"));
    const rules = await openMenu(gm, "rules");
    await rules.getByLabel("Criticals").selectOption("standard");
    await expect(rules).toContainText("Custom rules");
    await check(rules);
    await button(rules, "Dying ladder").click();
    await expect(rules.getByLabel("Poor")).toBeVisible();
    await check(rules);
    const tables = await openTables(gm);
    await check(tables);
    await button(tables, "Copy and edit").click();
    const editor = gm.locator("#wpg-table-editor");
    await draft(editor, 2).getByLabel("From").fill("3");
    await expect(editor.getByRole("status")).toBeVisible();
    await check(editor);
    const importer = await paste(gm, ORCS);
    await expect(importer.getByRole("group")).toBeVisible();
    await check(importer);
  });
}
