import type { Page } from "@playwright/test";
import { PRESETS } from "../../src/rules/game/settings.ts";
import { openSheet, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  conditions,
  d,
  doIn,
  edit,
  give,
  hp,
  itemField,
  pressOnSheet,
  setRules,
  strike,
  toughen,
  weaponButton,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, type TestTable } from "./support/table.ts";

async function d20house(table: TestTable): Promise<[Page, Page]> {
  const gm = await table.join("gm");
  await setRules(gm, PRESETS.d20house);
  await toughen(gm, "Orc 1", 100);
  await edit(gm, "Fighter", { abilities: { str: 10 } });
  return [gm, await table.join("player1")];
}

test("extra rolls deal damage again and a second 20 kills; a player can take standard criticals", async ({ table }) => {
  const [gm, player] = await d20house(table);
  await loadDice(gm, [...d(20, 15, 2), ...d(8, 4)]);
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 20), ...d(8, 3)]);
  await expect(await cardWith(player, "Orc 1 takes 7 damage")).toContainText(/Extra roll: Hit[^]*Extra roll: Miss/);

  await edit(gm, "Fighter", { criticalStyle: "standard" });
  await loadDice(gm, [...d(20, 15), ...d(8, 6)]);
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 19), ...d(8, 5)]);
  await expect(await cardWith(player, "Orc 1 takes 11 damage")).toContainText("To confirm: Hit");

  await edit(gm, "Fighter", { criticalStyle: "world" });
  await loadDice(gm, [...d(20, 20, 2), ...d(8, 1)]);
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 20), ...d(8, 1)]);
  await cardWith(player, "Instant kill");
  await conditions(gm, "Orc 1").toEqual(["dead"]);
  await hp(gm, "Orc 1").toBe(80);
});

test("fixed damage throws a Fudge die or a d6; a big blow clobbers; immunity and venom are told", async ({ table }) => {
  const [gm, player] = await d20house(table);
  await setRules(gm, { fixedDamage: "everyone" });
  await doIn(gm, `${actorNamed("Fighter")}.items.getName("Sword").update({ system: { damage: "2d6+3" } })`);
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 15), ...d(3, 3)]);
  await expect(await cardWith(player, "Orc 1 takes 11 damage")).toContainText(/fixed at 9[^]*Fudge \+2/);
  await setRules(gm, { fudgeDie: "d6" });
  await toughen(gm, "Orc 1", 13);
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 15), ...d(6, 2)]);
  await cardWith(player, "Orc 1: Clobbered");
  await hp(gm, "Orc 1").toBe(6);

  await edit(gm, "Orc 1", { defences: { harmedBy: "silver" } });
  await doIn(
    gm,
    `${actorNamed("Fighter")}.items.getName("Sword").update({ system: { effect: { condition: "paralyzed", save: "fortitude", rounds: "2" } } })`,
  );
  await loadDice(gm, d(20, 1));
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 15), ...d(6, 4)]);
  await expect(await cardWith(player, "immune (9 dealt)")).not.toContainText("Paralyzed");
  await hp(gm, "Orc 1").toBe(6);
  await edit(gm, "Orc 1", { hp: { value: 40, max: 40 }, defences: { harmedBy: "anything" } });
  await strike(player, "Fighter", "Sword", "Orc 1", [...d(20, 15), ...d(6, 4)]);
  await cardWith(player, "Orc 1: Paralyzed");
});

test("iterative attacks, charge, flanking, touch and a called attack of opportunity", async ({ table }) => {
  const [gm, player] = await d20house(table);
  await edit(gm, "Fighter", { level: 6 });
  await begin(gm, d(20, 20, 1));
  await target(player, "Orc 1");
  await loadDice(player, [...d(20, 2), ...d(8, 1), ...d(20, 2), ...d(8, 1)]);
  await pressOnSheet(player, "Fighter", /^Full/);
  await expect(cards(player).locator(".wpg-roll-total")).toHaveText(["8", "3"]);

  await target(gm, "Orc 1");
  await loadDice(gm, [...d(20, 2), ...d(8, 1)]);
  await (
    await openSheet(gm, "Fighter")
  )
    .locator(await weaponButton(gm, "Fighter", "Sword"))
    .first()
    .click({ modifiers: ["Shift"] });
  for (const option of ["Charge", "Flanking", "Touch attack", "Attack of opportunity"])
    await gm.locator("dialog").getByLabel(option).check();
  await answer(gm, "Roll");
  await expect(await cardWith(gm, "Attack of opportunity by Fighter")).toContainText(
    /Hit[^]*Charge \+2[^]*Flanking \+2[^]*\[10\]/,
  );
  await conditions(gm, "Fighter").toEqual(["charging"]);
});

test("ammunition is counted when the world asks, and a thrown dagger leaves the hand", async ({ table }) => {
  const [gm, player] = await d20house(table);
  await setRules(gm, { ammunition: true });
  await doIn(gm, `${actorNamed("Thief")}.items.getName("Arrows").update({ system: { quantity: 1 } })`);
  await strike(gm, "Thief", "Short bow", "Orc 1", d(20, 2));
  await itemField(gm, "Thief", "Arrows", "quantity").toBe(0);
  await strike(gm, "Thief", "Short bow", "Orc 1", d(20, 2));
  await expect(gm.locator("dialog")).toContainText("no ammunition");

  await give(gm, "Fighter", "Hand axe");
  await target(player, "Orc 2");
  await loadDice(player, d(20, 2));
  await pressOnSheet(player, "Fighter", "Throw: Hand axe");
  await itemField(gm, "Fighter", "Hand axe", "state").toBe("dropped");
});
