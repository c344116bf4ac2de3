import type { Locator, Page } from "@playwright/test";
import english from "../../../lang/en.json" with { type: "json" };
import { stringsIn } from "../../../src/engine/references.ts";
import type { Seat } from "../../../tools/table/common/protocol.ts";
import { BRYN, GNAWER } from "../../convert/exports.ts";
import { drag, openTab, target } from "../support/actions.ts";
import {
  actorNamed,
  begin,
  cards,
  d,
  damage,
  doIn,
  give,
  inPage,
  pair,
  strike,
  summon,
  tokenNamed,
  toughen,
} from "../support/fight.ts";
import { expect } from "../support/index.ts";
import { test, type TestTable } from "../support/table.ts";
import { openMenu, openTables, ORCS } from "../support/windows.ts";
import { inPseudo, pseudo } from "./pseudo.ts";
import { Tour } from "./tour.ts";

const EXPORTS = [BRYN, GNAWER];
/** What the test types or brings in. */
const TYPED = [
  ORCS,
  ...ORCS.split(/,? /),
  ...[...stringsIn(EXPORTS)].flatMap((text) => [text, ...text.split(/[^a-z]+/i)]),
];
const PARTY = "game.system.api.party()";
const FIREBALL = `${actorNamed("Magic-user")}.items.getName("Fireball")`;

const command = (name: string) => `[data-command=${name}]`;

/** Presses each of these in turn, until `shown` is. */
async function reach(page: Page, shown: string, ...buttons: string[]): Promise<Locator> {
  for (const button of buttons) await page.locator(button).first().dispatchEvent("click");
  await expect(page.locator(shown).last()).toBeVisible({ timeout: 90_000 });
  return page.locator(shown).last();
}

async function importer(page: Page): Promise<void> {
  await (await openMenu(page, "importer")).locator("#wpg-paste-text").fill(ORCS);
}

async function bringFiles(page: Page): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await (await openMenu(page, "importer")).locator("#wpg-paste-text").clear();
  await page.locator(command("chooseFiles")).click();
  const file = (name: string, text: string) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await (await chooser).setFiles([file("1", JSON.stringify(EXPORTS)), file("2", "[]")]);
}

async function forecast(page: Page): Promise<void> {
  const window = await openMenu(page, "forecast");
  await window.locator(command("run")).click();
  await expect(window.locator("progress")).toHaveAttribute("value", "10000", { timeout: 90_000 });
}

/** Presses a button of a document's sheet, on whichever tab it is. */
async function fromSheet(tour: Tour, document: string, button: string, shown = "dialog"): Promise<Locator> {
  const sheet = await tour.open(document);
  for (const tab of await sheet.getByRole("tab").all()) {
    if (await sheet.locator(button).count()) break;
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
  }
  return reach(tour.page, shown, button);
}

/** A line for each window or dialog that neither the settings tab nor a button of a creature's sheet opens. */
const STOPS: Record<string, (page: Page, tour: Tour) => Promise<Locator>> = {
  party: (page) => reach(page, ".wpg-party", ".wpg-party-button"),
  addMembers: (_, tour) => fromSheet(tour, PARTY, command("addMembers")),
  hire: (_, tour) => fromSheet(tour, PARTY, command("hire")),
  returnToTown: (_, tour) => fromSheet(tour, PARTY, command("returnToTown")),
  maker: (page) => reach(page, ".wpg-maker", ".wpg-maker-button"),
  shop: (_, tour) => fromSheet(tour, actorNamed("Thief"), "[data-action=shop]", ".wpg-shop"),
  tableEditor: (page) => openTables(page).then(() => reach(page, "#wpg-table-editor", command("copy"))),
  corrections: (page) => importer(page).then(() => reach(page, command("addAttack"), command("correct"))),
  longer: (page) => openMenu(page, "turn").then(() => reach(page, "dialog", command("longer"))),
  nextTurn: (page) => openMenu(page, "turn").then(() => reach(page, "#wpg-turn", command("next"))),
  forecast: (page, tour) =>
    forecast(page)
      .then(() => tour.look())
      .then(() => reach(page, command("nextRound"), command("show"))),
  fairFight: (page) => importer(page).then(() => reach(page, ".wpg-fair-table", command("fairFight"))),
  files: (page) => bringFiles(page).then(() => reach(page, `${command("bringOver")}:enabled`)),
  callSave: (page) => page.evaluate(`void game.system.api.open("save")`).then(() => reach(page, "dialog")),
  ability: (_, tour) => fromSheet(tour, FIREBALL, "[data-action=editAbility]", ".wpg-effect-head"),
};

test("the pseudo-language is about 40% longer, and keeps its blanks", () => {
  const letters = (text: string) => text.replace(/\{\w+\}|\P{L}/gu, "").length;
  const text = JSON.stringify(english);
  expect(letters(pseudo(text)) / letters(text)).toBeCloseTo(1.4, 1);
  expect(pseudo("Hits {name}")).toBe("Ĥíţšĥí {name}");
});

async function tourAs(table: TestTable, seat: Seat, typed: string[] = []): Promise<Tour> {
  test.slow();
  const tour = new Tour(await table.join(seat, { beforeLoad: inPseudo }), typed);
  await tour.start();
  return tour;
}

test("windows and items' sheets have no hard-coded text, and longer words fit @v14", async ({ table }) => {
  const tour = await tourAs(table, "gm", TYPED);
  const gm = tour.page;
  await give(gm, "Magic-user", "Fireball");

  await test.step("a planted fault of each kind is found", async () => {
    const word = pseudo("Unbreakable");
    const planted = await gm.evaluateHandle((html) => {
      document.body.insertAdjacentHTML("beforeend", html);
      return document.body.lastElementChild;
    }, `<div class="wpg" style="position: fixed; width: 40px" title="Stray tip">Plain <p style="white-space: nowrap">${word}</p><input placeholder="${word}"></div>`);
    await tour.look();
    expect([...tour.faults].join()).toMatch(/"Stray tip" is hard-coded.*"Plain" is hard-coded.*too wide.*is clipped/);
    await planted.evaluate((element) => element.remove());
    tour.faults.clear();
  });

  await test.step("windows", async () => {
    for (const menu of await (await openTab(gm, "settings")).locator('[data-key^="what-price-glory."]').all()) {
      await menu.press("Enter");
      await tour.lookThrough(gm.locator(".application.wpg"));
      await tour.close();
    }
    await target(gm, "Fighter");
    for (const [name, open] of Object.entries(STOPS))
      await test.step(name, async () => {
        await openTab(gm, "actors");
        await tour.lookThrough(await open(gm, tour));
        await tour.close();
      });
  });

  await test.step("a sheet of each type of item", async () => {
    const items = `Promise.all(game.packs.filter((pack) => pack.documentName === "Item").map((pack) => pack.getDocuments()))`;
    for (const type of await inPage<string[]>(gm, "Object.keys(CONFIG.Item.dataModels)")) {
      await tour.lookThrough(
        await tour.open(
          `${items}.then((all) => Item.create(all.flat().find((item) => item.type === "${type}").toObject()))`,
        ),
      );
      await tour.close();
    }
  });
  expect([...tour.faults]).toEqual([]);
});

test("a fight and creatures' sheets have no hard-coded text, and longer words fit @v14", async ({ table }) => {
  const tour = await tourAs(table, "gm");
  const gm = tour.page;
  await summon(gm, "Troll", 2, 2);

  await test.step("a fight's cards, odds, tracker and questions", async () => {
    await begin(gm);
    await toughen(gm, "Orc 1");
    await strike(gm, "Fighter", "Sword", "Orc 1", [
      ...pair(20, 6),
      ...d(8, 5),
      ...d(6, 5, 5, 5),
      ...d(3, 2),
      ...d(20, 19),
    ]);
    await strike(gm, "Orc 2", "Scimitar", "Cleric", pair(1, 3));
    await damage(gm, 12, "Thief");
    await doIn(
      gm,
      `game.system.api.maneuver({ by: ${tokenNamed("Cleric")}, target: ${tokenNamed("Orc 2")}, maneuver: "overrun" })`,
    );
    await openTab(gm, "combat");
    await expect(gm.locator("#wpg-waiting .wpg-card").first()).toBeVisible();
    await drag(gm, "Cleric", -1, 0);
    await tour.lookThrough(gm.locator("dialog"));
    await tour.close();
    await target(gm, "Orc 1");
    await (await tour.open(actorNamed("Fighter"))).locator("[data-wpg-attack]").first().hover();
    await tour.lookThrough(gm.getByRole("tooltip"));
    await tour.close();
    await openTab(gm, "chat");
    await tour.look();
  });

  await test.step("creatures' sheets, and what each of their buttons asks", async () => {
    const pressed = new Set<string>();
    await openTab(gm, "actors");
    for (const name of ["Cleric", "Thief", "Troll", "Orc 1"]) {
      const sheet = await tour.open(actorNamed(name));
      await tour.lookThrough(sheet, () => tour.pressEach(sheet, pressed));
      await tour.close();
    }
    await doIn(gm, "game.combat.delete()");
    await doIn(gm, `game.system.api.treasure("A×3")`);
    await openTab(gm, "chat");
    await tour.look();
  });

  const player = await tourAs(table, "player3");
  await player.look();
  await openTab(player.page, "actors");
  await player.lookThrough(await player.open(actorNamed("Magic-user")));
  expect([...tour.faults, ...player.faults]).toEqual([]);
});

test.describe(() => {
  test.use({ tableOptions: { worldFile: "test/fixtures/world-format-2-campaign.json" } });

  test("a campaign's cards, party and stories have no hard-coded text, and fit @v14", async ({ table }) => {
    // These were worded for the English GM who posted them.
    const stored = ["STR", "DEX", "CON", "INT", "WIS", "CHA", "Hit points", "Gold", "lair"];
    const tour = await tourAs(table, "gm", stored);
    await expect(cards(tour.page).last()).toBeVisible();
    for (const document of [PARTY, `game.actors.getName("Ysolde")`]) {
      await tour.lookThrough(await tour.open(document));
      await tour.close();
    }
    expect([...tour.faults]).toEqual([]);
  });
});
