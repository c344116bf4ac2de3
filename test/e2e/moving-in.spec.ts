import type { Locator, Page } from "@playwright/test";
import { BRYN, changed, GNAWER, HERON, ISOLDE, LURCHER, TOBIT } from "../convert/exports.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  begin,
  cardWith,
  closeSheets,
  conditions,
  d,
  doIn,
  hp,
  inPage,
  pair,
  seen,
  strike,
  tracker,
} from "./support/fight.ts";
import { expect, openSheet } from "./support/index.ts";
import { test } from "./support/table.ts";
import { button, MARKUP, notices, ORCS, paste } from "./support/windows.ts";

const card = (importer: Locator, name: string) => importer.getByRole("group", { name, exact: true });
const actor = (name: string) => `game.actors.getName(${JSON.stringify(name)})`;
const named = (page: Page, name: string) =>
  inPage<number>(page, `game.actors.filter(({ name }) => name === ${JSON.stringify(name)}).length`);
const textOf = (contents: unknown) => (typeof contents === "string" ? contents : JSON.stringify(contents, null, 2));

async function choose(importer: Locator, files: Record<string, unknown>): Promise<void> {
  const chooser = importer.page().waitForEvent("filechooser");
  await button(importer, "Choose files").press("Enter");
  const given = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: "application/json",
    buffer: Buffer.from(textOf(contents)),
  }));
  await (await chooser).setFiles(given);
}

/** A number stands for a file of that many bytes. */
async function drop(importer: Locator, files: Record<string, unknown>): Promise<void> {
  const given = Object.entries(files).map(([name, contents]) => [
    name,
    typeof contents === "number" ? contents : textOf(contents),
  ]);
  const dataTransfer = await importer.page().evaluateHandle((each) => {
    const transfer = new DataTransfer();
    for (const [name, contents] of each)
      transfer.items.add(new File([typeof contents === "number" ? new Uint8Array(contents) : contents], name));
    return transfer;
  }, given);
  await importer.dispatchEvent("drop", { dataTransfer });
}

test("a party and its monsters are brought over from files, and play a round", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const importer = await paste(gm, "");
  await choose(importer, {
    "bryn.json": BRYN,
    "isolde.json": ISOLDE,
    "torn.json": textOf(TOBIT).slice(0, 99),
    "tobit.json": TOBIT,
  });
  await expect(importer.getByRole("status")).toHaveText("To add: 3. To replace: 0. To skip: 0.");
  const bog = { _id: "bog", name: "Bog", type: "Actor" };
  await drop(importer, {
    "monsters.json": [
      bog,
      { ...GNAWER, folder: "bog" },
      HERON,
      { ...LURCHER, folder: "bog", effects: [{ name: MARKUP }] },
    ],
    "huge.json": 65 * 1024 * 1024,
  });
  await expect(importer.getByRole("status")).toHaveText("To add: 6. To replace: 0. To skip: 0.");
  await expect(importer.getByRole("alert").locator("p")).toHaveText([
    /^torn\.json: it is not JSON/,
    /^huge\.json: it is over the limit of 64 MB/,
  ]);
  await expect(card(importer, "Bryn Ashdown").locator(".wpg-reading-main dd")).toHaveText([
    "AC 3 [16]",
    "11 / 14",
    "+0",
    "2150",
  ]);
  await expect(card(importer, "Bryn Ashdown")).toContainText("Longsword +1 (as Sword +1)");
  await expect(card(importer, "Tobit Reed").getByRole("list", { name: "Guessed, or to check" })).toContainText(
    "Ranger is not one of our classes",
  );
  await expect(card(importer, "Bog Lurcher").getByRole("list", { name: "Left behind" })).toHaveText(
    `Active effects: ${MARKUP}.`,
  );
  await expectAccessible(gm, "#wpg-importer");
  await card(importer, "Iron Heron").getByRole("combobox").selectOption("Skip");
  await button(importer, "Import").dblclick();
  await expect(importer).toBeHidden();
  await expect(notices(gm)).toContainText("Added: 5. Replaced: 0.");
  expect([await named(gm, "Bryn Ashdown"), await named(gm, "Iron Heron")]).toEqual([1, 0]);
  expect(
    await inPage(
      gm,
      `game.folders.filter(({ name }) => name === "Bog").map(({ id }) => game.actors.filter((each) => each.toObject().folder === id).length)`,
    ),
  ).toEqual([2]);
  expect(await inPage(gm, `${actor("Bryn Ashdown")}.toObject()`)).toMatchObject({
    img: expect.stringContaining("classes/fighter"),
    system: { notes: expect.stringContaining("Languages: Common, Goblin"), coins: { gp: 37 } },
    prototypeToken: { name: "Bryn", actorLink: true, sight: { range: 5 } },
  });

  await doIn(
    gm,
    `(async () => {
      const scene = game.scenes.active;
      await game.combat.deleteEmbeddedDocuments("Combatant", game.combat.combatants.map(({ id }) => id));
      await scene.deleteEmbeddedDocuments("Token", scene.tokens.map(({ id }) => id));
      const owner = game.users.find(({ isGM, active }) => active && !isGM).id;
      const places = { "Bryn Ashdown": [5, 5], "Isolde of the Fen": [2, 5], "Tobit Reed": [5, 6], "Marsh Gnawer": [6, 5], "Bog Lurcher": [6, 6] };
      for (const [name, [column, row]] of Object.entries(places)) {
        const each = game.actors.getName(name);
        if (each.type === "character") await each.update({ ownership: { [owner]: 3 } });
        const token = await each.getTokenDocument({ x: column * 100, y: row * 100 });
        const [placed] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
        await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: placed.id, sceneId: scene.id, actorId: each.id }]);
      }
    })()`,
  );
  await begin(gm);
  // 10, with 2 for STR and 1 for the sword, is just the gnawer's own AC.
  await strike(player, "Bryn", "Longsword +1", "Gnawer", [...pair(10), ...d(8, 1)]);
  await hp(gm, "Gnawer").toBe(6);
  await strike(player, "Tobit Reed", "Axe, hand", "Bog Lurcher", [...pair(10), ...d(6, 3)]);
  await hp(gm, "Bog Lurcher").toBe(10);
  await gm.locator("#combat .wpg-phase").getByRole("button", { name: "End phase" }).click();
  // 12 and its own +4 is just the fighter's AC, and the bite paralyses.
  await strike(gm, "Gnawer", "Bite", "Bryn", [...pair(12), ...d(6, 1), ...d(20, 2), ...d(4, 1)]);
  await hp(player, "Bryn").toBe(9);
  await conditions(player, "Bryn").toContain("paralyzed");
  await strike(gm, "Bog Lurcher", "Spear", "Tobit Reed", [...pair(10), ...d(6, 1)]);
  await cardWith(gm, /Bog Lurcher[^]*Tobit Reed[^]*Miss/i);
  await tracker(gm, "nextRound");
  await seen(player, "game.combat.round").toBe(2);
  await expect(await openSheet(player, "Isolde of the Fen")).toContainText("Magic missile");
  await closeSheets(player);
  expect([await inPage(gm, "window.ran"), await inPage(player, "window.ran")]).toEqual([null, null]);
});

test("importing again makes no duplicate unasked, and pasted JSON is read", async ({ table }) => {
  const gm = await table.join("gm");
  const importer = await paste(gm, textOf([BRYN, GNAWER, GNAWER]));
  await expect(importer.getByRole("status")).toHaveText("To add: 2. To replace: 0. To skip: 1.");
  await button(importer, "Import").click();
  await expect(importer).toBeHidden();
  const id = await inPage<string>(gm, `${actor("Bryn Ashdown")}.update({ name: "Sir Bryn" }).then(({ id }) => id)`);

  await paste(gm, ORCS);
  const later = changed(BRYN, {
    system: { hp: { value: 20, max: 20 }, details: { class: "Dwarf" } },
    items: BRYN.items.slice(0, 1),
  });
  await drop(importer, { "bryn.json": later, "gnawer.json": GNAWER });
  await expect(importer.getByRole("status")).toHaveText("To add: 0. To replace: 0. To skip: 2.");
  await expect(button(importer, "Import")).toBeDisabled();
  await expect(card(importer, "Bryn Ashdown")).toContainText("“Sir Bryn” is in this world already");
  await button(importer, "Replace them").click();
  await card(importer, "Marsh Gnawer").getByRole("combobox").selectOption("Add a copy");
  await button(importer, "Import").click();
  await expect(notices(gm)).toContainText("Added: 1. Replaced: 1.");
  await expect(importer.getByLabel("Stat blocks")).toHaveValue(ORCS);
  await expect(importer.getByRole("status")).toContainText("Actors: 1.");
  expect([await named(gm, "Bryn Ashdown"), await named(gm, "Marsh Gnawer")]).toEqual([1, 2]);
  expect(await inPage(gm, `game.actors.get("${id}").toObject()`)).toMatchObject({
    name: "Bryn Ashdown",
    system: { hp: { value: 20, max: 20 } },
  });
  expect(await inPage(gm, `game.actors.get("${id}").items.map(({ name }) => name).sort()`)).toEqual([
    "Chainmail",
    "Dwarf",
  ]);

  // A module refuses one of many, which stays in the list while the bar counts the rest.
  await doIn(gm, `Hooks.on("preCreateActor", ({ name }) => name !== "Lurcher 7")`);
  await drop(importer, {
    "horde.json": Array.from({ length: 60 }, (_, at) => ({ ...LURCHER, name: `Lurcher ${at}` })),
  });
  await expect(importer.getByRole("status")).toHaveText("To add: 60. To replace: 0. To skip: 0.");
  const bar = gm.evaluate(`new Promise((shown) => new MutationObserver(() => {
    const bar = document.querySelector("#wpg-importer progress");
    if (bar) shown(bar.max);
  }).observe(document.querySelector("#wpg-importer"), { childList: true, subtree: true }))`);
  await button(importer, "Import").click();
  expect(await bar).toBe(60);
  await expect(notices(gm)).toContainText("still listed: Lurcher 7.");
  await expect(importer.getByRole("status")).toHaveText("To add: 1. To replace: 0. To skip: 0.");
  await button(importer, "Clear").click();
  await expect(importer.getByLabel("Stat blocks")).toBeVisible();
});
