import { openSheet } from "./support/actions.ts";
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
  place,
  pressOnSheet,
  seen,
  setRules,
  strike,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

test("a round's end leaves alone those in another combat on the scene", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `${tokenNamed("Magic-user")}.combatant.delete()`);
  await begin(gm);
  const first = await inPage<string>(gm, "game.combat.id");
  const second = await inPage<string>(
    gm,
    `(async ({ id, actorId, parent }) => {
      const combat = await Combat.create({ scene: parent.id });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: parent.id }]);
      await combat.startCombat();
      return combat.id;
    })(${tokenNamed("Magic-user")})`,
  );
  await pressOnSheet(gm, "Magic-user", "Cast: Sleep");
  await conditions(gm, "Magic-user").toEqual(["casting"]);
  await doIn(gm, `game.combats.get("${first}").nextRound()`);
  await cardWith(gm, /Initiative\s*Round 2/);
  await expect(cards(gm).filter({ hasText: "At whom?" })).toHaveCount(0);
  await doIn(gm, `game.combats.get("${second}").nextRound()`);
  await cardWith(gm, "At whom?", "asking");
});

test("a linked actor with two tokens dies of its wound once", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(
    gm,
    `game.scenes.active.createEmbeddedDocuments("Token", [{ ...${tokenNamed("Thief")}.toObject(), name: "Twin", x: 0 }])`,
  );
  await begin(gm);
  const wound = JSON.stringify({ id: "aMortalWound0001", name: "mortalWound", turnsLeft: 0 });
  await doIn(
    gm,
    `${actorNamed("Thief")}.createEmbeddedDocuments("ActiveEffect", [{ _id: "aMortalWound0001", name: "Wound",
      statuses: ["mortalWound"], flags: { "what-price-glory": { condition: '${wound}' } } }], { keepId: true })`,
  );
  await tracker(gm, "nextRound");
  await expect(await cardWith(gm, "Thief dies of the wound")).not.toContainText("Twin");
  await seen(gm, `${actorNamed("Thief")}.effects.size`).toBe(1);
});

test("when the one whose turn it is leaves the combat, the next one's turn begins", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Thief")}, amount: 13 })`);
  await loadDice(gm, d(20, 20));
  await doIn(gm, "game.combat.combatant.delete()");
  await conditions(gm, "Thief").toEqual(["stable"]);
});

test("a combat that is rewound to before its start and deleted still ends its engagements", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await strike(gm, "Fighter", "Sword", "Orc 1", pair(2));
  await engaging(gm, "Fighter").toEqual(["Orc 1"]);
  await doIn(gm, "game.combat.update({ round: 0, turn: null }).then((combat) => combat.delete())");
  await engaging(gm, "Fighter").toEqual([]);
});

test("a combat prepared on another scene does not take an actor from this one", async ({ table }) => {
  const gm = await table.join("gm");
  await setRules(gm, { engagement: false });
  await place(gm, "Fighter", 0, 0);
  await doIn(
    gm,
    `(async (token) => {
      await game.combat.delete();
      const scene = await Scene.create({ name: "Elsewhere", tokens: [token.toObject()] });
      const combat = await Combat.create({ scene: scene.id });
      const { id, actorId } = scene.tokens.contents[0];
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: scene.id }]);
    })(${tokenNamed("Fighter")})`,
  );
  const attack = `game.system.api.attack({ by: ${actorNamed("Fighter")}, target: ${tokenNamed("Orc 1")} })`;
  expect(await inPage(gm, `${attack}.then(({ block }) => block?.reason)`)).toBe("outOfReach");
});

test("a player cannot rest for a day in the middle of a fight", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Fighter")}, amount: 5 })`);
  const rest = (await openSheet(player, "Fighter")).getByRole("button", { name: "Rest a day" });
  await expect(rest).toBeVisible();
  await begin(gm);
  await expect(rest).toHaveCount(0);
  const request = `{ kind: "act", intent: { do: "rest", by: ${tokenNamed("Fighter")}.uuid }, throws: [], attended: true }`;
  await doIn(player, `ChatMessage.create({ flags: { "what-price-glory": { request: JSON.stringify(${request}) } } })`);
  await cardWith(gm, "may not ask", "refused");
  await hp(gm, "Fighter").toBe(17);
});

test("a creature whose death the GM lifts by hand is no longer defeated", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 1")}, amount: 20 })`);
  await seen(gm, `${tokenNamed("Orc 1")}.combatant.defeated`).toBe(true);
  await doIn(gm, `${actorNamed("Orc 1")}.effects.contents[0].delete()`);
  await seen(gm, `${tokenNamed("Orc 1")}.combatant.defeated`).toBe(false);
});
