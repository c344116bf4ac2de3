import type { Page } from "@playwright/test";
import { drag, openSheet, openTab, token } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  answer,
  begin,
  cardWith,
  conditions,
  d,
  doIn,
  edit,
  inPage,
  press,
  pressOnSheet,
  seen,
  setRules,
  square,
  summon,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

/** Five undead east of the cleric, one for each result at level 4, and a sixth behind. */
async function raiseTheDead(gm: Page): Promise<void> {
  await edit(gm, "Cleric", { level: 4 });
  const horde = [
    ["Two", 2, 9, 6],
    ["Three", 3, 9, 7],
    ["Four", 4, 9, 8],
    ["Five", 5, 10, 7],
    ["Eight", 8, 10, 8],
    ["Behind", 1, 6, 7],
  ] as const;
  for (const [name, hitDice, column, row] of horde) {
    await summon(gm, "Skeleton", column, row, { name, delta: { system: { hitDice: String(hitDice) } } });
    await doIn(gm, `${tokenNamed(name)}.toggleCombatant()`);
  }
}

test("the cleric aims, sees who is inside but no hidden token, and gets all five results @journey", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await raiseTheDead(gm);
  await summon(gm, "Skeleton", 8, 9, { name: "Lurker", hidden: true });
  await setRules(gm, { initiativeRerolls: "once" });
  await begin(gm);

  await (await openSheet(cleric, "Cleric")).getByRole("button", { name: "Turn undead" }).click();
  const inside = cleric.locator("dialog").getByRole("status");
  await expect(cleric.locator(".wpg-sheet")).toHaveCSS("opacity", "0");
  await token(cleric, "Behind").click();
  await expect(inside).toContainText("Behind");
  await expect(inside).not.toContainText("Two");
  await cleric.getByLabel("Bearing").fill("90");
  for (const name of ["Two", "Three", "Four", "Five", "Eight"]) await expect(inside).toContainText(name);
  await expect(inside).not.toContainText(/Behind|Lurker|unseen/);
  await expect(cleric.locator("#drawings polygon")).toHaveCount(2);
  await answer(cleric, "Turn undead");
  await expect(await cardWith(cleric, "Two is destroyed")).not.toContainText(/Lurker|unseen/);
  await expect(cleric.locator("#drawings polygon")).toHaveCount(0);
  const results = {
    Two: ["dead"],
    Three: ["cowering"],
    Four: ["panicked"],
    Five: ["heldAtBay"],
    Eight: [],
    Behind: [],
    Lurker: ["dead"],
  };
  for (const [name, names] of Object.entries(results)) await conditions(gm, name).toEqual(names);

  await drag(gm, "Five", -1, 0);
  await expect(gm.locator("dialog")).toContainText("Five is held at bay");
  await answer(gm, "Cancel");
  await square(gm, "Five").toEqual([10, 7]);
  await pressOnSheet(cleric, "Cleric", "Concentrate");
  await cardWith(cleric, "Five is held at bay for round 2");
  await tracker(gm, "nextRound");
  await conditions(gm, "Five").toEqual(["heldAtBay"]);
  await tracker(gm, "nextRound");
  await conditions(gm, "Five").toEqual([]);
});

test("rebuking controls, bolstering protects, and with the packet off the dice are rolled", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await raiseTheDead(gm);
  await edit(gm, "Cleric", { rebukes: true });
  await pressOnSheet(cleric, "Cleric", "Rebuke undead");
  await answer(cleric, "Rebuke undead");
  await conditions(gm, "Two").toEqual(["controlled"]);
  await expect((await openTab(cleric, "combat")).locator(".combatant", { hasText: "Two" })).toContainText("Party");
  await press(await cardWith(gm, "Two: Controlled"), "Undo");
  for (const name of ["Two", "Three", "Four", "Five"]) await conditions(gm, name).toEqual([]);

  await pressOnSheet(cleric, "Cleric", "Bolster undead");
  await answer(cleric, "Bolster undead");
  await conditions(gm, "Two").toEqual(["bolstered"]);
  await doIn(cleric, "game.system.api.turn({ toward: { x: 1, y: 0 } })");
  await conditions(gm, "Two").toEqual(["bolstered", "panicked"]);

  await setRules(gm, { turnUndead: false });
  await loadDice(cleric, d(6, 3, 4));
  await pressOnSheet(cleric, "Cleric", /undead/);
  await expect((await cardWith(cleric, "Turning check")).locator(".wpg-figure").first()).toHaveText("7");
});

test("with no map the GM ticks the undead", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await summon(gm, "Skeleton", 9, 7);
  await doIn(gm, "game.combat.delete()");
  await doIn(gm, "game.scenes.active.delete()");
  await doIn(
    gm,
    `Combat.create({ active: true, combatants: ["Cleric", "Skeleton"].map((name) => ({ actorId: game.actors.getName(name).id })) })`,
  );
  await seen(cleric, "[game.scenes.size, game.combats.size]").toEqual([0, 1]);
  await doIn(cleric, "game.system.api.turn()");
  await press(await cardWith(gm, "The GM ticks the undead", "asking"), "Choose");
  await gm.locator("dialog").getByLabel("Skeleton").check();
  await answer(gm, "Done");
  await cardWith(cleric, "Skeleton is destroyed");
  expect(await inPage(gm, `[...game.actors.getName("Skeleton").statuses]`)).toEqual(["dead"]);
});
