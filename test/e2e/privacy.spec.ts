import type { Page } from "@playwright/test";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  conditions,
  d,
  damage,
  doIn,
  give,
  hp,
  inPage,
  pair,
  place,
  press,
  pressOnSheet,
  seen,
  setRules,
  square,
  strike,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect, loadDice, openTab, select, sendChat, setRollMode, target, test, untilReady } from "./support/index.ts";

const LAST = "game.messages.contents.at(-1)";
const chat = (page: Page) => page.locator("#chat");
const maneuver = (page: Page, name: string, by: string, foe: string) =>
  doIn(
    page,
    `game.system.api.maneuver({ maneuver: "${name}", by: ${tokenNamed(by)}, target: ${tokenNamed(foe)}, override: false })`,
  );

test("a player's damage to a hidden ogre, or from a dead character, waits for the GM @v14", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await doIn(gm, `${tokenNamed("Ogre")}.update({ hidden: true })`);
  await seen(player, `${tokenNamed("Ogre")}.hidden`).toBe(true);
  const asked = `game.system.api.damage({ by: ${tokenNamed("Fighter")}, target: [${tokenNamed("Ogre")}, ${tokenNamed("Cleric")}], amount: 999 })`;
  expect(await inPage(player, `${asked}.then(({ state }) => state)`)).toBe("proposed");
  await expect(chat(player)).not.toContainText("Ogre");
  await hp(gm, "Cleric").toBe(16);
  await doIn(gm, `${actorNamed("Fighter")}.toggleStatusEffect("dead")`);
  await conditions(player, "Fighter").toEqual(["dead"]);
  await select(player, "Fighter");
  await target(player, "Orc 1");
  await sendChat(player, "/r 500 # damage");
  const card = await cardWith(gm, "500", "proposed");
  await hp(gm, "Orc 1").toBe(7);
  await press(card, "Apply");
  await conditions(gm, "Orc 1").toEqual(["dead"]);
});

test("a spell begun in private stays private when it resolves @v14", async ({ table }) => {
  const [gm, mage, other] = [await table.join("gm"), await table.join("player3"), await table.join("player1")];
  await give(gm, "Orc 3", "Magic missile");
  await begin(gm);
  await setRollMode(mage, "gm");
  await pressOnSheet(mage, "Magic-user", "Cast: Magic missile");
  await setRollMode(gm, "gm");
  await doIn(gm, `game.system.api.use(${actorNamed("Orc 3")}.items.getName("Magic missile").uuid)`);
  for (const name of ["Magic-user", "Orc 3"]) await conditions(gm, name).toEqual(["casting"]);
  await setRollMode(gm, "public");
  await setRollMode(mage, "public");
  await tracker(gm, "nextRound");
  await target(mage, "Ogre");
  await loadDice(gm, d(6, 3, 3));
  const question = await cardWith(mage, "Magic-user's Magic missile is ready", "asking");
  await expect(chat(other)).not.toContainText("Magic missile");
  await press(question, "My targets");
  await target(gm, "Cleric");
  await press(await cardWith(gm, "Orc 3's Magic missile is ready", "asking"), "My targets");
  await hp(other, "Ogre").toBe(22);
  await hp(other, "Cleric").toBe(12);
  await cardWith(mage, "Ogre takes 4");
  await expect(chat(mage)).not.toContainText("Cleric takes");
  await expect(chat(other)).not.toContainText(/Magic missile|takes 4/);
});

test("a player follows up a private bull rush, and sees surprise with the side's first member hidden @v14", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await setRollMode(player, "gm");
  await loadDice(player, pair(13));
  await maneuver(player, "bullRush", "Fighter", "Orc 1");
  await press(await cardWith(player, "Orc 1 is pushed"), "Follow up");
  await square(gm, "Fighter").toEqual([9, 5]);
  await doIn(gm, "game.combat.turns.find(({ actor }) => !actor.hasPlayerOwner).token.update({ hidden: true })");
  await loadDice(gm, d(6, 1, 1));
  await (await openTab(gm, "combat")).getByRole("button", { name: "Surprise" }).click();
  await answer(gm, "Roll for each side");
  await expect(await cardWith(player, "Surprise")).toContainText("Orc 1's side is surprised");
});

test("a GM's private overrun asks the player, who is told of the fall and of a private blow @v14", async ({
  table,
}) => {
  const [gm, player, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await setRollMode(gm, "gm");
  await maneuver(gm, "overrun", "Orc 1", "Fighter");
  await loadDice(gm, [...pair(2), ...pair(19)]);
  await press(await cardWith(player, "Does Fighter step aside?", "asking"), "Stand fast");
  await conditions(gm, "Fighter").toEqual(["prone"]);
  await cardWith(player, "Fighter: Prone");
  await place(gm, "Orc 2", 7, 6);
  await strike(gm, "Orc 2", "Scimitar", "Fighter", [...pair(18), ...d(6, 4)]);
  const blow = await cardWith(player, "Fighter takes 4");
  await expect(blow.locator(".wpg-roll")).toHaveCount(0);
  await expect(cards(other)).toHaveCount(0);
});

test("a card with missing fields is shown as unreadable, and corrupt progress replays nothing @v14", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await setRules(gm, { initiativeRerolls: "once" });
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Thief")}, amount: 12 })`);
  await loadDice(gm, d(20, 6, 6, 7));
  for (let round = 0; round < 2; round++) await tracker(gm, "nextRound");
  const left = await inPage<number>(gm, `${actorNamed("Thief")}.system.hp.value`);
  const broken = [
    { format: 1, revision: 1, state: "applying" },
    { format: 2, revision: 1, state: "applying", bytes: 9, bulk: "!" },
    { format: 2, state: "asking" },
  ];
  for (const card of broken)
    await doIn(
      gm,
      `ChatMessage.create({ content: "x", flags: { "what-price-glory": { card: ${JSON.stringify(JSON.stringify(card))} } } })`,
    );
  await doIn(gm, `game.combat.setFlag("what-price-glory", "progress", '{"round":"x"}')`);
  await gm.reload();
  await untilReady(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 2")}, amount: 1 })`);
  await hp(gm, "Orc 2").toBe(5);
  await expect(cards(gm).filter({ hasText: "cannot be read" })).toHaveCount(3);
  await hp(gm, "Thief").toBe(left);
});

test("a whole message stays small with 500 items carried, or 60 rolling initiative @v14", async ({ table }) => {
  const gm = await table.join("gm");
  const expectSize = async (creatures: number) => {
    const bytes = await inPage<number>(gm, `new Blob([JSON.stringify(${LAST}.toObject())]).size`);
    expect.soft(bytes).toBeLessThan(1024 * (3 + 1.5 * creatures));
  };
  await toughen(gm, "Orc 1");
  await doIn(
    gm,
    `${actorNamed("Fighter")}.createEmbeddedDocuments("Item", Array.from({ length: 500 }, (_, index) => ({
    name: foundry.utils.randomID(), type: ["gear", "weapon", "potion", "spell"][index % 4], system: { state: "stowed" } })))`,
  );
  await loadDice(gm, [...pair(15), ...d(8, 1)]);
  await doIn(
    gm,
    `game.system.api.attack({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Orc 1")}, weapon: "Sword" })`,
  );
  await expectSize(2);
  await loadDice(gm, [...pair(20, 6), ...d(6, 1), ...d(6, 5, 5, 4)]);
  await doIn(gm, `game.system.api.attack({ by: ${tokenNamed("Orc 1")}, target: ${tokenNamed("Fighter")} })`);
  await expectSize(2);
  await doIn(
    gm,
    `(async (orc) => {
    const horde = Array.from({ length: 51 }, (_, index) => ({ ...orc, x: (index % 17) * 100, y: Math.floor(index / 17) * 100 }));
    await TokenDocument.createCombatants(await game.scenes.active.createEmbeddedDocuments("Token", horde));
  })(${tokenNamed("Orc 2")}.toObject())`,
  );
  await begin(gm);
  await expectSize(60);
});

/** Runs `meddle` on each write to an actor as it leaves the GM's client. */
function onActorWrite(gm: Page, meddle: string): Promise<void> {
  return doIn(
    gm,
    `((send) => {
    globalThis.stopMeddling = () => (WebSocket.prototype.send = send);
    WebSocket.prototype.send = function (text) {
      send.call(this, /"type":"Actor(Delta)?"/.test(text) ? (${meddle})(text) : text);
    };
  })(WebSocket.prototype.send)`,
  );
}

test("a write that the server refuses is not told as damage, nor healed by Undo @v14", async ({ table }) => {
  const gm = await table.join("gm");
  const id = await inPage<string>(gm, `${actorNamed("Fighter")}.id`);
  await onActorWrite(gm, `(text) => text.replace('"_id":"${id}"', '"_id":"0000000000000000"')`);
  await damage(gm, 10, "Fighter", "Cleric");
  await doIn(gm, "stopMeddling()");
  await damage(gm, 5, "Fighter");
  const card = await cardWith(gm, "Nothing was done to Fighter");
  await expect(card).not.toContainText("Fighter takes");
  await hp(gm, "Cleric").toBe(6);
  await press(card, "Halve");
  await hp(gm, "Cleric").toBe(11);
  await expect(card).toHaveAttribute("data-state", "applied");
  await press(card, "Undo");
  await hp(gm, "Cleric").toBe(16);
  await hp(gm, "Fighter").toBe(17);
});

test("the other victims are hurt when one is deleted while the writes are under way @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `Hooks.once("preUpdateActor", () => void ${tokenNamed("Orc 2")}.delete())`);
  await damage(gm, 3, "Orc 1", "Orc 2", "Orc 3", "Orc 4");
  const card = await cardWith(gm, "Orc 2 was deleted first");
  await hp(gm, "Orc 4").toBe(1);
  await press(card, "Double");
  await hp(gm, "Orc 1").toBe(1);
  await expect(card).toHaveAttribute("data-state", "applied");
  await expect(card).toContainText("Orc 2 was deleted first");
  await press(card, "Undo");
  await hp(gm, "Orc 4").toBe(4);
});
