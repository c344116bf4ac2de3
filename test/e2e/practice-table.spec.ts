import AxeBuilder from "@axe-core/playwright";
import { readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildFixtureSystem } from "../table/fixture.ts";
import { LIST_SURFACE } from "../table/surface.ts";
import {
  drag,
  lastMessage,
  messages,
  openHud,
  openSheet,
  openTab,
  select,
  sendChat,
  target,
  token,
} from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const systemDir = join(tmpdir(), `fixture-system-${process.pid}`);
test.beforeAll(() => buildFixtureSystem(systemDir));
test.afterAll(() => rm(systemDir, { recursive: true }));
test.use({ tableOptions: { systemDir } });

const HERO_AT = "[game.scenes.active.tokens.getName('Hero')].flatMap(({ x, y }) => [x, y])";
const ORCS = "[...canvas.scene.tokens.filter((t) => !t.actorLink).map((t) => t.actor), game.actors.getName('Orc')]";

test("the table's documents, sheets and chat reach every client", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];

  const sheet = await openSheet(gm, "Orc 2");
  await sheet.getByLabel("Hit points of Orc").fill("3");
  await sheet.getByLabel("Hit points of Orc").press("Tab");
  await (await openHud(gm, "Orc 2")).getByRole("button", { name: "Dead" }).click();
  await (await openTab(gm, "compendium")).getByRole("button", { name: "Gear" }).click();
  await gm.locator(".compendium-directory .entry").dragTo(sheet);
  await expect(sheet.locator("li")).toHaveText(["Club", "Rope"]);
  await expect
    .poll(() => player.evaluate(`${ORCS}.map((a) => [a.system.hp.value, a.system.down, a.items.size])`))
    .toEqual([
      [7, false, 1],
      [3, true, 2],
      [7, false, 1],
    ]);

  await loadDice(player, [
    [6, 4],
    [10, 9],
  ]);
  await sendChat(player, "/br 1d6+1d10+3 # attack");
  await expect(lastMessage(gm).locator(".dice-total")).toHaveText("16");
  await expect(lastMessage(gm).locator(".flavor-text")).toHaveText("attack");
  await expect(lastMessage(player).locator(".dice-formula")).toHaveText("???");

  table.expectError(/no game\.socket/);
  await expect(player.evaluate("game.actors.getName('Orc').update({ name: 'Mine' })")).rejects.toThrow(
    /lacks permission/,
  );
  await player.evaluate("Hooks.once('probe', () => game.socket); Hooks.callAll('probe')");
  expect((await new AxeBuilder({ page: gm }).analyze()).violations).toEqual([]);
});

test("the table's tokens move, stop at walls and take turns", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];

  await target(player, "Orc 1", "Orc 2");
  expect(await player.evaluate("game.user.targets.size")).toBe(2);
  await drag(player, "Hero", 7, 0);
  await expect.poll(() => gm.evaluate(HERO_AT)).toEqual([400, 100]);
  await expect(token(player, "Hero")).toHaveCSS("left", "400px");
  await player.keyboard.press("Control+z");
  await expect.poll(() => gm.evaluate(HERO_AT)).toEqual([100, 100]);
  await (await openTab(gm, "settings")).getByLabel("Rooted").check();
  await expect.poll(() => player.evaluate("game.settings.get('fixture', 'rooted')")).toBe(true);
  expect(await player.evaluate("canvas.scene.tokens.getName('Hero').move({ x: 200 })")).toBe(false);

  await select(gm, "Hero", "Orc 1");
  await token(gm, "Hero").click({ button: "right" });
  await gm.getByRole("button", { name: "In combat" }).click();
  const tracker = await openTab(gm, "combat");
  await expect(tracker.locator(".combatant")).toHaveCount(2);
  await loadDice(gm, [
    [20, 15],
    [20, 5],
  ]);
  await tracker.getByRole("button", { name: "Roll All" }).click();
  await expect(tracker.getByLabel("Initiative of Hero")).toHaveValue("15");
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await (await openTab(player, "combat")).getByRole("button", { name: "End Turn" }).click();
  await expect(tracker.locator(".combatant.active .name")).toHaveText("Orc 1");
  await tracker.getByLabel("Initiative of Hero").fill("1");
  await tracker.getByLabel("Initiative of Hero").press("Enter");
  await expect(player.locator(".combatant .name")).toHaveText(["Orc 1", "Hero"]);
  await expect(player.locator(".combatant.active .name")).toHaveText("Orc 1");
  await expect.poll(() => table.server.world.Combat[0]?.["turn"]).toBe(0);
});

test("the table's chat log shows its latest hundred messages, and stays at the last", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(
    "ChatMessage.create(Array.from({ length: 110 }, (_, n) => ({ content: `<p>${n}</p>` }))).then(() => {})",
  );
  await openTab(gm, "combat");
  await gm.evaluate("ChatMessage.create({ content: 'Last' }).then(() => {})");
  await openTab(gm, "chat");
  await expect(lastMessage(gm)).toContainText("Last");
  await expect(messages(gm)).toHaveCount(100);
  await expect(lastMessage(gm)).toBeInViewport({ ratio: 0.9 });
  await sendChat(gm, "/r 1d6");
  await expect(lastMessage(gm).locator(".dice-total")).toBeInViewport();
});

test("the table offers exactly the members that are listed with their evidence @journey @both", async ({ table }) => {
  const listed = JSON.parse(await readFile(new URL("../../tools/table/members.json", import.meta.url), "utf8"));
  const absent = {
    13: [
      "ActiveEffect.showIcon",
      "TokenDocument.level",
      "WallDocument.levels",
      "AmbientLightDocument.levels",
      "Level.id",
      "Level.name",
      "Level.elevation",
    ],
    14: ["Scene.background", "Scene.backgroundColor"],
  };
  const offered = await (await table.join("gm")).evaluate<Record<string, string[]>>(LIST_SURFACE);
  const flat = (owners: [string, string[]][]) =>
    owners.flatMap(([owner, names]) => names.map((name) => `${owner}.${name}`));
  const expected = flat(Object.keys(listed).map((owner) => [owner, Object.keys(listed[owner])]));
  expect([...flat(Object.entries(offered)), ...absent[table.generation]].sort()).toEqual(expected.sort());
});

test.describe("a table that is told to be wrong", () => {
  test.use({ tableOptions: { systemDir, broken: ["mergeArrays", "dropFlavor", "noLastModifiedBy", "awaitedVeto"] } });

  test("gets those things wrong", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.evaluate(`(async () => {
      const token = canvas.scene.tokens.getName("Hero");
      for (const tags of [["a", "b"], ["c"]]) await token.actor.update({ system: { tags } });
      const { flavor, _stats } = await ChatMessage.create({ flavor: "attack" });
      Hooks.on("preMoveToken", async () => false);
      return [token.actor.system.tags, flavor, _stats.lastModifiedBy, await token.move({ x: 200 })];
    })()`);
    expect(seen).toEqual([["c", "b"], "", null, false]);
  });
});
