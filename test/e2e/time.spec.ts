import type { Page } from "@playwright/test";
import { openSheet, openTab } from "./support/actions.ts";
import { diceLeft, loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cards,
  cardWith,
  caughtUp,
  clickOnSheet,
  conditions,
  d,
  doIn,
  hp,
  inPage,
  press,
  seen,
  setRules,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";

/** Has the GM pick a row of the critical table against a creature, with so many rounds. */
async function wound(gm: Page, name: string, total: number, dice: [number, number][]): Promise<void> {
  await toughen(gm, name, 99);
  await loadDice(gm, dice);
  const request = `{ kind: "act", intent: { do: "tableRow", target: ${tokenNamed(name)}.uuid, total: ${total} }, throws: [], attended: true }`;
  await doIn(
    gm,
    `ChatMessage.create({ content: "", flags: { "what-price-glory": { request: JSON.stringify(${request}) } } })`,
  );
  await cardWith(gm, new RegExp(`Critical table ${total}[^]*${name} takes`));
}

const turnsLeft = (page: Page, name: string) =>
  seen(
    page,
    `${actorNamed(name)}.effects.map((effect) => JSON.parse(effect.getFlag("what-price-glory", "condition")).turnsLeft).filter((n) => n !== undefined)`,
  );
const current = (page: Page) => seen(page, "game.combat.combatant.name");
const initiatives = (page: Page) =>
  inPage<Record<string, number>>(page, "Object.fromEntries(game.combat.turns.map((c) => [c.name, c.initiative]))");

test("a 1-round stun ends with its victim's turn, by Next Turn or Next Round, icon and penalty together", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm);
  await wound(gm, "Cleric", 8, d(3, 1));
  const sheet = await openSheet(gm, "Cleric");
  await expect(sheet).toContainText("[13]");
  for (const name of ["Thief", "Cleric"]) {
    await tracker(gm, "nextTurn");
    await current(gm).toBe(name);
    await conditions(gm, "Cleric").toEqual(["doubledOver"]);
  }
  await tracker(gm, "nextTurn");
  await conditions(gm, "Cleric").toEqual([]);
  await expect(sheet).toContainText("[15]");

  await wound(gm, "Orc 4", 8, d(3, 1));
  await wound(gm, "Fighter", 8, d(3, 1));
  await tracker(gm, "nextRound");
  await conditions(gm, "Orc 4").toEqual([]);
  await conditions(gm, "Fighter").toEqual(["doubledOver"]);
});

test("three rounds are three of the victim's turns, through rerolls, rewinds, a reload and a cleared log", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm);
  for (const rolls of [d(6, 1, 6), d(6, 1, 6), d(6, 6, 1)]) {
    await loadDice(gm, rolls);
    await tracker(gm, "nextRound");
  }
  await wound(gm, "Orc 4", 8, d(3, 3));
  await tracker(gm, "nextRound");
  await turnsLeft(gm, "Orc 4").toEqual([2]);
  await tracker(gm, "previousRound");
  await tracker(gm, "nextRound");
  await turnsLeft(gm, "Orc 4").toEqual([2]);
  await doIn(gm, "ChatMessage.deleteDocuments(game.messages.map((message) => message.id))");
  await gm.reload();
  await untilReady(gm);
  await tracker(gm, "nextRound");
  await turnsLeft(gm, "Orc 4").toEqual([1]);
  await tracker(gm, "nextRound");
  await conditions(gm, "Orc 4").toEqual([]);
  await press(await cardWith(gm, "Doubled over ends"), "Undo");
  await turnsLeft(gm, "Orc 4").toEqual([1]);
});

test.describe("on a slow line", () => {
  test.use({ tableOptions: { delay: 60 } });
  test("a condition that expires just as the GM removes it causes no error", async ({ table }) => {
    const gm = await table.join("gm");
    await setRules(gm, { initiativeRerolls: "once" });
    await begin(gm);
    for (const wait of [0, 60, 120]) {
      await wound(gm, "Orc 4", 8, d(3, 1));
      await conditions(gm, "Orc 4").toEqual(["doubledOver"]);
      await doIn(
        gm,
        `(async (effect) => {
          await game.combat.nextRound();
          await new Promise((resolve) => setTimeout(resolve, ${wait}));
          await effect.delete().catch(() => "The referee was first.");
        })(${actorNamed("Orc 4")}.effects.contents[0])`,
      );
      await caughtUp(gm);
      await conditions(gm, "Orc 4").toEqual([]);
    }
    await expect(gm.locator(".notification.error")).toHaveCount(0);
  });
});

test("when the monsters win round 2 it opens on the first living one, and nobody is skipped or repeated", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Ogre")}, amount: 99 })`);
  await loadDice(gm, d(6, 1, 6));
  await tracker(gm, "nextRound");
  const order = ["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Magic-user", "Thief", "Cleric", "Fighter"];
  for (const name of order) {
    await current(gm).toBe(name);
    if (name !== order.at(-1)) await tracker(gm, "nextTurn");
  }
});

test("six turns forward and one back reroll nothing; the new round rolls one die a side, and ties again", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm);
  const first = await initiatives(gm);
  await loadDice(gm, d(6, 3, 3, 2, 5, 1));
  for (let turn = 0; turn < 6; turn++) await tracker(gm, "nextTurn");
  await tracker(gm, "previousTurn");
  expect(await initiatives(gm)).toEqual(first);
  await tracker(gm, "nextRound");
  expect(await initiatives(gm)).toMatchObject({ Fighter: 2, Thief: 3, "Orc 1": 5, Ogre: 5 });
  expect(await diceLeft(gm)).toEqual(d(6, 1));
  await press(await cardWith(gm, "Tied, and rolled again"), "Undo");
  await expect.poll(() => initiatives(gm)).toEqual(first);
});

test("the party keeps its roll when the GM rolls the monsters, and a latecomer takes its side's", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await doIn(gm, `${tokenNamed("Orc 4")}.combatant.delete()`);
  await loadDice(gm, d(6, 4, 4, 2));
  await (await openTab(player, "combat")).locator("[data-action=rollInitiative]").click();
  await expect.poll(() => initiatives(gm)).toMatchObject({ Fighter: 4, Cleric: 4, Thief: 5, Ogre: null });
  await (await openTab(gm, "combat")).locator("[data-action=rollNPC]").click();
  await expect.poll(() => initiatives(gm)).toMatchObject({ Fighter: 4, Ogre: 2 });
  await doIn(gm, `${tokenNamed("Orc 4")}.toggleCombatant()`);
  await expect.poll(() => initiatives(gm)).toMatchObject({ Fighter: 4, "Orc 4": 2 });
  await expect(cards(gm)).toHaveCount(2);
});

test("the surprised lose the first round, unless it is a surprise round for everyone", async ({ table }) => {
  const gm = await table.join("gm");
  const call = async (choice: string) => {
    await (await openTab(gm, "combat")).getByRole("button", { name: "Surprise" }).click();
    await gm.locator("dialog").getByRole("button", { name: choice }).click();
  };
  await call("A round for everyone");
  await cardWith(gm, "A surprise round for everyone");
  await conditions(gm, "Ogre").toEqual([]);
  const partyFirst = await inPage<boolean>(gm, "game.combat.turns[0].actor.hasPlayerOwner");
  await loadDice(gm, partyFirst ? d(6, 3, 2) : d(6, 2, 3));
  await call("Roll for each side");
  await conditions(gm, "Ogre").toEqual(["surprised"]);
  await conditions(gm, "Fighter").toEqual([]);
  await begin(gm);
  await conditions(gm, "Ogre").toEqual(["surprised"]);
  await tracker(gm, "nextRound");
  await conditions(gm, "Ogre").toEqual([]);
});

test("a death clock outlives the combat: its card runs further rounds, and healing shows its progress", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await begin(gm);
  await wound(gm, "Fighter", 15, d(3, 2));
  await (await openTab(gm, "combat")).locator("[data-action=endCombat]").click();
  await gm.locator("dialog [data-action=yes]").click();
  const end = await cardWith(gm, "Fighter, still: Mortal wound");
  await expect(end).toContainText("2 rounds");
  await press(end, "Run a further round");
  await turnsLeft(player, "Fighter").toEqual([1]);

  await doIn(gm, `game.system.api.heal({ target: ${tokenNamed("Fighter")}, amount: 5 })`);
  await cardWith(player, "Mortal wound: 5 of 12 healed");
  await press(await cardWith(gm, "A further round"), "Run a further round");
  await conditions(player, "Fighter").toEqual(["dead"]);
});

test("first aid steadies the dying; with the packet off, the d20 base rolls d100", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await doIn(gm, `${tokenNamed("Thief")}.move([{ x: 600, y: 700 }])`);
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Thief")}, amount: 13 })`);
  await (await openTab(cleric, "combat")).getByRole("button", { name: "Target Thief" }).click();
  await clickOnSheet(cleric, "Cleric", 'button:has-text("First aid")');
  await conditions(gm, "Thief").toEqual(["stable"]);
  await press(await cardWith(gm, "First aid"), "Undo");
  await conditions(gm, "Thief").toEqual(["dying"]);

  await setRules(gm, { base: "d20", dying: false });
  await loadDice(gm, d(100, 11));
  await tracker(gm, "nextTurn");
  await cardWith(cleric, "Thief does not rally");
  await hp(gm, "Thief").toBe(-3);
});
