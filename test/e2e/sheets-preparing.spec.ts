import { lastMessage, messages, openTab } from "./support/actions.ts";
import { loadDice, type LoadedDie } from "./support/dice.ts";
import { doIn, setRules } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import {
  addCondition,
  CLERIC,
  createActors,
  enter,
  named,
  sheetFor,
  showTab,
  stored,
  TROLL,
  weapon,
} from "./support/sheets.ts";
import { test } from "./support/table.ts";

test.use({ tableOptions: { empty: true } });

test("a character is rolled, equipped and levelled", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, { name: "Wren", type: "character" });
  await doIn(gm, `Item.create(${JSON.stringify(weapon("Spear", { weight: 3 }))})`);
  const [sheet, wren] = [await sheetFor(gm, "Wren"), named("Wren")];

  await loadDice(
    gm,
    [6, 3, 5, 2, 4, 1].flatMap((face) => Array<LoadedDie>(3).fill([6, face])),
  );
  await sheet.getByRole("button", { name: "Roll abilities" }).click();
  await stored(gm, wren, "system.abilities").toEqual({ str: 18, dex: 9, con: 15, int: 6, wis: 12, cha: 3 });
  await expect(lastMessage(gm)).toContainText("STR 18, DEX 9");

  await loadDice(gm, [[8, 6]]);
  await sheet.getByRole("button", { name: "Roll hit points" }).click();
  await stored(gm, wren, "system.hp").toEqual({ value: 7, max: 7 });

  const levelUp = sheet.getByRole("button", { name: "Level up" });
  await levelUp.click();
  await expect(gm.locator("dialog")).toContainText("Wren does not have the XP");
  await gm.getByRole("button", { name: "Cancel" }).click();
  await enter(sheet.getByLabel("XP"), "4000");
  await expect(levelUp).toHaveClass(/wpg-primary/);
  await loadDice(gm, [[8, 3]]);
  await levelUp.press("Enter");
  await stored(gm, wren, "system.hp").toEqual({ value: 11, max: 11 });
  await expect(sheet.getByLabel("Level", { exact: true })).toHaveValue("2");
  await expect(levelUp).toBeFocused();
  await expect(messages(gm)).toHaveCount(3);

  const spear = (await openTab(gm, "items")).getByText("Spear");
  for (const states of [["held"], ["held", "stowed"]]) {
    await spear.dragTo(sheet.getByRole("tabpanel"));
    await stored(gm, wren, "items.map((item) => item.system.state)").toEqual(states);
  }
  await showTab(sheet, "Gear");
  await enter(sheet.getByLabel("Gold"), "400");
  await expect(sheet.locator(".wpg-load")).toHaveText(/Load 46 of 160 lb\s+Speed 30 ft · 90 ft a turn/);

  await sheet.getByLabel("Class").selectOption("magicUser");
  await showTab(sheet, "Spells");
  await sheet.getByRole("button", { name: "Add a spell of level 1" }).click();
  await gm.locator(".wpg-item").getByRole("button", { name: "Close window" }).click();
  await enter(sheet.getByLabel("Prepared: New spell"), "3");
  await expect(sheet.getByRole("tabpanel")).toContainText(/3 of 2 prepared\s+More spells are prepared/);
});

test("a monster's numbers follow its Hit Dice, and its AC is typed as the world shows it", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, TROLL);
  const [sheet, troll] = [await sheetFor(gm, "Troll"), named("Troll")];
  const [hitDice, ac] = [sheet.getByLabel("Hit Dice"), sheet.getByLabel("Armour class")];
  await sheet.locator("summary", { hasText: "Defences" }).click();

  await sheet.getByLabel("Undead").check();
  await expect(sheet.getByLabel("Humanoid")).not.toBeChecked();

  await enter(hitDice, "many");
  await expect(hitDice).toHaveAccessibleDescription(/cannot be read/);
  await enter(hitDice, "2*");
  await expect(sheet.getByLabel("XP")).toHaveAttribute("placeholder", "25");
  await expect(sheet.getByLabel("Attack bonus")).toHaveAttribute("placeholder", "+1");
  await expect(sheet.getByLabel("THAC0")).toHaveAttribute("placeholder", "18");
  await expect(sheet.getByText("Immune to")).toBeVisible();

  await loadDice(gm, [
    [8, 2],
    [8, 7],
  ]);
  await sheet.getByRole("button", { name: "Roll hit points" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await stored(gm, troll, "system.hp").toEqual({ value: 9, max: 9 });
  await expect(messages(gm)).toHaveCount(0);

  await enter(ac, "-1");
  await stored(gm, troll, "system.ac").toBe(20);
  for (const [display, shown] of [
    ["descending10", "0"],
    ["ascending", "20"],
  ] as const) {
    await setRules(gm, { acDisplay: display });
    await expect(ac).toHaveValue(shown);
  }

  const transfer = await gm.evaluateHandle(() => new DataTransfer());
  await sheet.getByRole("button", { name: "All 3 attacks" }).dispatchEvent("dragstart", { dataTransfer: transfer });
  expect(JSON.parse(await transfer.evaluate((data) => data.getData("text/plain")))).toEqual({
    type: "WpgAction",
    uuid: await gm.evaluate(`${troll}.uuid`),
    action: "attack",
    name: "",
    weapons: await gm.evaluate(`[${named("Troll", "Claw")}.id, ${named("Troll", "Bite")}.id]`),
  });

  await sheet.getByRole("button", { name: "Add an attack" }).click();
  await expect(sheet.getByRole("button", { name: "All 4 attacks" })).toBeVisible();
  await stored(gm, named("Troll", "New attack"), "system.asListed").toBe(true);
});

test("the GM adds, edits and removes conditions, which a player only reads", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, CLERIC);
  const [sheet, theirs] = [await sheetFor(gm, "Aldric"), await sheetFor(player, "Aldric")];

  const ward = await addCondition(sheet, "Other");
  await ward.locator("summary").click();
  await enter(ward.getByLabel("Own name"), "Warded");
  await enter(ward.getByLabel("Rounds left"), "4");
  await enter(ward.getByLabel("AC", { exact: true }), "2");
  await expect(theirs.locator(".wpg-affliction")).toHaveText(/Warded\s+AC \+2\s+4 rounds/);
  await expect(theirs.locator(".wpg-shield")).toContainText("[16]");
  await enter(ward.getByLabel("Saves"), "+1");
  await expect(theirs.getByRole("button", { name: "Save: Death 10" })).toBeVisible();
  await expect(theirs.locator(".wpg-block-conditions :is(button, input, select)")).toHaveCount(0);
  await sheet.getByRole("button", { name: "Remove Warded" }).click();
  await expect(theirs.locator(".wpg-shield")).toContainText("[14]");

  const wound = await addCondition(sheet, "Mortal wound");
  await wound.locator("summary").click();
  await enter(wound.getByLabel("Rounds left"), "3");
  await showTab(theirs, "Notes");
  await expect(theirs.getByRole("status")).toContainText(/Dies in 3 rounds\.\s+Healed 0 of 12/);
});
