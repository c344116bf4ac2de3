import { doIn, setRules } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { CLERIC, createActors, enter, named, sheetFor, showTab, stored, TROLL, weapon } from "./support/sheets.ts";
import { test } from "./support/table.ts";

test.use({ tableOptions: { empty: true, delay: 30 } });
const ALDRIC = named("Aldric");

test("typing survives other people's changes, and overwrites none of them", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, CLERIC);
  const sheet = await sheetFor(player, "Aldric");

  await showTab(sheet, "Notes");
  const notes = sheet.getByRole("textbox", { name: "Notes" });
  await notes.pressSequentially("The key is here");
  for (let step = 0; step < "here".length; step++) await notes.press("ArrowLeft");
  await doIn(gm, `${ALDRIC}.update({ "system.hp.value": 5 })`);
  await expect(sheet.getByLabel("Hit points", { exact: true })).toHaveValue("5");
  await player.keyboard.type("not ");
  await expect(notes).toHaveValue("The key is not here");

  await sheet.getByLabel("Strength", { exact: true }).selectText();
  for (const key of "1 7 Tab 8 Tab 1 5 Tab 1 1 Tab 1 8 Tab 6 Enter".split(" "))
    await player.keyboard.press(key, { delay: 25 });
  await stored(gm, ALDRIC, "system.abilities").toEqual({ str: 17, dex: 8, con: 15, int: 11, wis: 18, cha: 6 });
  await expect(sheet.locator(".wpg-ability-modifier")).toHaveText(["+2", "−1", "+1", "+0", "+3", "−1"]);
  await expect(sheet.getByLabel("Charisma", { exact: true })).toBeFocused();
  await stored(gm, ALDRIC, "system.hp.value").toBe(5);
  await expect(notes).toHaveValue("The key is not here");

  await notes.fill("Unsaved when the window closed");
  await doIn(player, `${ALDRIC}.sheet.submit()`);
  expect(await player.evaluate(`${ALDRIC}.system.notes`), "a whole form is never saved").toBe("The key is not here");
  await doIn(player, `${ALDRIC}.sheet.close()`);
  await stored(gm, ALDRIC, "system.notes").toBe("Unsaved when the window closed");
});

test("blank and impossible numbers lose nothing, and typed numbers override derived ones", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, CLERIC);
  const sheet = await sheetFor(gm, "Aldric");
  const field = (name: string) => sheet.getByLabel(name, { exact: true });

  for (const [name, typed, shown] of [
    ["Hit points", "", "9"],
    ["Strength", "", "16"],
    ["Name", " ", "Aldric"],
    ["XP", "1e30", "3000"],
    ["XP", "", "0"],
    ["Wisdom", "12", "12"],
    ["Wisdom", "14.7", "12"],
  ] as const) {
    await enter(field(name), typed);
    await expect(field(name)).toHaveValue(shown);
  }
  await expect(gm.locator(".notification").last()).toContainText("a whole number is needed. The old number is kept");

  await showTab(sheet, "Options");
  await expect(field("Armour class")).toHaveAttribute("placeholder", "5");
  await enter(field("Armour class"), "2");
  await enter(field("Attack bonus"), "4");
  await enter(sheet.getByRole("textbox", { name: "Death" }), "7");
  await stored(gm, ALDRIC, "system.typed.ac").toBe(17);
  await expect(sheet.locator(".wpg-shield")).toHaveText(/AC\s+2\s+\[17\]/);
  await expect(sheet.locator(".wpg-figures")).toContainText("THAC015");
  await expect(sheet.getByRole("button", { name: "Save: Death 7" })).toBeVisible();
  await enter(sheet.getByRole("textbox", { name: "Death" }), "");
  await expect(sheet.getByRole("button", { name: "Save: Death 11" })).toBeVisible();

  await field("Damage").selectOption("fixed");
  await showTab(sheet, "Combat");
  await expect(sheet.getByRole("button", { name: "Attack with Mace" })).toContainText(/\+6\s+to hit\s+9 ±2/);

  await setRules(gm, { acDisplay: "ascending" });
  await expect(sheet.locator(".wpg-shield")).toHaveText(/AC\s+17\s*$/);
  await expect(sheet.locator(".wpg-figures")).not.toContainText("THAC0");
  await setRules(gm, { base: "d20" });
  await expect(sheet.locator(".wpg-save-line")).toHaveText([/Fortitude \+4/, /Reflex \+0/, /Will \+4/]);
  await setRules(gm, { maneuvers: false });
  await expect(sheet.locator("[data-wpg-maneuver]")).toHaveCount(0);
});

test("a bad formula is flagged at its field and kept, and blocks nothing", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, CLERIC);
  const owner = await sheetFor(gm, "Aldric");
  const sheet = await sheetFor(gm, "Aldric", "Mace");
  const [damage, critical] = [sheet.getByLabel("Damage", { exact: true }), sheet.getByLabel("Critical")];

  for (const [typed, problem] of [
    ["101d6", /at most 100 dice/],
    ["1d6+(", /cannot be read as dice/],
    ["(@level)d6", ""],
    ["2d6kh", ""],
    ["1d6+(", /cannot be read as dice/],
  ] as const) {
    await enter(damage, typed);
    await stored(gm, named("Aldric", "Mace"), "system.damage").toBe(typed);
    await expect(damage).toHaveAccessibleDescription(problem);
  }
  await enter(critical, "huge");
  await enter(sheet.getByLabel("Magic plus"), "2");
  await stored(gm, named("Aldric", "Mace"), "system.plus").toBe(2);
  await expect(sheet.locator("[aria-invalid=true]")).toHaveCount(2);
  await expect(damage).toHaveValue("1d6+(");
  await expect(owner.getByRole("button", { name: "Attack with Mace" })).toContainText("cannot be read");
});

test("names stay text, and a user sees and changes only what they may", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const name = `<img src=x onerror="alert(1)"> [[1d6]] $& </textarea>`;
  const secret = { ...TROLL, ownership: { default: 1 }, system: { ...TROLL.system, hideName: true, alias: "A shape" } };
  await createActors(gm, secret, {
    ...CLERIC,
    name,
    ownership: { default: 2 },
    system: { notes: name },
    items: [weapon(name)],
  });

  const glimpse = await sheetFor(player, "Troll");
  await expect(glimpse).toHaveText(/^\s*A shape\s*A shape\s*$/);
  await expect(glimpse.locator("input, select, textarea")).toHaveCount(0);

  const observed = await sheetFor(player, name);
  await expect(observed.locator(".wpg-line-name").first()).toHaveText(name);
  await observed.getByRole("tab", { name: "Combat" }).press("ArrowLeft");
  await player.keyboard.press("ArrowLeft");
  await expect(observed.getByRole("textbox", { name: "Notes" })).toHaveValue(name);
  await expect(observed.locator(".wpg-page :is(input, select, textarea, button):enabled")).toHaveCount(0);

  const sheet = await sheetFor(gm, name);
  await sheet.getByRole("button", { name: `Delete ${name}` }).click();
  await expect(gm.locator("dialog")).toContainText(`Delete <img src=x onerror="alert(1)">`);
  await expect(gm.locator('img[src="x"]')).toHaveCount(0);
  await gm.getByRole("button", { name: "Yes" }).click();
  await stored(gm, named(name), "items.size").toBe(0);
});
