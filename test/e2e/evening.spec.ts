import { openTab } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  answer,
  cardWith,
  closeSheets,
  conditions,
  d,
  doIn,
  endCombat,
  hp,
  inPage,
  pair,
  press,
  seen,
  strike,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { ORCS, paste } from "./support/windows.ts";

test.use({ tableOptions: { empty: true } });

test("from an empty world through a character, a paste, a fight and morale to XP on the sheet @journey", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.locator("#wpg-welcome [data-action=close]").click();
  await doIn(
    gm,
    `Scene.create({ name: "Cave", width: 1200, height: 1000, padding: 0 }).then((scene) => scene.activate())`,
  );

  await (await openTab(gm, "actors")).getByRole("button", { name: /create/i }).click();
  await gm.locator("dialog").getByLabel("Name").fill("Hero");
  await gm.locator("dialog [data-action=ok]").click();
  const sheet = gm.locator(".application.wpg", { has: gm.getByRole("button", { name: "Roll abilities" }) });
  await loadDice(gm, d(6, 6, 6, 6, ...Array<number>(15).fill(4)));
  await sheet.getByRole("button", { name: "Roll abilities" }).click();
  await seen(gm, `game.actors.getName("Hero").system.abilities.str`).toBe(18);
  await loadDice(gm, d(8, 8));
  await sheet.getByRole("button", { name: "Roll hit points" }).click();
  await seen(gm, `game.actors.getName("Hero").system.hp`).toEqual({ value: 8, max: 8 });
  await (await openTab(gm, "compendium")).locator('[data-pack="what-price-glory.weapons"]').click();
  const entry = gm.locator(".entry", { hasText: "Battle axe" });
  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await entry.dispatchEvent("dragstart", { dataTransfer });
  await sheet.locator(".window-content").dispatchEvent("drop", { dataTransfer });
  await answer(gm, "Give for nothing");
  await seen(gm, `game.actors.getName("Hero").items.map((item) => item.name)`).toEqual(["Battle axe"]);
  await doIn(
    gm,
    "Promise.all([...foundry.applications.instances.values()].filter((app) => app.element?.matches('.application')).map((app) => app.close()))",
  );

  await (await paste(gm, ORCS)).getByRole("button", { name: "Create" }).click();
  await seen(gm, "canvas.scene.tokens.size").toBe(6);
  await hp(gm, "Orc 6").toBe(4);
  await closeSheets(gm);
  await doIn(
    gm,
    `game.actors.getName("Hero").getTokenDocument({ x: ${tokenNamed("Orc 1")}.x, y: ${tokenNamed("Orc 1")}.y - 100 })
      .then((token) => canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]))`,
  );
  await doIn(gm, "TokenDocument.createCombatants(canvas.scene.tokens.contents)");
  await tracker(gm, "startCombat");

  await strike(gm, "Hero", "Battle axe", "Orc 1", [...pair(15), ...d(8, 4)]);
  await loadDice(gm, d(6, 6, 3));
  await press(await cardWith(gm, "A morale check is due"), "Check morale");
  await cardWith(gm, "Morale breaks");
  expect(await inPage(gm, "game.messages.contents.at(-1).whisper.length")).toBeGreaterThan(0);
  await conditions(gm, "Orc 6").toEqual(["fled"]);
  await press(await cardWith(gm, "Morale breaks"), "They surrender instead");
  await conditions(gm, "Orc 6").toEqual(["surrendered"]);

  await endCombat(gm);
  await press(await cardWith(gm, "The fight is over"), /^Award 60 XP/);
  await doIn(gm, `game.actors.getName("Hero").sheet.render({ force: true })`);
  await expect(gm.locator('[name="system.xp"]')).toHaveValue("60");
});
