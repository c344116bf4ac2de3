import { readFileSync } from "node:fs";
import manifest from "../../system.json" with { type: "json" };
import { ROOT_TYPES } from "../../tools/table/common/protocol.ts";
import { cards, cardWith, conditions, doIn, endCombat, hp, inPage, press, seen, tokenNamed } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";

/** Saved as v13 by the release that defined format 2, in a fight in the cellars. It is never edited. */
const worldFile = "test/fixtures/world-release-2.json";
const saved = JSON.parse(readFileSync(worldFile, "utf8"));

test.use({ tableOptions: { worldFile } });

test("release 2's world has every type of document, opens whole, and plays on", async ({ table }) => {
  for (const name of [...ROOT_TYPES, "Compendium"]) expect(saved[name], name).not.toEqual([]);
  const typesOf = (documents: { type: string }[]) => new Set(documents.map(({ type }) => type));
  const items = [...saved.Item, ...saved.Actor.flatMap((actor: { items: object[] }) => actor.items)];
  expect(typesOf(saved.Actor)).toEqual(new Set(Object.keys(manifest.documentTypes.Actor)));
  expect(typesOf(items)).toEqual(new Set(Object.keys(manifest.documentTypes.Item)));

  const gm = await table.join("gm");
  await expect(cards(gm).locator(".wpg-card-head")).toHaveCount(saved.ChatMessage.length);
  expect(await inPage(gm, "game.actors.map((actor) => actor.toObject())")).toMatchObject(saved.Actor);
  expect(await inPage(gm, "game.items.map((item) => item.toObject())")).toMatchObject(saved.Item);
  await expect.poll(() => table.writes.length).toBeGreaterThan(0);
  // The referee claims the world in a setting, and has nothing to mend.
  expect(new Set(table.writes.map(({ type }) => type))).toEqual(new Set(["Setting"]));
  expect(await inPage(gm, "game.time.worldTime")).toBe(1200);

  await press(await cardWith(gm, "Goblin 1 takes 4"), "Undo");
  await hp(gm, "Goblin 1").toBe(9);
  await endCombat(gm);
  await seen(gm, "game.time.worldTime").toBe(1800);
  await conditions(gm, "Cleric").toEqual(["blinded"]);
  await doIn(gm, "game.system.api.wandering({ table: null })");
  await doIn(gm, "game.system.api.passTime({ turns: 3 })");
  await conditions(gm, "Cleric").toEqual(["weary"]);
  await seen(gm, `[canvas.scene.lights.size, ${tokenNamed("Magic-user")}.light.dim]`).toEqual([0, 30]);
});
