import { expect, it } from "vitest";
import { followsAttack, followsDamage, type RecentAction } from "../../../src/foundry/listeners/one-blow.ts";

const MINUTE = 60_000;
const NOW = { combat: "this", round: 2 };

function recentAction(intent: object, card: object = {}, age = 0): RecentAction {
  const hit = { state: "applied", result: "hit", events: [{ type: "damageRolled" }], madeAt: NOW };
  return { card: { ...hit, intent: { by: "fighter", ...intent }, ...card }, age } as unknown as RecentAction;
}

const attack = (target = "orc", card = {}, age = 0) => recentAction({ do: "attack", target }, card, age);
const damage = (more = {}, card = {}) =>
  recentAction({ do: "damage", targets: ["orc"], weapon: "sword", ...more }, card);

it.each([
  ["a hit", [attack()], true],
  ["a miss", [attack("orc", { result: "miss", events: [] })], true],
  ["an attack that waits for a GM", [attack("orc", { state: "queued", result: undefined, madeAt: undefined })], true],
  ["a hit and following up", [attack(), recentAction({ do: "follow" })], true],
  ["a hit and the turn's end", [attack(), recentAction({ do: "endTurn" })], true],
  ["a hit and a blow at another", [attack(), attack("ogre")], true],
  ["a hit long ago in the same round", [attack("orc", {}, 20 * MINUTE)], true],
  ["a hit in the round before", [attack("orc", { madeAt: { ...NOW, round: 1 } })], false],
  ["a hit in another fight", [attack("orc", { madeAt: { ...NOW, combat: "that" } })], false],
  ["a hit on another", [attack("ogre")], false],
  ["a hit that was undone", [attack("orc", { state: "undone" })], false],
  ["a hit with no dice of its own", [attack("orc", { events: [] })], false],
  ["a hit and a spell", [attack(), recentAction({ do: "beginSpell" })], false],
])("whether damage typed after %s is the attack's own", (_, recent, isOwn) => {
  expect(followsAttack(recent, NOW, ["orc"])).toBe(isOwn);
});

it("goes by the time outside a combat", () => {
  const after = (minutes: number) => followsAttack([attack("orc", { madeAt: null }, minutes * MINUTE)], null, ["orc"]);
  expect([after(4), after(6)]).toEqual([true, false]);
});

it.each([
  ["nothing", [], false],
  ["damage", [damage()], true],
  ["damage with no weapon", [damage({ weapon: null })], false],
  ["damage to another", [damage({ targets: ["ogre"] })], false],
  ["damage that was undone", [damage({}, { state: "undone" })], false],
  ["an attack and its extra damage", [attack(), damage()], false],
])("whether an attack typed after %s may have dealt its damage already", (_, recent, mayHave) => {
  expect(followsDamage(recent, NOW, "orc")).toBe(mayHave);
});
