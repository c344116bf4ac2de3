import { unpackCard } from "../../src/referee/packing.ts";
import { drag } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cards,
  cardWith,
  conditions,
  d,
  doIn,
  engaging,
  hp,
  inPage,
  pair,
  press,
  seen,
  setRules,
  square,
  strike,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";

const REFEREE = `game.settings.get("what-price-glory", "referee")`;

test("when the GM's critical knocks someone prone, the players' clients write nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const players = [await table.join("player1"), await table.join("player2")];
  await setRules(gm, { staggeringBlows: false });
  await toughen(gm, "Fighter");
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(20, 6), ...d(6, 1), ...d(6, 5, 5, 5), ...d(3, 3)]);
  for (const player of players) await cardWith(player, "Fighter: Prone");
  expect(table.writes.filter(({ user }) => user !== "gm")).toEqual([]);
});

test("with a GM in two tabs and an assistant, a dying thief makes one save", async ({ table }) => {
  const gm = await table.join("gm");
  const assistant = await table.join("assistant");
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Thief")}, amount: 13 })`);
  const referee = await inPage(gm, REFEREE);
  const second = await table.join("gm");
  await seen(gm, REFEREE).not.toBe(referee);
  await loadDice(second, d(20, 5));
  await tracker(assistant, "nextTurn");
  await hp(gm, "Thief").toBe(-3);
  await tracker(assistant, "nextTurn");
  await expect(cards(gm).filter({ hasText: "Fortitude" })).toHaveCount(1);
  await hp(gm, "Thief").toBe(-3);

  await (await cardWith(assistant, "Fortitude")).getByRole("button", { name: "Undo" }).dblclick();
  await hp(gm, "Thief").toBe(-2);
  await expect(gm.locator("#chat .chat-message.wpg-passing")).toHaveCount(0);
  await hp(gm, "Thief").toBe(-2);
});

test("a stalled tab's last write is finished by the tab that takes over from it", async ({ table }) => {
  const [next, stalled] = [await table.join("gm"), await table.join("gm")];
  await strike(stalled, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  for (const page of [next, stalled]) await cardWith(page, "Orc 1 takes 3 damage");
  // It begins the Undo before it has heard that it is the referee no longer.
  const undoLate = `(() => {
    console.debug("stalling");
    for (const end = Date.now() + 1000; Date.now() < end; );
    document.querySelector("#chat [data-press=undo]").click();
  })()`;
  await Promise.all([
    stalled.waitForEvent("console").then(() => doIn(next, `game.system.api.reaction({ by: ${tokenNamed("Thief")} })`)),
    stalled.evaluate(undoLate),
  ]);
  await cardWith(next, "Sword", "undone");
  await hp(next, "Orc 1").toBe(7);
});

test("with four players on, a fighter who leaves melee takes one free attack", async ({ table }) => {
  const gm = await table.join("gm");
  const fighter = await table.join("player1");
  for (const seat of ["player2", "player3", "player4"] as const) await table.join(seat);
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(2));
  await engaging(fighter, "Orc 1").toEqual(["Fighter"]);
  await loadDice(gm, [...pair(14), ...d(6, 3)]);
  await drag(fighter, "Fighter", -2, 0);
  await fighter.locator("dialog").getByRole("button", { name: "Disengage" }).click();
  await square(gm, "Fighter").toEqual([5, 5]);
  await hp(gm, "Fighter").toBe(19);
  await expect(cards(gm).filter({ hasText: "Free attack by" })).toHaveCount(1);
});

test("with the GM offline a hit waits, and applies once on the GM's click", async ({ table }) => {
  const player = await table.join("player1");
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  await expect(await cardWith(player, "Sword", "waiting")).toContainText("waits for the GM");
  const gm = await table.join("gm");
  const card = await cardWith(gm, "Sword", "waiting");
  await hp(gm, "Orc 1").toBe(7);
  await card.getByRole("button", { name: "Resolve now" }).dblclick();
  await cardWith(player, "Orc 1 takes 3 damage");
  await gm.reload();
  await untilReady(gm);
  await doIn(gm, `game.system.api.reaction({ by: ${tokenNamed("Fighter")} })`);
  await hp(player, "Orc 1").toBe(4);
});

test("players can throw their own follow-up dice, and the GM throws for one who is away", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setRules(gm, { followUpDice: "players", staggeringBlows: false });
  await toughen(gm, "Orc 1");
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(20, 6), ...d(8, 1)]);
  const card = await cardWith(player, "has dice to throw: the critical table", "asking");
  await expect(card.getByText("Critical", { exact: true })).toBeVisible();
  await hp(gm, "Orc 1").toBe(60);
  await loadDice(player, d(6, 3, 3, 4));
  await press(card, "Throw the dice");
  await expect(card).toContainText("Torso");
  await hp(gm, "Orc 1").toBe(51);

  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Thief")}, amount: 13 })`);
  await tracker(gm, "nextTurn");
  await expect((await cardWith(player, "the dying save", "asking")).getByRole("button")).toHaveCount(0);
  await loadDice(gm, d(20, 20));
  await press(await cardWith(gm, "the dying save", "asking"), "Throw the dice");
  await conditions(player, "Thief").toEqual(["stable"]);
});

for (const when of ["before", "after"] as const) {
  test(`a referee that drops ${when} any write of a staggering critical finishes it once`, async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await toughen(gm, "Orc 1");
    // The first write stores the outcome; the five after it make the changes and close the card.
    for (let nth = when === "after" ? 1 : 2; nth <= 6; nth++) {
      await loadDice(gm, [...d(20, 2), ...d(6, 1)]);
      table.server.drop({ user: "gm", nth, when });
      await strike(player, "Fighter", "Sword", "Orc 1", [...pair(20, 4), ...d(8, 4)]);
      await seen(player, "!!game.users.activeGM").toBe(false);
      await gm.reload();
      await untilReady(gm);
      const card = await cardWith(gm, "is staggered");
      await hp(player, "Orc 1").toBe(50);
      await square(player, "Orc 1").toEqual([9, 5]);
      await seen(player, `${actorNamed("Orc 1")}.effects.size`).toBe(1);
      await press(card, "Undo");
      await expect(card).toHaveAttribute("data-state", "undone");
    }
  });
}

test("a request that no longer makes sense says so and changes nothing", async ({ table }) => {
  const player = await table.join("player1");
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  const gm = await table.join("gm");
  const card = await cardWith(gm, "Sword", "waiting");
  await doIn(gm, `${actorNamed("Fighter")}.toggleStatusEffect("dead", { active: true })`);
  await press(card, "Resolve now");
  await expect(card).toContainText("Fighter cannot do that: Dead.");
  await hp(gm, "Orc 1").toBe(7);
  await doIn(gm, `${tokenNamed("Orc 1")}.delete()`);
  await press(card, "Allow it anyway");
  await expect(card).toContainText("no longer there");
  await expect(card).toContainText("Fighter → Orc 1");
});

test("a forged or malformed request changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  await cardWith(gm, "Orc 1 takes 3 damage");
  const [fighter, cleric, orc] = await Promise.all(
    ["Fighter", "Cleric", "Orc 1"].map((name) => inPage<string>(gm, `${tokenNamed(name)}.uuid`)),
  );
  const stored = await inPage<{ _id: string; flags: Record<string, { card: string }> }>(
    gm,
    "game.messages.contents.at(-1).toObject()",
  );
  const card = unpackCard(stored.flags["what-price-glory"]?.card);
  const act = (intent: object, throws: object[] = []) =>
    JSON.stringify({ kind: "act", intent, throws, attended: true });
  const attack = { do: "attack", by: fighter, target: orc, weapon: null };
  const world = "JSON.stringify([game.actors.map((a) => a.toObject()), game.scenes.active.toObject()])";
  const before = await inPage(gm, world);

  const forgeries = [
    { request: act({ ...attack, by: cleric }) },
    { request: act({ ...attack, override: true }) },
    { request: act({ ...attack, adjust: { total: 99 } }) },
    { request: act({ do: "damage", targets: [orc], amount: 99 }) },
    { request: act({ do: "heal", targets: [orc], amount: 99 }) },
    { request: act({ do: "damage", targets: [fighter], amount: -5 }) },
    { request: act({ do: "award", who: [fighter], xp: 99 }) },
    { request: act({ do: "tableRow", target: orc, total: 18 }) },
    { request: act(attack, [{ purpose: "toHit", by: fighter, dice: [6, 10], faces: [6, 99] }]) },
    { request: JSON.stringify({ kind: "reply", card: stored._id, revision: card?.revision, reply: { do: "undo" } }) },
    { request: "{" },
    { request: 7 },
    {
      card: JSON.stringify({
        ...card,
        state: "applying",
        journal: { then: "applied", changes: [{ of: "creature", on: orc, field: "hp", before: 4, after: -9 }] },
      }),
    },
  ];
  for (const flags of forgeries)
    await doIn(player, `ChatMessage.create({ content: "x", flags: { "what-price-glory": ${JSON.stringify(flags)} } })`);
  await expect((await cardWith(gm, "No GM wrote this card", "untrusted")).getByRole("button")).toHaveCount(0);
  await expect(cards(gm).filter({ hasText: "may not ask for this" })).toHaveCount(7);

  await gm.reload();
  await untilReady(gm);
  await doIn(gm, `game.system.api.reaction({ by: ${tokenNamed("Fighter")} })`);
  expect(await inPage(gm, world)).toEqual(before);
});
