import type { Page } from "@playwright/test";
import { openSheet, token } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  actorNamed,
  cardWith,
  closeSheets,
  doIn,
  give,
  inPage,
  itemField,
  place,
  press,
  pressOnSheet,
  seen,
  tokenNamed,
} from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { showTab } from "./support/sheets.ts";

const API = "game.system.api";
const OWN = { dim: 5, bright: 0, color: "#00ff00", alpha: 0.5, animation: { type: "pulse" } };

const reach = (page: Page, token = tokenNamed("Fighter")) =>
  seen(page, `(({ bright, dim }) => [bright, dim])(${token}._source.light)`);
const onTheGround = (page: Page) =>
  seen(page, `game.scenes.active.lights.map(({ x, y, config }) => [x, y, config.dim])`);
const pass = (gm: Page, turns: number) => doIn(gm, `${API}.passTime({ turns: ${turns} })`);
const use = (page: Page, by: string, item: string, more = "") =>
  doIn(page, `${API}.useAbility({ by: ${tokenNamed(by)}, item: "${item}", ${more} })`);

/** How much of the ground at a square's middle the dark hides, from 0 to 1. */
const gloom = (page: Page, column: number, row: number) =>
  seen(
    page,
    `((dark, scale = dark.width / canvas.scene.dimensions.width) => dark.getContext("2d")
      .getImageData(${column * 100 + 50} * scale, ${row * 100 + 50} * scale, 1, 1).data[3] / 255)(document.querySelector("#darkness canvas"))`,
  );

test("a torch lights the dark as far as walls allow, falls, gutters and goes out, and the token is as it was", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await expect(player.locator("#darkness canvas")).toHaveCount(0);
  await place(gm, "Orc 1", 11, 3);
  await place(gm, "Fighter", 8, 3);
  await doIn(
    gm,
    `(async (scene) => {
      await game.combat.delete();
      await ${actorNamed("Fighter")}.items.getName("Torch").update({ system: { quantity: 6 } });
      await scene.update({ tokenVision: true, environment: { darknessLevel: 1, globalLight: { enabled: false } } });
      await scene.createEmbeddedDocuments("Wall", [{ c: [1000, 100, 1000, 300] }, { c: [1000, 300, 1000, 400], door: 1 }, { c: [1000, 400, 1000, 1100] }]);
      await ${tokenNamed("Fighter")}.update({ light: ${JSON.stringify(OWN)} });
    })(canvas.scene)`,
  );
  const own = await inPage(gm, `${tokenNamed("Fighter")}._source.light`);
  const isAsItWas = (more = {}) =>
    seen(gm, `${tokenNamed("Fighter")}._source.light`).toEqual({ ...(own as object), ...more });
  await expect(token(player, "Cleric")).toBeHidden();
  await gloom(player, 7, 6).toBe(1);

  await pressOnSheet(player, "Fighter", "Light: Torch", "Gear");
  await expect(await cardWith(player, "Fighter lights Torch")).toContainText("Fighter puts away Shield");
  await itemField(player, "Fighter", "Torch", "quantity").toBe(5);
  await reach(player).toEqual([15, 30]);
  await expect(token(player, "Cleric")).toBeVisible();
  await gloom(player, 7, 6).toBeLessThan(0.6);
  await expect(token(player, "Orc 1")).toBeHidden();
  await gloom(player, 11, 3).toBe(1);
  await player.getByRole("button", { name: "Door, closed" }).click();
  await expect(token(player, "Orc 1")).toBeVisible();
  await gloom(player, 11, 3).toBeLessThan(0.6);

  await press(await cardWith(gm, "Fighter lights Torch"), "Undo");
  await isAsItWas();
  await itemField(gm, "Fighter", "Torch", "quantity").toBe(6);
  await doIn(player, `${API}.use(${actorNamed("Fighter")}.items.getName("Torch").uuid)`);
  await reach(gm).toEqual([15, 30]);

  // A token that is placed later, on a scene in metres.
  await doIn(
    gm,
    `Scene.create({ name: "Cellar", grid: { distance: 1.5, units: "m" } }).then(async (scene) =>
      scene.createEmbeddedDocuments("Token", [await ${actorNamed("Fighter")}.getTokenDocument({ x: 0, y: 0 })]))`,
  );
  const other = `game.scenes.getName("Cellar").tokens.contents[0]`;
  await reach(gm, other).toEqual([4.5, 9]);

  await pass(gm, 2);
  await pressOnSheet(player, "Fighter", "Drop: Torch", "Gear");
  await onTheGround(player).toEqual([[850, 350, 30]]);
  await isAsItWas();
  await reach(gm, other).toEqual([0, 0]);
  await place(gm, "Fighter", 7, 4);
  await pressOnSheet(player, "Fighter", "Pick up: Torch", "Gear");
  await onTheGround(player).toEqual([]);

  const sheet = await openSheet(gm, "Fighter");
  await showTab(sheet, "Gear");
  const row = sheet.locator(".wpg-line", { hasText: "Torch" }).locator("visible=true");
  await expect(row).toContainText("4 turns left");
  await row.getByRole("button", { name: "Light left: Torch" }).click();
  await gm.locator("dialog").getByLabel("Turns left").fill("20 minutes");
  await gm.locator("dialog [data-action=set]").click();
  await expect(row).toContainText("2 turns left");
  await pass(gm, 1);
  await cardWith(player, "Torch gutters");
  await expect(row).toContainText("Guttering");
  await expectAccessible(gm, ".application.wpg");
  await closeSheets(gm);
  await reach(gm).toEqual([0, 30]);

  // The spell's light takes over from the torch's, and what the GM edits meanwhile stays.
  await give(gm, "Cleric", "Light (cleric)");
  await use(gm, "Cleric", "Light (cleric)", `target: ${tokenNamed("Fighter")}, override: true`);
  await doIn(gm, `${tokenNamed("Fighter")}.update({ light: { alpha: 0.9 } })`);
  await pass(gm, 1);
  await cardWith(player, "Torch goes out");
  await reach(gm).toEqual([7.5, 15]);
  await doIn(gm, `${actorNamed("Fighter")}.effects.getName("Light").delete()`);
  await isAsItWas({ alpha: 0.9 });

  await use(gm, "Magic-user", "Lantern");
  await reach(gm, tokenNamed("Magic-user")).toEqual([15, 30]);
  await itemField(gm, "Magic-user", "Lamp oil", "quantity").toBe(1);
  await doIn(gm, `${actorNamed("Magic-user")}.items.getName("Lantern").delete()`);
  await reach(gm, tokenNamed("Magic-user")).toEqual([0, 0]);

  await expect(token(player, "Cleric")).toBeHidden();
  await doIn(gm, `${other}.update({ sight: { range: 3 } })`);
  await give(gm, "Fighter", "Dwarf");
  await expect(token(player, "Cleric")).toBeVisible();
  await seen(gm, `[${tokenNamed("Fighter")}, ${other}].map(({ sight }) => sight.range)`).toEqual([60, 3]);
});
