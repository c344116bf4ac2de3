import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { PROJECT_ROOT, SYSTEM_ID } from "../../tools/shared/paths.ts";
import {
  actorNamed,
  begin,
  cards,
  cardWith,
  d,
  doIn,
  engaging,
  inPage,
  pair,
  seen,
  square,
  strike,
  tokenNamed,
} from "./support/fight.ts";
import { drag, openSheet, select } from "./support/actions.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const MOST_BYTES_AT_START = 100_000;

/** Fills with the names of the system's scripts, as the page asks for them. */
function noteScripts(page: Page, scripts: string[] = []): string[] {
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.includes(`/systems/${SYSTEM_ID}/`) && /\.m?js$/.test(pathname)) scripts.push(basename(pathname));
  });
  return scripts;
}

const gzipped = (name: string) => gzipSync(readFileSync(join(PROJECT_ROOT, "dist/system", name)), { level: 9 }).length;

test("a player who joins a fight fetches at most 100 KB of script, gzipped @journey", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await strike(gm, "Fighter", "Sword", "Orc 1", pair(2));
  await cardWith(gm, "Miss");
  const scripts: string[] = [];
  const player = await table.join("player1", { beforeLoad: (page) => Promise.resolve(noteScripts(page, scripts)) });
  await expect(cards(player).last()).toContainText("Miss");
  await player.waitForLoadState("networkidle");

  expect(scripts).toContain(`${SYSTEM_ID}.mjs`);
  expect(
    scripts.reduce((sum, name) => sum + gzipped(name), 0),
    scripts.join(", "),
  ).toBeLessThanOrEqual(MOST_BYTES_AT_START);
});

for (const way of ["an open sheet", "an attack from the hotbar"])
  test(`after ${way}, an attack fetches no script`, async ({ table }) => {
    await table.join("gm");
    const player = await table.join("player1");
    const fromHotbar = `game.system.api.use(${actorNamed("Fighter")}.items.getName("Sword").uuid)`;
    const scripts = noteScripts(player);
    await (way === "an open sheet" ? openSheet(player, "Fighter") : doIn(player, fromHotbar));
    expect(scripts.splice(0)).not.toEqual([]);

    await doIn(player, fromHotbar);
    if (way === "an open sheet") await strike(player, "Fighter", "Sword", "Orc 1", pair(2));
    await expect(player.locator("#chat .wpg-card[data-state=applied]")).toHaveCount(2);
    expect(scripts).toEqual([]);
  });

test("with 2,000 cards and 100 tokens, an action touches only what it changes", async ({ table }) => {
  const gm = await table.join("gm");
  await strike(gm, "Fighter", "Sword", "Orc 1", pair(2));
  await cardWith(gm, "Miss");
  await doIn(gm, "ChatMessage.createDocuments(Array(2000).fill(game.messages.contents[0].toObject()))");
  await doIn(
    gm,
    `game.scenes.active.createEmbeddedDocuments("Token", Array.from({ length: 91 }, (_, n) =>
      ({ ...${tokenNamed("Orc 4")}.toObject(), name: "Extra", x: 100 * (n % 3), y: 100 * (n % 12) })))`,
  );
  await seen(gm, "[game.messages.size, game.scenes.active.tokens.size]").toEqual([2001, 100]);
  /** The writes of one action, up to a roll that the referee must take after it. */
  const writesOf = async (action: () => Promise<unknown>) => {
    const start = table.writes.length;
    await action();
    const marker = await inPage<string>(
      gm,
      `game.system.api.reaction({ by: ${tokenNamed("Cleric")} }).then(({ message }) => message.id)`,
    );
    return table.writes.slice(start).filter(({ ids }) => !ids.includes(marker));
  };

  expect(await writesOf(() => drag(gm, "Orc 1", 0, 1))).toMatchObject([{ type: "Token" }]);
  await doIn(gm, `(globalThis.drawn = new Set()) && Hooks.on("renderChatMessageHTML", ({ id }) => drawn.add(id))`);
  await select(gm, "Orc 2");
  expect(await inPage(gm, "drawn.size")).toBe(0);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 2")}, amount: 1 })`);
  expect(await inPage(gm, "drawn.size")).toBe(1);

  await begin(gm);
  const hit = await writesOf(async () => {
    await strike(gm, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
    await engaging(gm, "Fighter").toEqual(["Orc 1"]);
  });
  expect(hit.map(({ type }) => type).sort()).toEqual(["Actor", "ChatMessage", "ChatMessage", "ChatMessage", "Token"]);
  const step = await writesOf(async () => {
    await drag(gm, "Fighter", -1, 0);
    await square(gm, "Fighter").toEqual([6, 5]);
  });
  const fighter = await inPage<string>(gm, `${tokenNamed("Fighter")}.id`);
  expect(step.map(({ ids }) => ids)).toEqual([[fighter], [fighter]]);
  await engaging(gm, "Fighter").toEqual([]);
});
