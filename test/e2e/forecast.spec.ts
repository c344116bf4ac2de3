import type { Locator, Page } from "@playwright/test";
import { openTab, select } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { doIn, edit, setRules, tokenNamed } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { createActors, enter, weapon } from "./support/sheets.ts";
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

test("the current combat is forecast with and without the critical table", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openForecast(gm);
  await expect(window.getByRole("region", { name: "The party" }).getByRole("listitem")).toHaveCount(4);
  await expect(window.getByRole("region", { name: "The foes" }).getByRole("listitem")).toHaveCount(5);
  await expect(window).toContainText("Left out: spells");
  await expectAccessible(gm, "#wpg-forecast");

  const writes = table.writes.length;
  await window.getByLabel("This world with one packet switched").selectOption({ label: "Without: Critical table" });
  await playToTheEnd(window);
  await expect(outcomes(window).getByRole("rowheader")).toHaveText(["This world", "Without: Critical table"]);
  const maimed = window.getByRole("table", { name: "What it costs the party" }).locator("td:has([data-tone=maimed]) b");
  const chances = await maimed.allTextContents();
  expect(chances.filter((_, row) => row % 2)).toEqual(["0%", "0%", "0%", "0%"]);
  expect(chances[0]).not.toBe("0%");
  expect(table.writes.length).toBe(writes);
  await expectAccessible(gm, "#wpg-forecast");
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
  await expect(outcomes(window).locator("b").nth(1)).toHaveText("100%");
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

  await doIn(
    gm,
    `game.actors.getName("Orc").createEmbeddedDocuments("Item", [${JSON.stringify(weapon("Odd", { damage: "2d6kh" }))}])`,
  );
  await play.click();
  await expect(alert).toContainText("Orc 1 attacks with 2d6kh");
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
