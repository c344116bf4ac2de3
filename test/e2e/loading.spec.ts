import type { Page } from "@playwright/test";
import {
  actorNamed,
  begin,
  cardWith,
  d,
  doIn,
  hp,
  inPage,
  pair,
  seen,
  strike,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const REFEREE = "**/office-*.mjs";

/** Holds the referee's script back until `release` is called. */
function slowReferee(): { beforeLoad: (page: Page) => Promise<unknown>; release: () => void } {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  return { beforeLoad: (page) => page.route(REFEREE, (route) => released.then(() => route.continue())), release };
}

const cardCount = (page: Page) =>
  inPage<number>(page, `game.messages.filter((m) => m.getFlag("what-price-glory", "card")).length`);

test("a request, a turn and a latecomer wait for a referee that is still being fetched", async ({ table }) => {
  const first = await table.join("gm");
  await toughen(first, "Orc 1");
  await begin(first);
  await doIn(first, `${tokenNamed("Orc 4")}.combatant.delete()`);
  const before = await cardCount(first);
  await first.close();

  const { beforeLoad, release } = slowReferee();
  const gm = await table.join("gm", { beforeLoad });
  const player = await table.join("player1");
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  await seen(gm, `game.messages.contents.at(-1).author.isGM`).toBe(false);
  await doIn(gm, "game.combat.nextRound()");
  await doIn(
    gm,
    `game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: ${tokenNamed("Orc 4")}.id, sceneId: game.scenes.active.id }])`,
  );
  expect(await cardCount(gm)).toBe(before);

  release();
  await hp(gm, "Orc 1").toBeLessThan(60);
  await seen(gm, `JSON.parse(game.combat.getFlag("what-price-glory", "progress")).round`).toBe(2);
  await seen(gm, `${tokenNamed("Orc 4")}.combatant.initiative`).toEqual(expect.any(Number));
});

test("a combat that ends while the referee is being fetched gets its closing card", async ({ table }) => {
  const first = await table.join("gm");
  await begin(first);
  await doIn(first, `game.system.api.damage({ target: ${tokenNamed("Orc 1")}, amount: 50 })`);
  await first.close();

  const { beforeLoad, release } = slowReferee();
  const gm = await table.join("gm", { beforeLoad });
  await doIn(gm, "game.combat.delete()");
  release();
  await expect(await cardWith(gm, "XP")).toBeVisible();
});

test("a GM is told once if the referee cannot be fetched, and a reload resolves what waited", async ({ table }) => {
  table.expectError(/Failed to load resource|could not be fetched/);
  const gm = await table.join("gm", { beforeLoad: (page) => page.route(REFEREE, (route) => route.abort()) });
  const player = await table.join("player1");
  await strike(player, "Fighter", "Sword", "Orc 1", pair(2));
  await seen(gm, "game.messages.size").toBe(1);
  await expect(gm.getByText("The referee could not be fetched")).toHaveCount(1);

  await gm.unroute(REFEREE);
  await gm.reload();
  await expect(await cardWith(player, "Miss")).toBeVisible();
});

test("a sheet that cannot be fetched says so", async ({ table }) => {
  table.expectError(/Failed to load resource|could not be fetched/);
  const player = await table.join("player1");
  await player.route("**/workings-*.mjs", (route) => route.abort());
  await doIn(player, `${actorNamed("Fighter")}.sheet.render({ force: true }).catch(() => null)`);
  await expect(player.getByText("could not be fetched from the server")).toBeVisible();
});

test("a player who is made a GM fetches the referee and takes up its duty", async ({ table }) => {
  const first = await table.join("gm");
  const player = await table.join("player1");
  await doIn(first, `game.users.get("${await inPage<string>(player, "game.user.id")}").update({ role: 4 })`);
  await seen(player, "game.user.isGM").toBe(true);
  await first.close();
  await seen(player, "game.user.isActiveGM").toBe(true);
  await strike(player, "Fighter", "Sword", "Orc 1", pair(2));
  await expect(await cardWith(player, "Miss")).toBeVisible();
});
