import type { Locator, Page } from "@playwright/test";
import { openTab, select } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { doIn, edit, inPage, setRules, tokenNamed } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { createActors, enter, named, sheetFor, weapon } from "./support/sheets.ts";
import { test } from "./support/table.ts";

const MENU = '[data-key="what-price-glory.forecast"]';
const TOOL = '[data-tool="wpg-forecast"]';
const MARKUP = "<img src=x onerror=alert(1)>";

async function openForecast(page: Page): Promise<Locator> {
  await (await openTab(page, "settings")).locator(MENU).press("Enter");
  return page.locator("#wpg-forecast");
}

const button = (window: Locator, name: string) => window.getByRole("button", { name });
const outcomes = (window: Locator) => window.getByRole("table", { name: "How it ends" }).locator("tbody tr");

async function add(window: Locator, side: string, actor: string): Promise<void> {
  await window.getByLabel(`${side}: an actor to add`).selectOption({ label: actor });
  await button(window, `${side}: add the actor`).click();
  await expect(
    window.getByRole("region", { name: side }).getByLabel(`How many of ${actor}`, { exact: true }),
  ).toBeVisible();
}

async function playToTheEnd(window: Locator): Promise<void> {
  await button(window, "Play 10,000 fights").click();
  await expect(window.getByRole("status")).toContainText("From 10,000 fights", { timeout: 90_000 });
  await expect(window.getByRole("progressbar")).toHaveAttribute("value", "10000");
}

test("the current combat is forecast under two rule sets and both ways of spending, and its fights are read", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const window = await openForecast(gm);
  await expect(window.getByRole("region", { name: "The party" }).getByRole("listitem")).toHaveCount(4);
  await expect(window.getByRole("region", { name: "The foes" }).getByRole("listitem")).toHaveCount(5);
  await expect(window.getByRole("heading", { name: "What the forecast assumes" })).toBeVisible();
  await expectAccessible(gm, "#wpg-forecast");

  const writes = table.writes.length;
  await window.getByLabel("With one packet switched").selectOption({ label: "Without: Critical table" });
  await playToTheEnd(window);
  await expect(outcomes(window).getByRole("rowheader")).toHaveText(["This world", "Without: Critical table"]);
  const maimed = window
    .getByRole("table", { name: "What befalls each character" })
    .locator("td:has([data-tone=maimed]) b");
  const chances = await maimed.allTextContents();
  expect(chances.filter((_, row) => row % 2)).toEqual(["0%", "0%", "0%", "0%"]);
  expect(chances[0]).not.toBe("0%");
  const spells = window.getByRole("table", { name: "What a victory costs" }).locator("td:nth-of-type(2) b").first();
  const freely = Number(await spells.innerText());
  await expect(window.getByRole("region", { name: "Not played" })).toContainText(/Backstab\s+Thief/);
  await expectAccessible(gm, "#wpg-forecast");

  await button(window, "Show a fight in which Fighter dies").first().click();
  const [heading, log] = [window.locator(".wpg-fight-head"), window.locator(".wpg-fight-log")];
  await expect(heading).toContainText(/Dead: .*Fighter/);
  await button(window, "Wipe-out").click();
  await expect(heading).toContainText("Wipe-out after");
  await expect(log.getByRole("heading")).toHaveText("Round 1");
  await expectAccessible(gm, "#wpg-forecast");
  await button(window, "Read on").press("Enter");
  await expect(log.getByRole("heading")).toHaveText("Round 2");
  await expect(window.getByRole("button", { name: "Round 2", exact: true })).toBeFocused();
  await heading.getByRole("button").last().click();
  await expect(window.getByRole("list", { name: "The party" }).locator(".wpg-fight-out")).toHaveCount(4);

  const number = window.getByLabel("Fight number");
  await number.fill("10,001");
  await number.press("Enter");
  await expect(window.getByRole("alert")).toContainText("10,000");
  const wound = log.locator(".wpg-row ~ .wpg-narration").first();
  for (let fight = 1; fight === 1 || !(await wound.count()); fight++) {
    await number.fill(String(fight));
    await number.press("Enter");
    await expect(heading.getByRole("heading")).toHaveText(`Fight ${fight}`);
  }
  expect(table.writes.length).toBe(writes);
  const vivid = await wound.innerText();
  await doIn(gm, `game.settings.set("what-price-glory", "woundWording", "restrained")`);
  await expect(wound).not.toHaveText(vivid);

  await button(window, "The forecast").click();
  await window.getByLabel("With one packet switched").selectOption("");
  await window.getByRole("combobox", { name: "The party", exact: true }).selectOption("Holds back");
  await playToTheEnd(window);
  expect(Number(await spells.innerText())).toBeLessThan(freely);

  await enter(window.getByLabel("Feet apart at the start"), "100 yards");
  await button(window, "Play 10,000 fights").click();
  await expect(outcomes(window)).toHaveCount(1);
  await button(window, "Show me a fight").click();
  await number.fill("1");
  await number.press("Enter");
  await expect(log).toContainText(/comes on \d+ ft, with \d+ ft to go/);
});

test("a seed repeats its forecast, and a fight that cannot end is stopped", async ({ table }) => {
  const gm = await table.join("gm");
  const monster = (name: string, system: object) => ({ name, type: "monster", system, items: [weapon("Club")] });
  await createActors(gm, monster(MARKUP, {}), monster("Ghost", { defences: { harmedBy: "magic" } }));
  await createActors(gm, monster("Wraith", { defences: { harmedBy: "magic" } }));
  await select(gm, "Orc 1");
  const window = await openForecast(gm);
  await button(window, "Selected tokens").click();
  await expect(window.getByLabel(/^How many of/)).toHaveCount(1);
  await add(window, "The party", MARKUP);

  await playToTheEnd(window);
  await expect(window.getByRole("rowheader", { name: MARKUP })).toBeVisible();
  const first = await outcomes(window).innerText();
  const stale = window.getByText("Out of date");
  await expect(stale).toBeHidden();
  await enter(window.getByLabel("Seed"), "2");
  await expect(stale).toBeVisible();
  await playToTheEnd(window);
  await expect(stale).toBeHidden();
  expect(await outcomes(window).innerText()).not.toBe(first);
  await enter(window.getByLabel("Seed"), "1");
  await playToTheEnd(window);
  expect(await outcomes(window).innerText()).toBe(first);

  await button(window, `Remove ${MARKUP}`).click();
  await button(window, "Remove Orc 1").click();
  await add(window, "The party", "Ghost");
  await add(window, "The foes", "Wraith");
  await playToTheEnd(window);
  await expect(window.getByRole("columnheader", { name: "Stopped at round 50" })).toBeVisible();
  await expect(outcomes(window).locator("b").nth(3)).toHaveText("100%");
});

test("what cannot be forecast is refused with its cause, and a long forecast can be cancelled", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await expect((await openTab(player, "settings")).locator(MENU)).toHaveCount(0);
  await expect(player.locator(TOOL)).toHaveCount(0);
  await gm.locator(TOOL).click();
  const window = gm.locator("#wpg-forecast");
  const [alert, play] = [window.getByRole("alert"), button(window, "Play 10,000 fights")];

  await button(window, "Selected tokens").click();
  await expect(alert).toHaveText("No tokens are selected.");
  await select(gm, "Ogre");
  await button(window, "Selected tokens").click();
  await play.click();
  await expect(alert).toContainText("The party: there is nobody on this side.");

  await add(window, "The party", "Orc");
  await enter(window.getByLabel("How many of Orc"), "200");
  await play.click();
  await expect(alert).toHaveText("A forecast takes at most 200 creatures, and this has 201.");

  await enter(window.getByLabel("How many of Orc"), "100");
  await enter(window.getByLabel("How many of Ogre"), "100");
  await play.click();
  await expect(outcomes(window)).toHaveCount(1);
  await button(window, "Cancel").press("Enter");
  await expect(window.getByRole("status")).toContainText(/Cancelled after [\d,]+ fights/);
  await expect(play).toBeFocused();
  await expect(button(window, "Cancel")).toBeDisabled();

  await play.click();
  await enter(window.getByLabel("How many of Ogre"), "99");
  await expect(window.getByRole("status")).toContainText("since the plan changed");
  await expect(button(window, "Cancel")).toBeDisabled();

  await doIn(
    gm,
    `game.actors.getName("Orc").createEmbeddedDocuments("Item", [${JSON.stringify(weapon("Odd", { damage: "2d6kh" }))}])`,
  );
  await play.click();
  await expect(alert).toContainText("Orc 1 attacks with 2d6kh");

  await doIn(gm, `${named("Orc", "Odd")}.delete()`);
  await play.click();
  await expect(button(window, "Cancel")).toBeEnabled();
  await expect.poll(() => gm.workers().length).toBeGreaterThan(0);
  await doIn(gm, `foundry.applications.instances.get("wpg-forecast").close()`);
  await expect.poll(() => gm.workers().length).toBe(0);
});

test("the sides follow the world, results are marked when they no longer fit, and Add adds one", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openForecast(gm);
  const [party, foes] = [
    window.getByRole("region", { name: "The party" }),
    window.getByRole("region", { name: "The foes" }),
  ];
  const stale = window.getByText("Out of date");
  await button(window, "Play 10,000 fights").click();
  await expect(window.getByRole("columnheader", { name: "Won by rout" })).toBeVisible();
  await button(window, "Cancel").click();
  await setRules(gm, { fumbles: false });
  await expect(stale).toBeVisible();
  await setRules(gm, { fumbles: true });
  await expect(stale).toBeHidden();

  const typing = foes.getByLabel("How many of Orc 3", { exact: true });
  await typing.fill("1");
  await typing.press("2");
  await edit(gm, "Orc 2", { hp: { value: 1 } });
  await expect(foes.getByRole("listitem").filter({ hasText: "Orc 2" })).toContainText("1 hp");
  await gm.keyboard.press("0");
  await expect(typing).toHaveValue("120");
  await expect(stale).toBeVisible();
  await expectAccessible(gm, "#wpg-forecast");
  await doIn(gm, `${tokenNamed("Orc 1")}.delete()`);
  await expect(foes.getByRole("listitem")).toHaveCount(4);

  const orcsIn = (side: Locator) => side.getByLabel("How many of Orc", { exact: true });
  await add(window, "The foes", "Orc");
  await enter(orcsIn(foes), "0,5");
  await button(window, "Play 10,000 fights").click();
  await expect(window.getByRole("alert")).toContainText("0,5");
  await enter(orcsIn(foes), "6");
  await add(window, "The party", "Orc");
  await expect(orcsIn(party)).toHaveValue("1");
  await expect(orcsIn(foes)).toHaveValue("6");
  await party.getByRole("button", { name: "Move Orc to the other side" }).click();
  await expect(orcsIn(foes)).toHaveValue("7");
});

test("a fair fight is found from a sheet, a compendium, a token and a pasted block, by a GM alone", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const window = gm.locator("#wpg-forecast");
  const verdict = (grade: string) => window.locator(`.wpg-fair-verdicts [data-grade=${grade}]`);
  const finished = () => expect(window.getByRole("status")).toHaveText("The search is finished.", { timeout: 90_000 });
  const foes = window.getByRole("region", { name: "The foes" });
  const follow = async (actor: string) => {
    await doIn(gm, `(globalThis.shown = ${actor}.sheet).render({ force: true })`);
    await gm.locator(".wpg-monster").getByRole("button", { name: "Find a fair fight" }).press("Enter");
    await expect(window).toBeVisible();
    await doIn(gm, "shown.close()");
  };
  const monster = (name: string) =>
    expect(window.getByRole("list", { name, exact: true })).toBeVisible({ timeout: 30_000 });

  await follow(named("Ogre"));
  await finished();
  await expect(window.getByRole("region", { name: "The party" }).getByRole("listitem")).toHaveCount(4);
  await expect(verdict("deadly")).toContainText("danger from 50%");
  const deadly = await verdict("deadly").locator("b").innerText();
  await window.getByText("The figures behind the chart").click();
  const rows = window.getByRole("table", { name: "The figures behind the chart" }).getByRole("row");
  await expect(rows.filter({ hasText: "Deadly" }).first().getByRole("rowheader")).toHaveText(deadly);
  await expectAccessible(gm, "#wpg-forecast");
  await verdict("deadly").getByRole("button").click();
  await expect(foes.getByLabel("How many of Ogre")).toHaveValue(deadly);
  await expect(outcomes(window)).toHaveCount(1);

  const shipped = `(await game.packs.get("what-price-glory.monsters").getDocuments())`;
  await follow(`${shipped}.find(({ name }) => name === "Purple worm")`);
  await monster("Purple worm");
  await expect(window.getByRole("note")).toContainText(["One alone is deadly for this party."]);
  await follow(`${tokenNamed("Orc 1")}.actor`);
  await monster("Orc 1");
  await expect(window).toContainText("Each has 7 hp");

  const actors = await inPage(gm, "game.actors.size");
  await doIn(gm, `game.system.api.open("import")`);
  const importer = gm.locator("#wpg-importer");
  await importer.locator("textarea").fill("Bog Lurker: AC 2, HD 9, hp 41, #AT 2, D 2-16/2-16, MV 90', ML 12");
  await button(importer, "Find a fair fight: Bog Lurker").click();
  await monster("Bog Lurker");
  await verdict("deadly").getByRole("button").press("Enter");
  await expect(foes.getByRole("listitem")).toContainText([/Bog Lurker\s*41 hp/]);
  await expect(outcomes(window)).toHaveCount(1);
  expect(await inPage(gm, "game.actors.size")).toBe(actors);

  await doIn(gm, `${named("Ogre")}.update({ ownership: { default: 3 } })`);
  await player.waitForFunction(`${named("Ogre")}.isOwner`);
  const sheet = await sheetFor(player, "Ogre");
  await expect(sheet.getByRole("button", { name: "Reaction" })).toBeVisible();
  await expect(sheet.getByText("Find a fair fight")).toHaveCount(0);
  await expect(doIn(player, `game.system.api.forecast({ foes: [${named("Ogre")}] })`)).rejects.toThrow("Only a GM");
  await expect(doIn(gm, `game.system.api.forecast({ foes: [], fihgts: 5 })`)).rejects.toThrow("fihgts");
});

test("a worker that fails gives a message, and the next try starts another @v14", async ({ table }) => {
  const gm = await table.join("gm");
  const broken = `addEventListener("message", () => { throw new Error("No room."); });`;
  await gm
    .context()
    .route("**/forecast-worker-*", (route) => route.fulfill({ contentType: "text/javascript", body: broken }));
  const window = await openForecast(gm);
  await button(window, "Play 10,000 fights").click();
  await expect(window.getByRole("alert")).toContainText(/worker failed.*No room/);
  await expect(button(window, "Cancel")).toBeDisabled();
  await gm.context().unroute("**/forecast-worker-*");
  await button(window, "Play 10,000 fights").click();
  await expect(outcomes(window)).toHaveCount(1);
  await expect(window.getByRole("alert")).toBeEmpty();
});
