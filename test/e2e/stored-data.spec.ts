import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { build, type Rolldown } from "vite";
import manifest from "../../system.json" with { type: "json" };
import {
  cards,
  cardWith,
  conditions,
  doIn,
  engaging,
  give,
  hp,
  inPage,
  itemField,
  press,
  seen,
  square,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";

/** Saved as v13 by the release that defined format 1. It is never edited: a later format must still open it. */
const worldFile = "test/fixtures/world-format-1.json";
const saved = JSON.parse(readFileSync(worldFile, "utf8"));
const FORMAT = `game.settings.get("what-price-glory", "formatVersion")`;

test.use({ tableOptions: { worldFile } });

test("a format 1 world opens whole, and its fight goes on @journey @both", async ({ table }) => {
  for (const [name, documents] of Object.entries(saved)) expect(documents, name).not.toEqual([]);
  const items = saved.Actor.flatMap((actor: { items: object[] }) => actor.items);
  const typesOf = (documents: { type: string }[]) => new Set(documents.map(({ type }) => type));
  // Parties, powers and classes came after this format.
  expect(typesOf(saved.Actor).add("party")).toEqual(new Set(Object.keys(manifest.documentTypes.Actor)));
  expect(typesOf(items).add("power").add("class")).toEqual(new Set(Object.keys(manifest.documentTypes.Item)));

  const gm = await table.join("gm");
  const collections = {
    Actor: "actors",
    Item: "items",
    Scene: "scenes",
    Combat: "combats",
    RollTable: "tables",
    Macro: "macros",
    JournalEntry: "journal",
  };
  for (const [name, collection] of Object.entries(collections)) {
    expect(await inPage(gm, `game.${collection}.map((document) => document.toObject())`), name).toMatchObject(
      saved[name],
    );
  }
  await doIn(
    gm,
    `(async () => {
      for (const { sheet } of game.actors.contents.flatMap((actor) => [actor, ...actor.items])) await (await sheet.render({ force: true })).close();
    })()`,
  );
  await expect(cards(gm).locator(".wpg-card-head")).toHaveCount(saved.ChatMessage.length);
  await seen(gm, FORMAT).toBe(2);
  expect(await inPage(gm, "game.messages.filter(({ author }) => !author.isGM)")).toEqual([]);
  await expect(await cardWith(gm, "Mortal wound")).toContainText("Against AC 7");
  await engaging(gm, "Orc 2").toEqual(["Cleric"]);

  await press(await cardWith(gm, "step aside?", "asking"), "Step aside");
  await square(gm, "Cleric").toEqual([9, 7]);
  await press(await cardWith(gm, "Fumble"), "Undo");
  await itemField(gm, "Orc 2", "Scimitar", "state").toBe("held");
  await press(await cardWith(gm, "Fortitude"), "Give up 1 CON to roll again");
  await cardWith(gm, "leaving 11");
  await tracker(gm, "nextRound");
  await cardWith(gm, "Sleep is ready", "asking");
  await press(await cardWith(gm, "Critical table 15"), "Undo");
  await conditions(gm, "Orc 1").toEqual([]);
  await hp(gm, "Orc 1").toBe(60);

  await give(gm, "Magic-user", "Lamp oil");
  await doIn(gm, `game.system.api.useAbility({ by: ${tokenNamed("Magic-user")}, item: "Lantern", override: true })`);
  await seen(gm, `${tokenNamed("Magic-user")}.light.dim`).toBe(30);
});

test.describe(() => {
  test.use({ tableOptions: { worldFile: "test/fixtures/world-format-2.json" } });

  test("a format 2 world opens whole, and its cards are corrected and undone", async ({ table }) => {
    const gm = await table.join("gm");
    await expect(cards(gm).locator(".wpg-card-head")).toHaveCount(saved.ChatMessage.length + 2);
    await press(await cardWith(gm, "Ogre takes 4"), "Double");
    await hp(gm, "Ogre").toBe(38);
    await press(await cardWith(gm, "Hit points corrected"), "Undo");
    await hp(gm, "Ogre").toBe(44);
  });
});

test.describe(() => {
  const campaignFile = "test/fixtures/world-format-2-campaign.json";
  test.use({ tableOptions: { worldFile: campaignFile } });

  test("a format 2 campaign opens whole, and its deals are undone", async ({ table }) => {
    const gm = await table.join("gm");
    const elf = `game.actors.getName("Ysolde").system`;
    expect(await inPage(gm, "game.actors.map((actor) => actor.toObject())")).toMatchObject(
      JSON.parse(readFileSync(campaignFile, "utf8")).Actor,
    );
    await press(await cardWith(gm, "reaches level 2"), "Undo");
    await press(await cardWith(gm, "Days of rest"), "Undo");
    await seen(gm, `[${elf}.level, ${elf}.xp, game.system.api.party().system.unpaid.gold]`).toEqual([1, 0, 9470]);
    await doIn(gm, `game.actors.getName("Ysolde").sheet.render({ force: true })`);
    await gm.getByRole("tab", { name: "Story" }).click();
    await expect(gm.locator(".wpg-story")).toContainText("Shield arm, at the elbow");
  });
});

/** No shipped step rewrites every kind of document, so the runner is given one of the test's own. */
async function loadMigrationRunner(page: Page): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry: "src/foundry/migrations/migrate.ts", formats: ["iife"], name: "migrations" } },
  })) as [Rolldown.RolldownOutput];
  await page.addScriptTag({ content: output[0].code });
}

test("a migration reaches actors, unlinked tokens on every scene, world compendia and cards, once", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await loadMigrationRunner(gm);
  const step = `{
    format: 2,
    Actor: ({ system }) => (system.hp.max < 1000 ? { "system.hp": { value: system.hp.value, max: system.hp.max + 1000 } } : null),
    Item: ({ name }) => (name.endsWith("*") ? null : { name: name + "*" }),
    ActiveEffect: ({ name }) => (name.endsWith("*") ? null : { name: name + "*" }),
    ChatMessage: ({ flavor }) => (flavor ? null : { flavor: "*" }),
  }`;
  const actors = `(async () => [
    ...game.actors, ...game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor)),
    ...(await game.packs.get("world.bestiary").getDocuments()),
  ])()`;
  const maxima = `${actors}.then((all) => all.map((actor) => actor.system.hp.max))`;
  const before = await inPage<number[]>(gm, maxima);
  await doIn(gm, `migrations.runMigration(${step}, () => {})`);

  expect(await inPage(gm, maxima)).toEqual(before.map((max) => max + 1000));
  const names = await inPage<string[]>(
    gm,
    `(async () => [
      ...(await ${actors}).flatMap((actor) => [...actor.items, ...actor.effects]), ...game.items,
      ...(await game.packs.get("world.armoury").getDocuments()),
    ].map(({ name }) => name))()`,
  );
  expect(names).toEqual(expect.arrayContaining(["Heirloom*", "Mortal wound*", "Great club*"]));
  expect(names.filter((name) => !/[^*]\*$/.test(name))).toEqual([]);
  expect(await inPage(gm, "game.messages.map(({ flavor }) => flavor)")).toEqual(saved.ChatMessage.map(() => "*"));
  expect(await inPage(gm, `game.packs.get("world.bestiary").locked`)).toBe(true);

  const done = table.writes.length;
  await doIn(gm, `migrations.runMigration(${step}, () => {})`);
  expect(table.writes.slice(done).filter(({ type }) => type !== "Compendium" && type !== "Setting")).toEqual([]);
});

test("a world from a newer format is left untouched, with a notice", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `game.system.api.reaction({ by: ${tokenNamed("Fighter")} })`);
  await doIn(gm, `game.settings.set("what-price-glory", "formatVersion", 99)`);
  const before = table.writes.length;
  await gm.reload();
  await untilReady(gm);
  await expect(gm.locator(".notification")).toContainText("saved by a newer version");
  expect(
    await inPage(gm, `game.system.api.damage({ target: ${tokenNamed("Ogre")}, amount: 5 }).then(({ state }) => state)`),
  ).toBe("refused");
  await seen(gm, FORMAT).toBe(99);
  expect(table.writes.slice(before)).toEqual([]);
});
