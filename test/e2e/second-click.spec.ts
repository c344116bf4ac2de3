import { openSheet, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  cards,
  cardWith,
  d,
  doIn,
  hp,
  inPage,
  pair,
  seen,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const hits = (count: number) => Array.from({ length: count }, () => [...pair(15), ...d(8, 1)]).flat();

test("a double click or a held key does once what one click does @journey", async ({ table }) => {
  const gm = await table.join("gm");
  await toughen(gm, "Orc 1");
  await target(gm, "Orc 1");
  await loadDice(gm, hits(8));
  const sword = (await openSheet(gm, "Fighter")).locator("[data-wpg-attack]", { hasText: "Sword" }).first();
  await sword.dblclick({ delay: 40 });
  await sword.focus();
  for (let repeats = 0; repeats < 3; repeats++) await gm.keyboard.down("Enter");
  await gm.keyboard.up("Enter");
  await doIn(gm, `Hooks.call("hotbarDrop", {}, ${actorNamed("Fighter")}.items.getName("Sword").toDragData(), 1)`);
  await gm.getByRole("button", { name: "Slot 1: Sword" }).dblclick({ delay: 40 });
  await gm.mouse.move(1, 1);
  for (let repeats = 0; repeats < 3; repeats++) await gm.keyboard.down("1");
  await gm.keyboard.up("1");
  // The referee takes requests in order, so any second attack would have landed before this.
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 2")}, amount: 1 })`);
  await expect(cards(gm)).toHaveCount(5);
  await hp(gm, "Orc 1").toBe(48);

  // By the second click, Apply again has taken the place of Undo.
  const undo = (await cardWith(gm, "Orc 2 takes")).getByRole("button", { name: "Undo" });
  await undo.hover();
  await gm.mouse.down();
  await gm.mouse.up();
  await cardWith(gm, "Orc 2 takes", "undone").then((card) => card.getByRole("button", { name: "Apply again" }).hover());
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 3")}, amount: 1 })`);
  await hp(gm, "Orc 2").toBe(6);
});

test("the second click of a double click does not aim a turning, or reach what a dialog covered", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Cleric");
  await sheet
    .getByRole("button", { name: /^Turn undead/ })
    .first()
    .dblclick({ delay: 90 });
  await expect(gm.locator("dialog")).toHaveCount(1);
  await expect(gm.locator("dialog [name=bearing]")).toHaveValue("90");
  await answer(gm, "Cancel");
  await sheet.locator("[data-action=editImage]").dblclick();
  await expect(gm.locator("dialog")).toHaveCount(1);
  await gm.keyboard.press("Escape");

  await doIn(gm, `void foundry.applications.api.DialogV2.confirm({ classes: ["wpg"], position: { left: 0, top: 0 } })`);
  await answer(gm, "No");
  const before = await inPage<number>(gm, "game.messages.size");
  await sheet.locator("[data-wpg-attack]").first().hover();
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 3")}, amount: 1 })`);
  await seen(gm, "game.messages.size").toBe(before + 1);
});
