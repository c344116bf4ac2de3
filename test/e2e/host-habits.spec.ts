import type { Page } from "@playwright/test";
import { drag, openTab, token } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  begin,
  cardWith,
  conditions,
  d,
  doIn,
  engaging,
  hp,
  inPage,
  pair,
  seen,
  square,
  summon,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";
import { notices } from "./support/windows.ts";

const HERO = "canvas.scene.tokens.find((token) => token.actorLink).actor";
const STATES = `game.messages.map((message) => JSON.parse(message.getFlag("what-price-glory", "card") ?? "{}").state)`;

test("a token's bar takes hit points below 0, and heals from there", async ({ table }) => {
  const gm = await table.join("gm");
  const hitPoints = () => gm.evaluate<number>(`${HERO}.system.hp.value`);
  const edit = (by: number) => gm.evaluate(`${HERO}.modifyTokenAttribute("hp", ${by}, true, true).then(() => {})`);
  await edit(-(await hitPoints()) - 3);
  await expect.poll(hitPoints).toBe(-3);
  await edit(1);
  await expect.poll(hitPoints).toBe(-2);
});

test("a request is refereed though a module wrote to its message as it waited", async ({ table }) => {
  const gm = await table.join("gm");
  // The first request is held by its 3D dice until the second has been written to.
  await gm.evaluate(`(async () => {
    const marked = Promise.withResolvers();
    game.dice3d = { waitFor3DAnimationByMessageID: () => marked.promise, showForRoll: async () => {} };
    Hooks.on("createChatMessage", (message) => {
      if (!message.rolls.length) setTimeout(() => message.setFlag("world", "seen", true).then(marked.resolve), 50);
    });
    await new Promise((posted) => {
      Hooks.once("createChatMessage", posted);
      game.system.api.attack({ by: ${HERO} });
    });
    game.system.api.damage({ target: ${HERO}, amount: 1 });
  })()`);
  await expect.poll(() => gm.evaluate(STATES)).toEqual(["applied", "applied"]);
});

const bullRush = (page: Page) =>
  doIn(
    page,
    `game.system.api.maneuver({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Orc 1")}, maneuver: "bullRush" })`,
  );

test("a referee in a hidden tab waits for neither 3D dice nor a token's animation", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await toughen(gm, "Orc 1");
  // With its timers stopped too, any wait at all would be for ever.
  await gm.clock.install();
  await gm.clock.pauseAt(Date.now() + 60_000);
  await gm.evaluate(`{
    Object.defineProperty(document, "hidden", { value: true });
    const never = () => new Promise(() => {});
    globalThis.shown = [];
    game.dice3d = {
      waitFor3DAnimationByMessageID: never,
      showForRoll: (roll, user, sync, whisper, blind, id, speaker) => never(shown.push([user.name, speaker.alias])),
    };
  }`);
  await loadDice(player, pair(13));
  await bullRush(player);
  await cardWith(player, "Orc 1 is pushed 10 ft");
  await square(player, "Orc 1").toEqual([10, 5]);

  await loadDice(gm, [...pair(20, 6), ...d(8, 1), ...d(6, 3, 3, 4)]);
  await doIn(
    gm,
    `game.system.api.attack({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Orc 1")}, override: true })`,
  );
  await hp(player, "Orc 1").toBeLessThan(60);
  await doIn(gm, `game.system.api.morale({ by: ${tokenNamed("Ogre")} })`);
  const shown = await inPage<string[][]>(gm, "shown");
  expect(shown[0]).toEqual(["Player 1", "Fighter"]);
  expect(shown.at(-1)).toEqual(["Gamemaster", expect.stringMatching(/^(Orc \d|Ogre)$/)]);
});

test("the tracker's order is the same after a reload, when the actors of tokens come late", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await doIn(gm, `game.combat.combatants.getName("Orc 3").setFlag("what-price-glory", "side", "neutral")`);
  await doIn(
    gm,
    `game.combat.updateEmbeddedDocuments("Combatant", game.combat.turns.map(({ id }) => ({ _id: id, initiative: 3, flags: { "what-price-glory": { roll: 3 } } })))`,
  );
  const order = "game.combat.turns.map(({ name }) => name)";
  const before = await inPage(gm, order);
  await gm.reload();
  await untilReady(gm);
  expect(await inPage(gm, order)).toEqual(before);
});

test("the GM is told of a build of Foundry that is known to be faulty", async ({ table }) => {
  const beforeLoad = (page: Page) =>
    page.addInitScript(`Object.defineProperty(globalThis, "game", {
      configurable: true,
      set: (game) => Object.defineProperty(globalThis, "game", { value: Object.assign(game, { version: "14.362" }) }),
    })`);
  await expect(notices(await table.join("gm", { beforeLoad }))).toContainText(/14\.362.*14\.363/);
  await expect(notices(await table.join("player1", { beforeLoad }))).toBeEmpty();
  await expect(notices(await table.join("assistant"))).toBeEmpty();
});

test("another floor's walls and creatures take no part @v14 @journey", async ({ table }) => {
  const gm = await table.join("gm");
  const upstairs = "upstairs00000000";
  const levels = `[...canvas.scene._source.levels, { _id: "${upstairs}", name: "Loft", elevation: { bottom: 10, top: 20 } }]`;
  await doIn(gm, `canvas.scene.update({ levels: ${levels} })`);
  const wall = (x: number, on: string[]) =>
    doIn(
      gm,
      `canvas.scene.createEmbeddedDocuments("Wall", [{ c: [${x}, 300, ${x}, 900], levels: ${JSON.stringify(on)} }])`,
    );
  await wall(900, [upstairs]);
  await wall(1000, []);
  await summon(gm, "Skeleton", 9, 7, { name: "Below" });
  await summon(gm, "Skeleton", 8, 8, { name: "Above", level: upstairs, elevation: 10 });
  await summon(gm, "Skeleton", 9, 5, { name: "Overhead", level: upstairs });
  await doIn(gm, "TokenDocument.createCombatants(canvas.scene.tokens.contents)");
  await expect(token(gm, "Above")).toHaveCount(0);

  await loadDice(gm, pair(13));
  await bullRush(gm);
  await square(gm, "Orc 1").toEqual([9, 5]);
  await loadDice(gm, d(6, 6, 6, 6, 6, 6, 6));
  await doIn(gm, `game.system.api.turn({ by: ${tokenNamed("Cleric")}, toward: { x: 1, y: 0 } })`);
  const card = await cardWith(gm, "Below");
  await expect(card).not.toContainText(/Above|Overhead/);
  await conditions(gm, "Above").toEqual([]);

  await begin(gm);
  await loadDice(gm, pair(3));
  await doIn(gm, `game.system.api.attack({ by: ${tokenNamed("Orc 2")}, target: ${tokenNamed("Cleric")} })`);
  await engaging(gm, "Orc 2").toEqual(["Cleric"]);
  await doIn(gm, `${tokenNamed("Orc 2")}.update({ level: "${upstairs}", elevation: 10 })`);
  await engaging(gm, "Orc 2").toEqual([]);

  await gm.getByLabel("Level").selectOption("Loft");
  await expect(token(gm, "Above")).toBeVisible();
  await seen(gm, "canvas.tokens.placeables.length").toBe(3);
});

test("a name that is written from right to left, or is very long, leaves a card's words in order and in their place", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [hero, foe] = ["דוד", `גלית${"ג".repeat(90)}`];
  await toughen(gm, "Orc 1");
  await begin(gm);
  await doIn(gm, `${tokenNamed("Fighter")}.update({ name: "${hero}" })`);
  await doIn(gm, `${tokenNamed("Orc 1")}.update({ name: "גלית" })`);
  await loadDice(gm, [...pair(15), ...d(8, 1)]);
  await doIn(gm, `game.system.api.attack({ by: ${tokenNamed(hero)}, target: ${tokenNamed("גלית")} })`);
  const lefts = await (await cardWith(gm, "Sword")).locator(".wpg-card-subtitle").evaluate((subtitle) =>
    ["ד", "→", "ל"].map((letter) => {
      const [range, at] = [new Range(), subtitle.textContent.indexOf(letter)];
      range.setStart(subtitle.firstChild as Node, at);
      range.setEnd(subtitle.firstChild as Node, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));

  await doIn(gm, `${tokenNamed("גלית")}.update({ name: "${foe}" })`);
  await doIn(gm, `${tokenNamed(hero)}.update({ name: "${"W".repeat(90)}" })`);
  await expect((await openTab(gm, "combat")).locator(".wpg-tag", { hasText: "WWW" })).toBeVisible();
  await drag(gm, foe, 2, 0);
  await expect(gm.locator("dialog")).toContainText("WWW");
  for (const selector of ["#combat .combat-tracker", "dialog .wpg-ask"])
    expect(await gm.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth), selector).toBe(0);
});
