import type { Browser, Locator, Page } from "@playwright/test";
import { setTimeout as pause } from "node:timers/promises";
import { SYSTEM_ID } from "../shared/paths.ts";
import { asList, type Data, deepClone } from "../table/common/data.ts";
import type { Seat, World } from "../table/common/protocol.ts";
import type { RunningTable } from "../table/server/start.ts";
import { aside, atMost, type Figure, median, percentile } from "./figure.ts";
import { clickUntil, hover } from "./in-page.ts";
import { atTable, takeSeat } from "./seats.ts";

const CLICKS = 60;
const WARM_CLICKS = 5;
const HOVER_PASSES = 8;
const FORECASTS = 5;
const TOKENS = 100;
const CARDS = 2000;
/** About as fast as a person can click. */
const BREATH_MS = 250;

const APPLIED = 'li.chat-message .wpg-card[data-state="applied"]';
const HERO = 'canvas.scene.tokens.getName("Fighter")';
const FOE = 'canvas.scene.tokens.getName("Orc 1")';

async function run(page: Page, expression: string): Promise<void> {
  await page.evaluate(`(async () => { await ${expression}; })()`);
}

async function joinAs(browser: Browser, table: RunningTable, seat: Seat): Promise<Page> {
  const page = await takeSeat(browser, table, seat);
  await page.locator("#chat-tab").click();
  return page;
}

async function takeAim(page: Page): Promise<Locator> {
  await run(page, `${FOE}.object.setTarget(true, { releaseOthers: true })`);
  await run(page, `${HERO}.actor.sheet.render({ force: true })`);
  await pause(1000);
  return page.locator(`[id="${await page.evaluate<string>(`${HERO}.actor.sheet.id`)}"]`);
}

function changeFoe(gm: Page, system: object): Promise<void> {
  return run(gm, `${FOE}.actor.update({ system: ${JSON.stringify(system)} }, { whatPriceGlory: true })`);
}

/** The foe's hit points change between passes, so that no answer is remembered. */
async function tooltips(gm: Page): Promise<Figure[]> {
  const sheet = await takeAim(gm);
  const buttons = await sheet.locator("[data-wpg-attack], [data-wpg-maneuver]").all();
  const times: number[] = [];
  for (let pass = 0; pass < HOVER_PASSES; pass++) {
    await changeFoe(gm, { hp: { value: 7 + 3 * pass, max: 30 } });
    for (const button of buttons) {
      await pause(BREATH_MS / 4);
      const took = await hover(button);
      if (took !== null) times.push(took);
    }
  }
  await run(gm, `${HERO}.actor.sheet.close()`);
  return [
    aside("Odds tooltip: the first after loading", times[0] ?? NaN, " ms"),
    aside(`Odds tooltip: median of ${times.length}, none remembered`, median(times), " ms"),
    atMost("Odds tooltip: 95th percentile", percentile(times, 0.95), 16, " ms"),
  ];
}

/** Each time in a new window, with a new worker, and with the first fight's foes made up to eight. */
async function firstEstimate(gm: Page): Promise<Figure> {
  const window = gm.locator("#wpg-forecast");
  const times: number[] = [];
  await gm.locator("#settings-tab").click();
  while (times.length < FORECASTS) {
    await gm.locator('[data-key="what-price-glory.forecast"]').press("Enter");
    await window.getByLabel("How many of Orc 1").fill("4");
    await window.getByLabel("Seed").focus();
    await pause(BREATH_MS);
    times.push(await clickUntil(window.locator("[data-command=run]"), ".wpg-forecast-outcomes"));
    await run(gm, 'foundry.applications.instances.get("wpg-forecast").close()');
  }
  await gm.locator("#chat-tab").click();
  return atMost(`Click to the forecast's first estimate: slowest of ${FORECASTS}`, Math.max(...times), 300, " ms");
}

/** From the sheet's link, so each time includes opening the window and starting its workers. */
async function firstFairAnswer(gm: Page): Promise<Figure> {
  const times: number[] = [];
  await run(gm, 'game.actors.getName("Orc").sheet.render({ force: true })');
  while (times.length < FORECASTS) {
    await pause(BREATH_MS);
    times.push(await clickUntil(gm.locator("[data-action=fairFight]"), ".wpg-fair-verdicts"));
    await run(gm, 'foundry.applications.instances.get("wpg-forecast").close()');
  }
  await run(gm, 'game.actors.getName("Orc").sheet.close()');
  return atMost(`Click to a fair fight's first answer: slowest of ${FORECASTS}`, Math.max(...times), 1000, " ms");
}

/** Nearly every blow is a hit, and none ends the fight: the weapon cannot be dropped, and the foe cannot be maimed. */
async function setUpDuel(gm: Page): Promise<void> {
  const weapon = { name: "Gauntlet", type: "weapon", system: { kind: "natural", damage: "1d8" } };
  await run(gm, `${HERO}.actor.createEmbeddedDocuments("Item", [${JSON.stringify(weapon)}])`);
  await changeFoe(gm, { ac: 1, humanoid: false, hp: { value: 100_000, max: 100_000 } });
  await run(gm, "game.combat.startCombat()");
}

/** A player clicks, the GM's client referees, and the player sees the card applied. */
async function clickToCard(browser: Browser, table: RunningTable): Promise<number> {
  const pages = [await joinAs(browser, table, "gm"), await joinAs(browser, table, "player1")] as const;
  const [, player] = pages;
  const id = await player.evaluate<string>(`${HERO}.actor.items.getName("Gauntlet").id`);
  const button = (await takeAim(player)).locator(`[data-wpg-attack="${id}"]`);
  await button.hover();
  const times: number[] = [];
  while (times.length < WARM_CLICKS + CLICKS) {
    times.push(await clickUntil(button, APPLIED));
    await pause(BREATH_MS);
  }
  for (const page of pages) await page.close();
  return percentile(times.slice(WARM_CLICKS), 0.95);
}

function copyOf(original: Data | undefined, number: number, changes: Data = {}): Data {
  if (!original) throw new Error("The first fight no longer has what the benchmark copies.");
  return { ...deepClone(original), _id: `bench${String(number).padStart(11, "0")}`, ...changes };
}

/** More orcs, all in the combat, and copies of the cards so far. Nobody is connected, so the world is edited in place. */
function crowd({ Scene: [scene], Combat: [combat], ChatMessage: cards }: World): void {
  if (!scene || !combat) throw new Error("The first fight has no scene or no combat.");
  const [tokens, combatants] = [asList(scene["tokens"]), asList(combat["combatants"])];
  const orc = tokens.find(({ name }) => name === "Orc 4");
  const place = combatants.find(({ tokenId }) => tokenId === orc?.["_id"]);
  const more = Array.from({ length: TOKENS - tokens.length }, (_, index) =>
    copyOf(orc, index, { x: 100 * (9 + (index % 9)), y: 100 * Math.floor(index / 9) }),
  );
  scene["tokens"] = [...tokens, ...more];
  combat["combatants"] = [...combatants, ...more.map(({ _id }, index) => copyOf(place, index, { tokenId: _id }))];
  const played = cards.slice(-CLICKS);
  while (cards.length < CARDS) cards.push(copyOf(played[cards.length % CLICKS], cards.length));
}

export function tableFigures(browser: Browser): Promise<Figure[]> {
  return atTable(async (table) => {
    for (const user of table.world.User) user["flags"] = { [SYSTEM_ID]: { sawOpening: true } };
    const gm = await joinAs(browser, table, "gm");
    const foresight = [...(await tooltips(gm)), await firstEstimate(gm), await firstFairAnswer(gm)];
    await setUpDuel(gm);
    await pause(1000);
    await gm.close();
    const alone = await clickToCard(browser, table);
    crowd(table.world);
    const crowded = await clickToCard(browser, table);
    return [
      ...foresight,
      atMost(`A player's click to the applied card: 95th percentile of ${CLICKS}`, alone, 100, " ms"),
      aside("The same with 100 tokens in the combat and 2,000 cards", crowded, " ms"),
      atMost("The crowded table compared with the plain one", crowded / alone, 1.25, "×"),
    ];
  });
}
