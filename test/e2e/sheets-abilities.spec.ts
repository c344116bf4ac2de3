import { expectAccessible } from "./support/axe.ts";
import { doIn } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { createActors, enter, named, sheetFor, showTab, stored, TROLL, weapon } from "./support/sheets.ts";
import { test } from "./support/table.ts";

test.use({ tableOptions: { empty: true }, viewport: { width: 1440, height: 1300 } });

const WARD = {
  takes: "self",
  effects: [{ type: "condition", condition: "custom", label: "Warded", lasts: "6 turns" }],
};

test("the GM edits a monster's abilities and defences, and loses nothing to a slip or a clash", async ({ table }) => {
  const gm = await table.join("gm");
  const effect = { condition: "paralyzed", save: "paralysis", rounds: "2d4 turns", affects: "living" };
  await createActors(gm, {
    ...TROLL,
    system: { ...TROLL.system, defences: { immunities: "Sleep spells, holy water" } },
    items: [
      weapon("Claw", { kind: "natural", effect, abilities: [{ trigger: "odd" }] }),
      { name: "Roar", type: "power", system: { perDay: 2, abilities: [WARD] } },
    ],
  });
  const [troll, claw] = [named("Troll"), named("Troll", "Claw")];
  const monster = await sheetFor(gm, "Troll");
  await expect(monster.getByRole("button", { name: "Attack with Claw" })).toContainText("On a hit: paralyzed for 2d4");
  await expect(monster.locator(".wpg-defences")).toHaveText(/Immune to sleep and “holy water” \(not understood\)/);
  await monster.getByRole("button", { name: "Use: Roar" }).click();
  await expect(monster.locator(".wpg-block-power")).toContainText("1 of 2 left today");
  await expect(monster.locator(".wpg-affliction")).toContainText(/Warded\s+6 turns/);

  for (const hasText of ["Defences", "Immune to"]) await monster.locator("summary", { hasText }).click();
  await monster.getByRole("group", { name: "Immune to Damage" }).getByLabel("Fire").press("Space");
  await stored(gm, troll, "system.defences.immunities").toBe("holy water, fire, asleep");
  await expectAccessible(gm, ".wpg-monster .wpg-page");
  await monster.getByRole("checkbox", { name: "holy water" }).click();
  await stored(gm, troll, "system.defences.immunities").toBe("fire, asleep");
  await monster.getByRole("button", { name: "Close window" }).click();

  const sheet = await sheetFor(gm, "Troll", "Claw");
  const editor = gm.locator(".wpg-ability-editor");
  const [save, sentence] = [editor.getByRole("button", { name: "Save" }), editor.getByRole("status")];
  await expect(sheet.locator(".wpg-ability")).toHaveText([/a living target saves against Paralysis/, /cannot be read/]);
  await sheet.getByRole("button", { name: "Edit ability 1" }).press("Enter");
  await expect(editor.getByLabel("It happens")).toBeFocused();
  await editor.getByLabel("Lasts").fill("3 weeks");
  // The refusal of that must not move this button from under the click.
  await editor.getByRole("button", { name: "Add an effect: Damage" }).click({ delay: 100 });
  await expect(editor.getByLabel("Dice", { exact: true })).toBeFocused();
  await editor.getByRole("button", { name: "Move up effect 2" }).press("Enter");
  await expect(sentence).toContainText("or takes 1d6 damage and is paralysed");
  await save.click();
  await expect(editor.getByLabel("Lasts")).toBeFocused();
  await expect(editor.getByLabel("Lasts")).toHaveValue("3 weeks");
  await expect(editor.getByLabel("Lasts")).toHaveAccessibleDescription(/length of time/);
  await editor.locator("summary", { hasText: "What it grants" }).click();
  await expectAccessible(gm, ".wpg-ability-editor .wpg-page");
  await editor.getByLabel("Lasts").fill("1 turn");
  const writes = table.writes.length;
  await gm.keyboard.press("Enter");
  await expect(editor).toHaveCount(0);
  await stored(gm, claw, "system.abilities").toEqual([
    {
      trigger: "hit",
      affects: "living",
      save: { save: "paralysis" },
      effects: [
        { type: "damage", formula: "1d6" },
        { type: "condition", condition: "paralyzed", lasts: "1 turn" },
      ],
    },
    { trigger: "odd" },
  ]);
  await stored(gm, claw, "system.effect.condition").toBe("");
  expect(table.writes).toHaveLength(writes + 1);
  await expect(sheet.getByRole("button", { name: "Edit ability 1" })).toBeFocused();

  await expect(sheet.locator("[aria-busy]")).toHaveCount(0);
  await sheet.getByRole("button", { name: "Edit ability 1" }).click();
  await editor.getByLabel("Name, if it needs one").fill("Mine");
  await doIn(gm, `${claw}.update({ system: { abilities: [{ name: "Theirs" }] } })`);
  await save.click();
  await gm.getByRole("button", { name: "Add mine as well" }).click();
  await stored(gm, claw, "system.abilities.map(({ name }) => name)").toEqual(["Theirs", "Mine"]);
  await sheet.getByRole("button", { name: "Remove ability 1" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(sheet.locator(".wpg-ability")).toHaveText([/Mine/]);

  await sheet.getByRole("button", { name: "Add an ability" }).click();
  await editor.getByRole("button", { name: "Add an effect: Energy drain" }).click();
  await doIn(gm, `${claw}.delete()`);
  await save.click();
  await expect(gm.locator("#notifications")).toContainText(/Claw is gone.*On a hit, a target loses 1 level/);

  const pit = { name: "Pit", type: "power", system: { abilities: [{ effects: [{ type: "damage", formula: "2" }] }] } };
  await doIn(gm, `Item.create(${JSON.stringify(pit)}).then(({ sheet }) => sheet.render({ force: true }))`);
  await gm.getByRole("button", { name: "Spring the trap" }).click();
  await expect(gm.locator("dialog")).toBeVisible();
});

test("a player uses what is unidentified, keeps within slots, and sees what a drain has done", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const protection = { trigger: "always", effects: [{ type: "grant", grants: { saves: 1 } }] };
  const flame = { trigger: "hit", effects: [{ type: "damage", formula: "3", damageType: "fire" }] };
  await createActors(gm, {
    ownership: { default: 3 },
    name: "Wren",
    type: "character",
    system: { class: "magicUser", level: 5, hp: { value: 15, max: 15 }, abilities: { str: 10 } },
    items: [
      weapon("Sword +2", { plus: 2, damage: "1d8+1d6[fire]", description: "Fire", abilities: [flame] }),
      { name: "Wand of warding", type: "gear", system: { charges: 17, cost: 900, abilities: [WARD] } },
      { name: "Ring of luck", type: "gear", system: { abilities: [protection] } },
      { name: "Fireball", type: "spell", system: { level: 3 } },
    ],
  });
  for (const name of ["Sword +2", "Wand of warding"]) {
    const item = await sheetFor(gm, "Wren", name);
    await item.getByLabel("Unidentified").check();
    await expect(item.getByLabel("True name")).toHaveValue(name);
    await item.getByRole("button", { name: "Close window" }).click();
  }

  const sheet = await sheetFor(player, "Wren");
  const SECRETS = /\+2|\[fire\]|fire damage|warding|Warded for|charges|900|Unidentified/;
  await expect(sheet.getByRole("button", { name: "Attack with Sword" })).toContainText("1d8");
  await expect(sheet.getByRole("tabpanel")).not.toContainText(SECRETS);
  await sheet.getByRole("button", { name: "Use: Wand" }).click();
  await stored(gm, named("Wren", "Wand"), "system.charges").toBe(16);
  await showTab(sheet, "Gear");
  await expect(sheet.getByRole("tabpanel")).not.toContainText(SECRETS);
  await expect(sheet.getByRole("button", { name: "Save: Death" })).toContainText("13");
  await sheet.getByRole("button", { name: "Wear: Ring of luck" }).click();
  await expect(sheet.getByRole("button", { name: "Save: Death" })).toContainText("12");
  const sword = await sheetFor(player, "Wren", "Sword");
  const fields = () => sword.locator(".wpg-page [name]").evaluateAll((all) => all.map(({ name }) => name));
  await expect.poll(fields).toEqual(["name", "system.state", "system.quantity", "system.weight"]);
  await expect(sword).not.toContainText(SECRETS);

  await doIn(gm, `${named("Wren", "Sword")}.update({ system: { plus: 1 } })`);
  const own = await sheetFor(gm, "Wren");
  await expect(own.getByRole("button", { name: "Attack with Sword" })).toContainText(/Unidentified\s+Sword \+1/);
  const revealed = await sheetFor(gm, "Wren", "Sword");
  await revealed.getByLabel("Unidentified").uncheck();
  await expect(sword.getByLabel("Name", { exact: true })).toHaveValue("Sword +1");
  await expect(sword).toContainText("takes 3 fire damage");
  for (const open of [sword, revealed]) await open.getByRole("button", { name: "Close window" }).click();

  await showTab(sheet, "Spells");
  await enter(sheet.getByLabel("Prepared: Fireball"), "2");
  await expect(player.locator("#notifications")).toContainText("Wren has 1 of 1 level 3 slots filled");
  await expect(sheet.getByLabel("Prepared: Fireball")).toHaveValue("1");

  const effects = [
    { type: "drain", levels: 1 },
    { type: "abilityDamage", score: "str", formula: "4" },
    { type: "condition", condition: "entangled" },
  ];
  const curse = { name: "Curse", type: "power", system: { abilities: [{ takes: "self", effects }] } };
  await doIn(gm, `${named("Wren")}.createEmbeddedDocuments("Item", [${JSON.stringify(curse)}])`);
  await own.getByRole("button", { name: "Use: Curse" }).click();
  await expect(sheet.getByRole("note")).toContainText(/those of level 4\. Weakened to STR 6\./);
  await expect(sheet.getByRole("tabpanel")).toContainText("1 withheld by the drain");
  await expect(sheet.getByLabel("Level", { exact: true })).toHaveValue("5");
  await expect(sheet.getByLabel("Strength", { exact: true })).toHaveValue("10");
  await showTab(sheet, "Combat");
  await expect(sheet.getByRole("tabpanel")).toContainText(/Drained\s+−3 hit points/);
  await expectAccessible(player, ".wpg-page");
  await sheet.getByRole("button", { name: "Break free" }).click();
  await expect(player.locator(".wpg-card").last()).toContainText(/break/i);

  await stored(gm, named("Wren"), "system.hp.max").toBe(12);
  await own.getByRole("button", { name: "Remove Drained" }).click();
  await stored(gm, named("Wren"), "system.hp.max").toBe(15);
});
