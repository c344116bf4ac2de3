import { expectAccessible } from "./support/axe.ts";
import { doIn } from "./support/fight.ts";
import { expect, lastMessage, loadDice, openTab, test } from "./support/index.ts";
import { addCondition, createActors, enter, named, sheetFor, showTab, stored, weapon } from "./support/sheets.ts";

test.use({ tableOptions: { empty: true } });

const shipped = (name: string) =>
  `(await game.packs.get("what-price-glory.classes").getDocuments()).find(({ name }) => name === "${name}")`;
const CLASSES = "items.filter(({ type }) => type === 'class').map(({ name }) => name)";

test("the GM makes a class from a spreadsheet, and a player takes it, gains a level and backstabs", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const items = [weapon("Knife", { damage: "3" })];
  await createActors(gm, { name: "Wren", type: "character", ownership: { default: 3 }, items });
  const wren = named("Wren");

  await doIn(gm, `(async () => ${shipped("Thief")}.sheet.render({ force: true }))()`);
  const original = gm.locator(".wpg-item").first();
  await expect(original.getByRole("row").last()).toContainText(/14\s+760,000\s+9d4\+10/);
  await expectAccessible(gm, ".wpg-item .wpg-page");
  await original.getByRole("button", { name: "Copy to the world" }).press("Enter");
  await expect(gm.locator(".wpg-item")).toHaveCount(2);
  await doIn(gm, `(async () => ${shipped("Thief")}.sheet.close())()`);
  const [own, item] = [gm.locator(".wpg-item"), "game.items.contents[0]"];
  await expect(own).toHaveCount(1);
  await enter(own.getByLabel("Name", { exact: true }).first(), "Burglar");

  await enter(own.getByLabel("Level 3, XP"), "lots");
  await expect(own.getByRole("status")).toContainText("Level 3, XP: “lots”");
  await own.getByLabel("Level 2, XP").fill("1,300");
  await own.getByLabel("Level 2, XP").press("ArrowDown");
  await expect(own.getByLabel("Level 3, XP")).toBeFocused();
  await own.getByText("Paste from a spreadsheet").click();
  await own.getByText("Skill columns").click();
  await expectAccessible(gm, ".wpg-item .wpg-page");
  await stored(gm, item, "system.tables.classic.levels[1].xp").toBe(1200);
  await enter(own.getByLabel("Level 3, XP"), "2600");
  await stored(gm, item, "system.tables.classic.levels.slice(1, 3).map(({ xp }) => xp)").toEqual([1300, 2600]);

  await gm.evaluate(() => navigator.clipboard.writeText("1,400\n2,800\n"));
  await own.getByLabel("Level 2, XP").press("ControlOrMeta+v");
  await stored(gm, item, "system.tables.classic.levels[2].xp").toBe(2800);
  await own.getByRole("button", { name: "Undo" }).click();
  await expect(own.getByLabel("Level 3, XP")).toHaveValue("2,600");

  const [rows, use] = [own.getByLabel("Rows to paste"), own.getByRole("button", { name: "Use these rows" })];
  const typed = 'Level,XP,HD,Attack,Open locks\n1,0,1d6,—,30%\n3,"1,000",2d6,+2,45%';
  await rows.fill(typed);
  await use.click();
  await expect(own.getByRole("alert")).toContainText("Line 3, column 1");
  await expect(rows).toHaveValue(typed);
  await rows.fill(typed.replace("\n3", "\n2"));
  await use.press("Enter");
  await expect(own.getByRole("status")).toContainText("Levels 1 to 2 are pasted");
  await expect(rows).toHaveValue("");
  await doIn(gm, `${item}.update({ ownership: { default: 2 } })`);
  await doIn(gm, `${item}.sheet.close()`);

  const gms = await sheetFor(gm, "Wren");
  await (await openTab(gm, "items")).getByText("Burglar").dragTo(gms.getByRole("tabpanel"));
  await stored(gm, wren, CLASSES).toEqual(["Burglar"]);
  await openTab(gm, "chat");
  await doIn(gm, `(async () => ${wren}.createEmbeddedDocuments("Item", [${shipped("Elf")}.toObject()]))()`);
  const sheet = await sheetFor(player, "Wren");
  const chooser = sheet.getByLabel("Class", { exact: true });
  await expect(chooser).toHaveValue("elf");
  await expect(chooser.locator("option")).toHaveText([
    "Cleric",
    "Dwarf",
    "Elf",
    "Fighter",
    "Halfling",
    "Magic-user",
    "Thief",
    "Burglar",
  ]);
  await chooser.selectOption({ label: "Halfling" });
  await stored(gm, wren, "system.size").toBe("small");
  await chooser.selectOption({ label: "Burglar" });
  await stored(gm, wren, CLASSES).toEqual(["Burglar"]);
  await stored(gm, wren, "system.class").toBe("thief");
  await stored(gm, wren, "system.size").toBe("medium");

  await addCondition(gms, "Blinded");
  await showTab(sheet, "Skills");
  await expect(sheet.getByRole("list", { name: "Conditions" })).toContainText("Blinded");
  await expect(sheet.getByRole("button", { name: "Roll Open locks" })).toContainText("30%");
  await expectAccessible(player, ".wpg-page");

  const levelUp = sheet.getByRole("button", { name: "Level up" });
  await levelUp.click();
  await expect(player.getByText("Wren does not have the XP")).toBeVisible();
  await enter(sheet.getByLabel("XP"), "5000");
  for (const page of [gm, player]) await loadDice(page, [[6, 5]]);
  await expect(levelUp).not.toHaveAttribute("aria-busy");
  await levelUp.dblclick();
  await expect(lastMessage(player)).toContainText(/Wren reaches level 2.*4 → 9.*\+0 → \+2.*30% → 45%.*top level/s);
  await expect(levelUp).toHaveCount(0);
  await expect(sheet.getByRole("button", { name: "Roll Open locks" })).toContainText("45%");
  await lastMessage(gm).getByRole("button", { name: "Undo" }).click();
  await stored(player, wren, "system").toMatchObject({ level: 1, hp: { value: 4, max: 4 } });

  await showTab(sheet, "Combat");
  await sheet.getByRole("button", { name: /Attack.*Knife/ }).click({ modifiers: ["Shift"] });
  await player.getByLabel("Backstab").check();
  await player.locator("dialog").getByRole("button", { name: "Roll" }).click();
  await expect(lastMessage(player)).toContainText("Backstab");

  await createActors(gm, { name: "Ogre", type: "monster", system: { ac: 14, hp: { value: 50, max: 50 } } });
  const odds = (backstab: boolean) =>
    gm.evaluate<{ miss: number; meanDamage: number }>(
      `game.system.api.odds({ by: ${wren}, target: ${named("Ogre")}, backstab: ${backstab} }).chances`,
    );
  const [plain, behind] = [await odds(false), await odds(true)];
  expect(plain.miss - behind.miss).toBeCloseTo(0.2);
  expect(behind.meanDamage).toBeGreaterThan(2 * plain.meanDamage);
});
