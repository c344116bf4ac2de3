import { readFile } from "node:fs/promises";
import { openTab } from "./support/actions.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { button, MARKUP, openMenu, setting } from "./support/windows.ts";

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

test("rules go out to a file and come back, and a bad file changes nothing @journey", async ({ table }) => {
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
    const chooser = await choosing;
    await gm.evaluate(`foundry.applications.instances.get("wpg-rules").render().then(() => null)`);
    await chooser.setFiles({ name, mimeType: "application/json", buffer });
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
  await expect(gm.locator("#notifications")).toContainText("rules.json");
  await expect(rules.getByRole("switch", { name: "Fumbles" })).not.toBeChecked();
  await expect(rules.getByRole("alert")).toHaveCount(0);
  await load({ ownTable: { inUse: true, rows: [{ ...row, place: "Ear" }] } });
  await gm.getByRole("button", { name: "No", exact: true }).click();
  await button(rules, "Critical tables").click();
  await expect(gm.locator("#wpg-critical-tables .wpg-critical-rows tbody tr")).toHaveText([/100.0%.*Toe/s]);
  expect(await setting(gm, "fumbles")).toBe(false);

  await gm.locator('#wpg-critical-tables [data-action="close"]').click();
  await load({ settings: { ...settings, fumbles: undefined, acDisplay: undefined } });
  await expect(rules.getByRole("status")).toContainText(/has its default: Fumbles \(on\), .+ \(.+\)\./);
  await expect(rules.getByRole("switch", { name: "Fumbles" })).toBeChecked();
});
