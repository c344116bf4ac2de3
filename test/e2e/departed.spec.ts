import type { Page } from "@playwright/test";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cardWith,
  conditions,
  d,
  doIn,
  endCombat,
  pair,
  press,
  seen,
  setRules,
  strike,
  tokenNamed,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const remove = (gm: Page, name: string) => doIn(gm, `${tokenNamed(name)}.delete()`);
const hurt = (gm: Page, name: string, amount: number) =>
  doIn(gm, `game.system.api.damage({ target: ${tokenNamed(name)}, amount: ${amount} })`);
const ofActor = (name: string, path: string) => `game.actors.getName("${name}").system.${path}`;

test("Undo reaches a character whose token has been deleted", async ({ table }) => {
  const gm = await table.join("gm");
  await strike(gm, "Orc 2", "Scimitar", "Cleric", [...pair(19), ...d(6, 5)]);
  await seen(gm, ofActor("Cleric", "hp")).toEqual({ value: 11, max: 16 });
  await remove(gm, "Cleric");
  await press(await cardWith(gm, "Cleric takes 5"), "Undo");
  await seen(gm, ofActor("Cleric", "hp")).toEqual({ value: 16, max: 16 });
  await expect(await cardWith(gm, "Scimitar", "undone")).not.toContainText("Not undone");
});

test("XP and death clocks outlast the tokens of the slain and of the living", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  for (const orc of ["Orc 1", "Orc 2"]) await hurt(gm, orc, 30);
  await doIn(gm, `${actorNamed("Thief")}.update({ "system.hp.value": -1 })`);
  await conditions(gm, "Thief").toEqual(["dying"]);
  for (const orc of ["Orc 1", "Orc 3"]) await remove(gm, orc);
  await endCombat(gm);
  const card = await cardWith(gm, "Run a further round");
  await expect(card).toContainText("Orc 1");
  await expect(card).not.toContainText("Orc 3");

  for (const hero of ["Fighter", "Thief"]) await remove(gm, hero);
  await press(card, "Award 5 XP each (shared by 4)");
  await seen(gm, ofActor("Fighter", "xp")).toBe(4005);
  await loadDice(gm, d(20, 20));
  await press(card, "Run a further round");
  await seen(gm, `[...game.actors.getName("Thief").statuses]`).toEqual(["stable"]);
});

test("a grapple ends when the other's token is deleted", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { engagement: false });
  await loadDice(gm, [...pair(20), ...pair(2)]);
  await doIn(
    gm,
    `game.system.api.maneuver({ maneuver: "grapple", by: ${tokenNamed("Cleric")}, target: ${tokenNamed("Orc 2")} })`,
  );
  await conditions(gm, "Cleric").toEqual(["grappling"]);
  await remove(gm, "Orc 2");
  await conditions(gm, "Cleric").toEqual([]);
});
