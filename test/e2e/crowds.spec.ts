import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cardWith,
  d,
  doIn,
  edit,
  endCombat,
  give,
  pair,
  press,
  setRules,
  strike,
  tokenNamed,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const MOST_HEIGHT = 580;

/** Puts one token of a compendium's creature on the scene for each of these, in a block east of the cleric. */
function muster(gm: Page, pack: string, name: string, tokens: readonly object[]): Promise<void> {
  return doIn(
    gm,
    `(async () => {
      const all = await game.packs.get("what-price-glory.${pack}").getDocuments();
      const actor = await Actor.create(all.find(({ name }) => name === ${JSON.stringify(name)}).toObject());
      const made = ${JSON.stringify(tokens)}.map(async (more, index) => {
        const place = { x: 900 + 100 * (index % 2), y: 600 + 100 * (index % 3) };
        return (await actor.getTokenDocument({ name: actor.name + " " + (index + 1), ...place, ...more })).toObject();
      });
      await game.scenes.active.createEmbeddedDocuments("Token", await Promise.all(made));
    })()`,
  );
}

const many = (count: number, made: (index: number) => object) =>
  Array.from({ length: count }, (_, index) => made(index));
const rowsOf = (card: Locator) => card.locator("tbody tr");

async function expectShort(card: Locator, most = MOST_HEIGHT): Promise<void> {
  expect((await card.boundingBox())?.height).toBeLessThan(most);
  const overflow = await card.locator(".wpg-victims-rows").evaluate((rows) => rows.scrollWidth - rows.clientWidth);
  expect(overflow).toBe(0);
}

test("a hundred turned undead take a row for each fate", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await edit(gm, "Cleric", { level: 4 });
  const horde = many(100, (index) => ({
    hidden: index === 99,
    delta: { system: { hitDice: String([2, 3, 4, 5, 8][Math.floor(index / 20)]) } },
  }));
  await muster(gm, "monsters", "Skeleton", horde);
  await doIn(gm, `game.system.api.turn({ by: ${tokenNamed("Cleric")}, toward: { x: 1, y: 0 } })`);

  const [whole, part] = [await cardWith(gm, "100 creatures"), await cardWith(player, "99 creatures")];
  await expect(rowsOf(whole)).toHaveText([
    /Skeleton\W+1–20\s+Destroyed/,
    /21–40\s+Cowering/,
    /41–60\s+Panicked/,
    /61–80\s+Held at bay/,
    /81–100\s+Unmoved/,
  ]);
  await expect(rowsOf(part).last()).toContainText("81–99");
  await expectShort(whole, 400);
  await expectShort(part, 400);
  await expectAccessible(player, "#chat .wpg-card");
});

test("a fireball on twelve has a row for each save, and players get no hit points", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player3")];
  await give(gm, "Magic-user", "Fireball", { quantity: 1 });
  await setRules(gm, { engagement: false });
  const band = many(12, (index) => ({
    delta: { system: { hp: { value: 6 + 2 * index, max: 6 + 2 * index } } },
    ...(index === 11 && { name: "<img src=x> the Unpronounceable" }),
  }));
  await muster(gm, "monsters", "Gnoll", band);
  await doIn(
    gm,
    `canvas.tokens.placeables.filter(({ actor }) => actor.name === "Gnoll").map((token) => token.setTarget(true, { releaseOthers: false }))`,
  );
  await loadDice(gm, [...d(6, 5, 4, 3), ...d(20, 3, 18, 7, 20, 1, 12, 17, 9, 4, 19, 11, 6)]);
  await doIn(gm, `game.system.api.use(${actorNamed("Magic-user")}.items.getName("Fireball").uuid)`);

  const [whole, part] = [await cardWith(gm, "12 creatures"), await cardWith(player, "12 creatures")];
  await expect(rowsOf(whole)).toHaveCount(12);
  await expect(rowsOf(whole).first()).toContainText(/Gnoll\W+1\s+Slain.*fails.*−12/s);
  await expect(rowsOf(whole).nth(1)).toContainText(/makes.*−6\s+now 2/s);
  await expect(rowsOf(part).last()).toContainText("<img src=x> the Unpronounceable");
  expect(await part.innerHTML()).not.toMatch(/now |needs/i);
  await expectShort(whole);
  await expectShort(part);
  await expectAccessible(gm, "#chat .wpg-card");
});

test("more rows than fit scroll inside the card, by keyboard too", async ({ table }) => {
  const gm = await table.join("gm");
  const band = many(24, (index) => ({ delta: { system: { hp: { value: 10 + index, max: 10 + index } } } }));
  await muster(gm, "monsters", "Gnoll", band);
  const gnolls = `game.scenes.active.tokens.filter(({ actor }) => actor.name === "Gnoll")`;
  await doIn(gm, `game.system.api.damage({ target: ${gnolls}, amount: 1 })`);
  const card = await cardWith(gm, "24 creatures");
  await expect(rowsOf(card)).toHaveCount(24);
  await expectShort(card, 450);
  await expect(rowsOf(card).last()).not.toBeInViewport();
  await card.locator(".wpg-victims-rows").press("End");
  await expect(rowsOf(card).last()).toBeInViewport();
});

test("an award to eight is one row", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Aldo", "Brenna", "Corwin", "Dagny"]) {
    await muster(gm, "characters", "Fighter", [{ name }]);
    await doIn(gm, `${tokenNamed(name)}.toggleCombatant()`);
  }
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Ogre")}, amount: 99 })`);
  await endCombat(gm);
  await press(await cardWith(gm, "The fight is over"), /^Award/);

  const [whole, part] = [await cardWith(gm, "8 creatures"), await cardWith(player, "8 creatures")];
  await expect(rowsOf(part)).toHaveText([/Dagny.*Gains \d+ XP/s]);
  await expectShort(whole, 220);
});

test("a blow, or damage to five, is told line by line", async ({ table }) => {
  const gm = await table.join("gm");
  await strike(gm, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  const blow = await cardWith(gm, "Orc 1 takes 3");
  await expect(blow.locator("table")).toHaveCount(0);
  const five = ["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Ogre"].map(tokenNamed).join();
  await doIn(gm, `game.system.api.damage({ target: [${five}], amount: 1 })`);
  await expect((await cardWith(gm, "Ogre takes 1")).locator("table")).toHaveCount(0);
});
