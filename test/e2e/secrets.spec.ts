import type { Page } from "@playwright/test";
import { openSheet, openTab, setRollMode } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cards,
  cardWith,
  conditions,
  d,
  doIn,
  edit,
  hp,
  inPage,
  pair,
  press,
  seen,
  setRules,
  strike,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

/** A stand-in for Dice So Nice, whose dice land only when the test says so. */
function holdDice(page: Page, held: boolean): Promise<void> {
  return doIn(
    page,
    `Object.assign(globalThis, { shown: [], landings: [] }) && (game.dice3d = {
      waitFor3DAnimationByMessageID: () => new Promise((land) => (${held} ? landings.push(land) : land())),
      showForRoll: (roll, user, sync, whisper) => shown.push({ formula: roll.formula, whisper }) && new Promise((land) => (${held} ? landings.push(land) : land())),
    })`,
  );
}

test("in each roll mode, all that follows an attack reaches the same audience, 3D dice included @journey @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const author = await table.join("player1");
  const other = await table.join("player2");
  await setRules(gm, { staggeringBlows: false, clobbered: false });
  await toughen(gm, "Orc 1", 200);
  const gms = await inPage<string[]>(gm, "game.users.filter((user) => user.isGM).map((user) => user.id)");
  const withAuthor = [...gms, await inPage<string>(author, "game.user.id")];
  const modes = [
    { mode: "public", whisper: null, readers: [gm, author, other] },
    { mode: "gm", whisper: withAuthor, readers: [gm, author] },
    { mode: "blind", whisper: gms, readers: [gm] },
    { mode: "self", whisper: withAuthor, readers: [gm, author] },
  ] as const;

  for (const [index, { mode, whisper, readers }] of modes.entries()) {
    await holdDice(gm, false);
    await setRollMode(author, mode);
    await loadDice(gm, d(6, 3, 3, 4));
    await strike(author, "Fighter", "Sword", "Orc 1", [...pair(20, 6), ...d(8, 1)]);
    for (const page of [gm, author, other]) {
      await hp(page, "Orc 1").toBe(200 - 9 * (index + 1));
      await seen(page, `JSON.parse(game.messages.contents.at(-1).getFlag("what-price-glory", "card")).state`).toBe(
        "applied",
      );
      const message = page.locator(
        `#chat [data-message-id="${await inPage<string>(page, "game.messages.contents.at(-1).id")}"]`,
      );
      await expect(message).toContainText(readers.some((reader) => reader === page) ? "Torso" : "???");
      await expect(message.locator(".wpg-card")).toHaveCount(readers.some((reader) => reader === page) ? 1 : 0);
    }
    expect(await inPage(gm, "shown")).toEqual([{ formula: "3d6", whisper }]);
    expect(await inPage(gm, "game.messages.size")).toBe(index + 1);
  }
});

test("an offer taken from a whispered card makes a whispered card", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setRules(gm, { rollToHit: false });
  await setRollMode(player, "gm");
  await strike(player, "Fighter", "Sword", "Orc 1", d(20, 1));
  await press(await cardWith(gm, "Fumble"), "Dropped");
  await cardWith(gm, "Fighter drops Sword");
  const [first, second] = await inPage<string[][]>(gm, "game.messages.map((message) => message.whisper)");
  expect(first).toHaveLength(3);
  expect(second).toEqual(first);
  await expect(gm.locator("#chat").getByRole("button", { name: "Breaks" })).toHaveCount(0);
});

test("a monster whose name is hidden attacks, is hit, saves and dies, and players learn nothing of it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await doIn(gm, `${tokenNamed("Orc 1")}.update({ name: "Grishnak" })`);
  await edit(gm, "Grishnak", { hideName: true, ac: 11, rank: "major", hp: { value: 87, max: 87 } });
  await begin(gm);
  await strike(gm, "Grishnak", "Scimitar", "Fighter", pair(2));
  await cardWith(gm, "Miss");
  await loadDice(gm, d(20, 20));
  await strike(player, "Fighter", "Sword", "Grishnak", [...pair(15), ...d(8, 8)]);
  await cardWith(player, "A creature makes the Breath save");
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Grishnak")}, amount: 120 })`);
  await loadDice(gm, d(20, 2));
  await tracker(gm, "nextRound");
  await cardWith(player, "A creature slips away");

  const log = await player
    .locator("#chat-log, #chat")
    .first()
    .evaluate((element) =>
      [...element.querySelectorAll(".chat-message")]
        .map((message) => message.outerHTML.replace(/data-message-id="\w+"|<time.*?<\/time>/g, ""))
        .join(),
    );
  expect(log).not.toMatch(/Grishnak|\[11\]|\b(77|87|43)\b/);
  expect(
    JSON.stringify(await inPage(player, "game.messages.map((m) => [m.content, m.flavor, m.speaker])")),
  ).not.toContain("Grishnak");
  await expect(player.locator("#combat")).not.toContainText("Grishnak");
  await expect(await openTab(player, "combat")).not.toContainText("Grishnak");
  await expect(await cardWith(gm, "Grishnak slips away")).toContainText("DC 43");
});

for (const sideInitiative of [true, false]) {
  test(`hidden combatants leave no trace in ${sideInitiative ? "side" : "individual"} initiative`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await setRules(gm, { sideInitiative });
    await doIn(
      gm,
      `game.combat.updateEmbeddedDocuments("Combatant", game.combat.combatants.filter((c) => c.isNPC).map((c) => ({ _id: c.id, hidden: true })))`,
    );
    await holdDice(gm, false);
    await (await openTab(gm, "combat")).locator("[data-action=rollAll]").click();
    const card = await cardWith(player, "Initiative");
    await expect(card.locator(".wpg-line")).toHaveCount(sideInitiative ? 1 : 4);
    expect(await card.innerHTML()).not.toMatch(/orc|ogre|foes|unseen</i);
    await expect((await cardWith(gm, "Initiative")).locator(".wpg-line")).toHaveCount(sideInitiative ? 2 : 9);
    if (!sideInitiative) expect(await inPage(gm, "shown.length")).toBe(4);
    await expect((await openTab(player, "combat")).locator(".combatant")).toHaveCount(4);
  });
}

test("a killing critical waits for the 3D dice, and comes even if they never land", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await holdDice(gm, true);
  await loadDice(gm, d(6, 6, 6, 6));
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(20, 6), ...d(8, 1)]);
  for (const waitingFor of [1, 2]) {
    await seen(gm, "landings.length").toBe(waitingFor);
    expect(await inPage(gm, `[${actorNamed("Orc 1")}.system.hp.value, ${actorNamed("Orc 1")}.effects.size]`)).toEqual([
      7, 0,
    ]);
    await expect(cards(player).locator(".wpg-die, .wpg-row, .wpg-verdict")).toHaveCount(0);
    await doIn(gm, "landings.at(-1)()");
  }
  await cardWith(player, "Heart");
  await conditions(player, "Orc 1").toEqual(["dead"]);

  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 2")}, amount: 1 })`);
  await strike(gm, "Cleric", "Mace", "Orc 2", [...pair(15), ...d(6, 6)]);
  await conditions(player, "Orc 2").toEqual(["dead"]);
});

test("a token that is hidden after it joined the combat has no row for players", async ({ table }) => {
  const gm = await table.join("gm");
  const rows = (await openTab(await table.join("player1"), "combat")).locator(".combatant");
  await expect(rows).toHaveCount(9);
  await doIn(gm, `${tokenNamed("Ogre")}.update({ hidden: true })`);
  await expect(rows).toHaveCount(8);
  await doIn(gm, `${tokenNamed("Ogre")}.update({ hidden: false })`);
  await expect(rows).toHaveCount(9);
});

test("a secret name leaves the token's nameplate, and an attack's note is for the GM", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const plate = player.locator("#tokens").getByText("Orc 1");
  await expect(plate).toHaveCount(1);
  const sheet = await openSheet(gm, "Orc 1");
  await sheet.getByText("Secret name", { exact: true }).click();
  await sheet.locator("[name='system.hideName']").check();
  await expect(plate).toHaveCount(0);

  await doIn(gm, `${actorNamed("Orc 1")}.items.getName("Scimitar").update({ "system.reminder": "filth fever" })`);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(19), ...d(6, 1)]);
  await expect(await cardWith(gm, "Fighter takes 1")).toContainText("filth fever");
  await expect(await cardWith(player, "Fighter takes 1")).not.toContainText("filth fever");
});
