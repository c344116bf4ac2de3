import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  caughtUp,
  conditions,
  damage,
  doIn,
  hp,
  inPage,
  press,
  seen,
  setRules,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect, openTab, select, sendChat, setRollMode, target, test, untilReady } from "./support/index.ts";

const ORCS = ["Orc 1", "Orc 2", "Orc 3", "Orc 4"];
const LAST = "game.messages.contents.at(-1)";
const notices = (page: Page) => page.locator("#notifications");

test("a card names the orc whose damage a module vetoed, and Undo does not heal it", async ({ table }) => {
  const gm = await table.join("gm");
  for (const orc of ORCS) await toughen(gm, orc);
  await doIn(gm, `globalThis.veto = Hooks.on("preUpdateActor", (actor) => actor.token?.name !== "Orc 3")`);
  await damage(gm, 10, ...ORCS);
  const card = await cardWith(gm, "Nothing was done to Orc 3");
  await expect(card).toContainText("Orc 4 takes 10");
  await expect(card).not.toContainText("Orc 3 takes");
  await expectAccessible(gm, "#chat .wpg-card");
  await doIn(gm, `Hooks.off("preUpdateActor", veto)`);
  await damage(gm, 5, "Orc 3");
  await press(card, "Undo");
  await hp(gm, "Orc 4").toBe(60);
  await hp(gm, "Orc 3").toBe(55);
});

test("a player can neither delete nor edit the card of their own roll, even in Self mode @both", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await select(player, "Fighter");
  await target(player, "Orc 1");
  await setRollMode(player, "self");
  await sendChat(player, "/r 50 # damage");
  const card = await cardWith(gm, "Orc 1 takes 50");
  await cardWith(player, "Orc 1 takes 50");
  table.expectError(/permission/i);
  for (const attempt of ["delete()", `update({ flavor: "nothing" })`])
    expect(
      await inPage(player, `${LAST}.${attempt}.then(() => "done", (error) => (console.error(error), "refused"))`),
    ).toBe("refused");
  await press(card, "Undo");
  await hp(player, "Orc 1").toBe(7);
});

test("a card that a player forged is not believed after a GM's client has touched it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const on = await inPage<string>(gm, `${tokenNamed("Orc 1")}.uuid`);
  const card = {
    ...{ format: 1, revision: 1, state: "applying", journal: { then: "applied" }, cast: {}, items: {} },
    ...{ intent: { do: "damage", targets: [on], amount: 6 }, throws: [], answers: [], events: [], kept: [], taken: [] },
    changes: [{ of: "creature", on, field: "hp", before: 7, after: 1 }],
  };
  await seen(player, `game.settings.get("what-price-glory", "formatVersion")`).toBe(2);
  await doIn(
    player,
    `ChatMessage.create({ content: "x", flags: { "what-price-glory": { card: ${JSON.stringify(JSON.stringify(card))} } } })`,
  );
  await seen(gm, "game.messages.size").toBe(1);
  await doIn(gm, `${LAST}.update({ flavor: "seen" })`);
  await gm.reload();
  await untilReady(gm);
  await damage(gm, 1, "Orc 2");
  await expect(await cardWith(gm, "No GM wrote this card", "untrusted")).toBeVisible();
  await hp(gm, "Orc 1").toBe(7);
});

test("the GM's correction of a monster's bar is no blow, and no player sees a card", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await begin(gm);
  await doIn(gm, `${actorNamed("Ogre")}.modifyTokenAttribute("hp", 5, false, true)`);
  await cardWith(gm, "Hit points corrected");
  await hp(player, "Ogre").toBe(5);
  await conditions(gm, "Ogre").toEqual([]);
  await openTab(player, "chat");
  await expect(cards(player)).toHaveCount(1);
});

test("with no GM, only the last total that a player types waits", async ({ table }) => {
  const player = await table.join("player1");
  for (const value of [15, 12]) {
    await doIn(player, `${actorNamed("Fighter")}.update({ "system.hp.value": ${value} })`);
    await seen(
      player,
      `game.messages.contents.map((message) => JSON.parse(message.flags["what-price-glory"].request).intent.hp)`,
    ).toEqual([value]);
  }
  await press(await cardWith(await table.join("gm"), "Hit points corrected", "waiting"), "Resolve now");
  await hp(player, "Fighter").toBe(12);
});

test("a write from a tab that was frozen is put right, with a warning", async ({ table }) => {
  const frozen = await table.join("gm");
  await toughen(frozen, "Fighter", 100);
  await doIn(
    frozen,
    `((send) => {
      const held = [];
      globalThis.thaw = () => held.forEach((job) => job(), (WebSocket.prototype.send = send));
      WebSocket.prototype.send = function (text) {
        if (held.length || text.includes('"type":"Actor"')) (globalThis.isFrozen = true), held.push(() => send.call(this, text));
        else send.call(this, text);
      };
      void game.system.api.damage({ target: ${tokenNamed("Fighter")}, amount: 10 });
    })(WebSocket.prototype.send)`,
  );
  await seen(frozen, "globalThis.isFrozen").toBe(true);
  const gm = await table.join("gm");
  await damage(gm, 25, "Fighter");
  await hp(gm, "Fighter").toBe(65);
  await doIn(frozen, "thaw()");
  await expect(notices(gm)).toContainText("has been put back");
  await hp(frozen, "Fighter").toBe(65);
});

test("the GM is asked before a leap of many rounds is played", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await doIn(gm, "game.combat.update({ round: 100000 })");
  await expect(gm.locator("dialog")).toContainText("No more than 100 rounds");
  await answer(gm, "Back to round 1");
  await seen(gm, "game.combat.round").toBe(1);
  await doIn(gm, "game.combat.update({ round: 7 })");
  await answer(gm, "Play 6 rounds");
  await caughtUp(gm);
});

test("switching a rule off settles what it left, on a card", async ({ table }) => {
  const gm = await table.join("gm");
  await damage(gm, 13, "Thief");
  await conditions(gm, "Thief").toEqual(["dying"]);
  await setRules(gm, { dying: false });
  await conditions(gm, "Thief").toEqual(["stable"]);
  await expect(await cardWith(gm, "Meanwhile")).toContainText("Thief");
});

test.describe("if Foundry will not change a message's author", () => {
  test.use({ tableOptions: { broken: ["keepAuthor"] } });

  test("the card is posted anew, as the GM's", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const asked = `game.system.api.damage({ target: ${tokenNamed("Fighter")}, amount: 3 })`;
    expect(await inPage(player, `${asked}.then(({ state }) => state)`)).toBe("applied");
    await seen(player, "game.messages.map(({ author }) => author.isGM)").toEqual([true]);
    await press(await cardWith(gm, "Fighter takes 3"), "Undo");
    await hp(player, "Fighter").toBe(22);
  });
});

test.describe("on a slow line", () => {
  test.use({ tableOptions: { delay: 150 } });

  test("typed totals are not added up", async ({ table }) => {
    const gm = await table.join("gm");
    await toughen(gm, "Ogre", 97);
    for (const value of [90, 97, 80])
      await doIn(gm, `${actorNamed("Ogre")}.modifyTokenAttribute("hp", ${value}, false, true)`);
    for (const change of [-5, -5])
      await doIn(gm, `${actorNamed("Ogre")}.modifyTokenAttribute("hp", ${change}, true, true)`);
    await expect(gm.locator("#chat .wpg-card[data-state=applied]")).toHaveCount(5);
    await hp(gm, "Ogre").toBe(70);
  });

  test("killing 40 creatures takes at most 8 round trips one after another", async ({ table }) => {
    // A write is one trip later than the latest that had been answered when it was sent.
    const trips = new Map<number, number>();
    let answered = 0;
    const countTrips = (page: Page) =>
      Promise.resolve(
        page.on("websocket", (socket) => {
          socket.on("framesent", ({ payload }) => {
            const { request } = JSON.parse(String(payload));
            trips.set(request, answered + 1);
          });
          socket.on("framereceived", ({ payload }) => {
            answered = Math.max(answered, trips.get(JSON.parse(String(payload)).request) ?? 0);
          });
        }),
      );
    const gm = await table.join("gm", { beforeLoad: countTrips });
    await doIn(
      gm,
      `(async (orc) => {
        const horde = Array.from({ length: 40 }, (_, index) => ({ ...orc, x: (index % 10) * 100, y: Math.floor(index / 10) * 100 }));
        globalThis.horde = await game.scenes.active.createEmbeddedDocuments("Token", horde);
        await TokenDocument.createCombatants(globalThis.horde);
        await Promise.all(globalThis.horde.map(({ actor }) => actor.toggleStatusEffect("prone")));
      })(${tokenNamed("Orc 1")}.toObject())`,
    );
    await damage(gm, 1, "Ogre");
    const [first, writes] = [answered, table.writes.length];
    await doIn(gm, "game.system.api.damage({ target: horde, amount: 30 })");
    await seen(gm, "game.combat.turns.filter(({ defeated }) => defeated).length").toBe(40);
    expect(table.writes.length - writes).toBeGreaterThan(80);
    expect(answered - first).toBeGreaterThan(3);
    expect(answered - first).toBeLessThanOrEqual(8);
  });
});
