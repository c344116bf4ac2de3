import AxeBuilder from "@axe-core/playwright";
import { FOUR_MONSTERS } from "../statblock/four-monsters.ts";
import { openTab } from "./support/actions.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { button, hpOf, MARKUP, notices, ORCS, paste } from "./support/windows.ts";

const OGRES = "Hill Ogres (2): AC 5, HD 4+1, hp 21, 17, MV 90' (30'), #AT 1 club, D 1-10, Save F4, ML 10, AL C";

test("pasted stat blocks are shown, corrected, and placed on free squares @journey", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`canvas.scene.update({ name: ${JSON.stringify(MARKUP)} }).then(() => null)`);
  const importer = await paste(gm, "It was a dark and stormy night.");
  await expect(importer.getByRole("switch", { name: `Place tokens on ${MARKUP}` })).toBeChecked();
  await expect(importer.getByRole("alert")).toContainText("No stat block was found");
  await expect(button(importer, "Create")).toBeDisabled();
  await importer.getByLabel("Stat blocks").fill("x".repeat(1_050_000));
  await expect(importer.getByRole("alert")).toContainText("limit of 1 MB");

  await importer.getByLabel("Stat blocks").fill(ORCS.replace("(6)", "(1000)"));
  await expect(importer.getByRole("status")).toContainText("1000 tokens are over the limit of 500");
  await button(importer, "Create").click();
  await expect(notices(gm)).toContainText("over the limit of 500");

  await importer.getByLabel("Stat blocks").fill(`${ORCS}\n\n${OGRES}`);
  const [orcs, ogres] = [
    importer.getByRole("group", { name: /^Orcs/ }),
    importer.getByRole("group", { name: /Ogres/ }),
  ];
  await expect(orcs.locator(".wpg-reading-main dd")).toHaveText(["AC 6 [13]", "1", "4 each", "8"]);
  await expect(orcs.getByRole("listitem")).toHaveCount(0);
  await expect(ogres).toContainText("club (1d10)");
  await orcs.getByLabel("Format").selectOption("adnd");
  await expect(orcs).toContainText("AC 5 [14]");
  await expect(orcs.getByRole("listitem")).toHaveText("Morale 8 of 20 is taken as 5 of 12.");
  await orcs.getByLabel("Undead").check();
  await expect(orcs.getByLabel("Humanoid")).not.toBeChecked();

  await button(ogres, "Correct").click();
  await ogres.getByLabel("Hit Dice").fill("many");
  await button(importer, "Create").click();
  await expect(ogres.getByRole("alert")).toContainText("Hit Dice: “many” cannot be read");
  await expect(ogres.getByLabel("Hit Dice")).toBeFocused();
  await ogres.getByLabel("Hit Dice").fill("5+2");
  await button(ogres, "Add an attack").click();
  const added = ogres.getByRole("group", { name: "Attack 2" });
  await added.getByLabel("Attack", { exact: true }).fill("boulder");
  await added.getByLabel("Damage").fill("2-12");
  await expect(added.getByLabel("Range")).toHaveValue("100/200/300");
  await added.getByLabel("Routine").fill("first");
  await added.getByLabel("Routine").blur();
  await expect(added.getByLabel("Routine")).toHaveAttribute("aria-invalid", "true");
  expect((await new AxeBuilder({ page: gm }).include("#wpg-importer").analyze()).violations).toEqual([]);
  await added.getByLabel("Routine").fill("2");
  await ogres.getByRole("button", { name: "Remove this attack" }).first().dblclick();
  await ogres.getByLabel("Size").selectOption("huge");
  await expect(importer.getByRole("status")).toHaveText("Actors: 2. Tokens: 8.");
  await button(importer, "Create").dblclick();
  await expect(importer).toBeHidden();

  expect(await gm.evaluate("game.actors.filter((a) => a.name === 'Orcs').map((a) => a.toObject())")).toMatchObject([
    {
      system: { ac: 14, undead: true, humanoid: false, source: expect.stringContaining(ORCS) },
      items: [{ system: { damage: "1d6" } }],
    },
  ]);
  expect(await gm.evaluate("game.actors.getName('Hill Ogres').toObject()")).toMatchObject({
    system: { hitDice: "5+2" },
    items: [{ name: "Boulder", system: { kind: "missile", damage: "2d6", routine: 2 } }],
  });
  expect(await gm.evaluate("canvas.scene.tokens.getName('Hill Ogre 1').toObject()")).toMatchObject({
    hidden: true,
    lockRotation: true,
    texture: { src: expect.stringContaining("monsters/ogre.svg") },
  });
  for (const [name, hp] of Object.entries({ "Orc 5": 4, "Orc 10": 4, "Hill Ogre 1": 21, "Hill Ogre 2": 17 }))
    expect(await hpOf(gm, name)).toBe(hp);
  expect(await gm.evaluate("canvas.scene.tokens.getName('Hill Ogre 2').width")).toBe(3);
  const squares = await gm.evaluate<
    string[]
  >(`canvas.scene.tokens.contents.flatMap(({ x, y, width, parent: { grid } }) =>
    Array.from({ length: width ** 2 }, (_, n) => [x / grid.size + (n % width), y / grid.size + Math.floor(n / width)].join()))`);
  expect(new Set(squares).size).toBe(squares.length);
});

test("a paste's powers are confirmed, unticked and changed from the keyboard", async ({ table }) => {
  const gm = await table.join("gm");
  const importer = await paste(gm, FOUR_MONSTERS);
  const [ghoul, wight, troll, dragon] = ["Ghoul", "Wight", "Troll", "Red Dragon"].map((name) =>
    importer.getByRole("group", { name, exact: true }),
  );
  const paralysis = ghoul.getByRole("checkbox", { name: /^Paralysis \(claw and bite\)/ });
  await expect(paralysis).toBeChecked();
  await expect(paralysis).toHaveAccessibleName(/2d4 turns/);
  await expect(paralysis).toHaveAccessibleDescription(/Elves are unaffected/);
  await expect(dragon.getByRole("checkbox")).toHaveAccessibleName(/^Breath.*cone.*assumed/);
  await expect(troll.getByRole("list", { name: /Left to you/ })).toContainText("Morale 8 if a torch");

  const silver = wight.getByRole("checkbox", { name: /^Mundane weapon immunity/ });
  await silver.press("Space");
  await expect(silver).toHaveAccessibleName(/Not played/);
  await expect(silver).toBeFocused();

  const change = button(wight, "Change Energy drain (touch)");
  await change.press("Enter");
  const levels = gm.getByLabel("Levels");
  await levels.fill("2");
  await levels.press("Enter");
  await expect(wight.getByRole("checkbox", { name: /^Energy drain/ })).toHaveAccessibleName(/2 levels.*changed/);
  await expect(change).toBeFocused();
  expect((await new AxeBuilder({ page: gm }).include("#wpg-importer").analyze()).violations).toEqual([]);

  await importer.getByLabel("Stat blocks").fill(FOUR_MONSTERS.replace("HD 3*", "HD 4*"));
  await button(importer, "Create").click();
  await expect(importer).toBeHidden();
  const made = (name: string) => gm.evaluate(`game.actors.filter((a) => a.name === "${name}").at(-1).toObject()`);
  expect(await made("Wight")).toMatchObject({
    system: { hitDice: "4*", defences: { harmedBy: "anything", immunities: expect.stringContaining("asleep") } },
    items: [
      { name: "Touch", system: { reminder: "", abilities: [{ effects: [{ type: "drain", levels: 2 }] }] } },
      { type: "power", system: { description: "Left to you: A victim slain by the wight rises as another." } },
      {
        name: "Mundane weapon immunity",
        system: { description: "Left to you: Harmed only by silver or magic.", abilities: [] },
      },
    ],
  });
  expect(await made("Red Dragon")).toMatchObject({
    items: [{ name: "Claw" }, { name: "Bite" }, { name: "Breath", type: "power", system: { charges: 3, perDay: 3 } }],
  });
});

test("a macro's tokens land on the level in view, and it is told of a lost character @v14", async ({ table }) => {
  const gm = await table.join("gm");
  const loft = { _id: "upstairs00000000", name: "Loft", elevation: { bottom: 10, top: 20 } };
  await gm.evaluate(
    `canvas.scene.update({ levels: [...canvas.scene._source.levels, ${JSON.stringify(loft)}] }).then(() => null)`,
  );
  await gm.getByLabel("Level").selectOption({ label: "Loft" });
  const text = JSON.stringify(OGRES.replace("1-10", "1\ufffd10"));
  await gm.evaluate(`game.system.api.import(${text}, { place: true }).then(() => null)`);
  await expect(notices(gm)).toContainText("U+FFFD");
  const placed = await gm.evaluate("canvas.scene.tokens.getName('Hill Ogre 1').toObject()");
  expect(placed).toMatchObject({ level: loft._id, elevation: 10, hidden: false });
});

test.describe("in a new world", () => {
  test.use({ tableOptions: { empty: true } });

  test("with no scene only the actors are made, and their names stay text", async ({ table }) => {
    const gm = await table.join("gm");
    const name = "Imp [[1d6]]";
    const importer = await paste(
      gm,
      `${name}: AC 6, HD 1, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8, Special 1 < 2 & [[2d6]]`,
    );
    await expect(importer).toContainText("No scene is open");
    await expect(importer.getByLabel("Name")).toHaveValue(name);
    await expect(importer.locator(".wpg-reading-rest")).toContainText("1 < 2 & [[2d6]]");
    await button(importer, "Create").click();
    await expect(notices(gm)).toContainText(/Created Imp \[\W?\[1d6]]/);
    expect(await gm.evaluate("game.actors.map((actor) => actor.name)")).toEqual([name]);
  });

  test("a heading that was taken for part of the name is corrected, and Escape loses nothing", async ({ table }) => {
    const gm = await table.join("gm");
    const importer = await paste(gm, `Guard Post\n${ORCS}`);
    await expect(importer.getByLabel("Name")).toHaveValue("Guard Post Orcs");
    await importer.getByLabel("Name").fill("Orcs");
    await importer.getByLabel("Name").blur();
    await gm.keyboard.press("Escape");
    await expect(importer).toBeHidden();
    const reopen = async () => button(await openTab(gm, "actors"), "Paste a stat block").press("Enter");
    await reopen();
    await expect(importer.getByLabel("Stat blocks")).toHaveValue(`Guard Post\n${ORCS}`);
    await button(importer, "Create").click();
    await expect(importer).toBeHidden();
    await reopen();
    await expect(importer.getByLabel("Stat blocks")).toHaveValue("");
    expect(await gm.evaluate("game.actors.map((actor) => actor.name)")).toEqual(["Orcs"]);
  });
});
