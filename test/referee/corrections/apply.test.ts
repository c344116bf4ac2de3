import { expect, it } from "vitest";
import { blankReading } from "../../../src/referee/corrections/reading.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { at, marked, power, rulesOf, weapon } from "../../rules/bout.ts";
import { HIT, onRow } from "../../rules/scenarios.ts";
import { Scene } from "./table.ts";

const quiet = rulesOf("combined", { clobbered: false, staggeringBlows: false });
const hit = (damage: number) => ({ toHit: HIT, damage: [damage] });
const ATTACK: Intent = { do: "attack", by: "a", target: "b", weapon: "weapon" };
const POTION: Intent = { do: "potion", by: "a", item: "potion", target: "b" };
const orc = { hp: 6, maxHp: 6, rank: "minor" } as const;
const withPotion = { items: [power("potion", { healing: "1d8" })] };

it("deals the damage of a last flask that has been deleted", () => {
  const scene = new Scene(quiet, { a: { items: [weapon({ kind: "thrown", shatters: true, quantity: 1 })] } });
  const card = scene.propose(ATTACK, hit(5));
  scene.edit("a", { items: [] });
  scene.amend(card);
  expect([scene.state("b"), card.kept]).toEqual([[15], []]);
});

it("needs the target, and not the attacker", () => {
  const scene = new Scene(quiet);
  const [first, second] = [scene.propose(ATTACK, hit(5)), scene.propose(ATTACK, hit(5))];
  scene.edit("a", null);
  scene.amend(first);
  expect([scene.state("b"), first.kept]).toEqual([[15], []]);
  scene.edit("b", null);
  expect(scene.amend(second)).toMatchObject({ block: { reason: "gone", on: "b", final: true } });
});

it("lands on the hit points that there are now, and kills only once", () => {
  const scene = new Scene(quiet, { b: orc });
  const cards = [4, 3, 5].map((damage) => scene.propose(ATTACK, hit(damage)));
  for (const card of cards) scene.amend(card);
  const told = cards.map(({ events }) =>
    events.flatMap((event) => ("hp" in event ? event.hp : event.type === "died" ? "died" : [])),
  );
  expect([scene.state("b"), told]).toEqual([
    [-6, "dead"],
    [[2], [-1, "died"], [-6]],
  ]);
});

it("does nothing the second time", () => {
  const scene = new Scene(quiet, { a: withPotion, b: { hp: 5 } });
  const card = scene.propose(POTION, { healing: [6] });
  scene.amend(card);
  expect(scene.amend(card)).toMatchObject({ writes: [] });
  expect([scene.state("b"), scene.get("a").items]).toMatchObject([[11], [{ quantity: 0 }]]);
});

it("names a dose that is no longer there to pay with, and gives none back for it", () => {
  const scene = new Scene(quiet, { a: withPotion, b: { hp: 5 } });
  const [first, second] = [scene.propose(POTION, { healing: [6] }), scene.propose(POTION, { healing: [2] })];
  scene.amend(first);
  scene.amend(second);
  expect(second.kept).toMatchObject([{ field: "quantity" }]);
  scene.undo(second);
  expect([scene.state("b"), scene.get("a").items]).toMatchObject([[11], [{ quantity: 0 }]]);
});

it("does not raise one who has died since with a potion", () => {
  const scene = new Scene(quiet, { a: withPotion, b: { ...orc, hp: 2 } });
  const card = scene.propose(POTION, { healing: [6] });
  scene.hurt(3);
  expect(scene.amend(card)).toMatchObject({ block: { reason: "targetDead" } });
});

it("starts a clock whole, however long the card has waited", () => {
  const items = [power("spell", { condition: "asleep", rounds: "2" })];
  const scene = new Scene({ ...quiet, engagement: false }, { a: { items } });
  const card = scene.propose({ do: "beginSpell", by: "a", item: "spell", targets: ["b"] });
  for (let rounds = 0; rounds < 3; rounds++) scene.round();
  scene.amend(card);
  expect(scene.get("b").conditions).toMatchObject([{ name: "asleep", turnsLeft: 2 }]);
});

it("neither engages nor clobbers once the combat is over", () => {
  const scene = new Scene(rulesOf("combined"), { b: { hp: 8, maxHp: 8 } });
  const card = scene.propose(ATTACK, hit(6));
  scene.situation = { ...scene.situation, clock: null };
  scene.amend(card);
  expect([scene.state("b"), scene.get("a").engaging]).toEqual([[2], []]);
});

it("does not redo a spell that has been resolved again", () => {
  const scene = new Scene(quiet, { a: { items: [power("spell", { damage: "1d6" })] } });
  scene.do({ do: "beginSpell", by: "a", item: "spell", targets: [] });
  const card = scene.round({ damage: [4] }, [["b"]]);
  scene.undo(card);
  scene.round({ damage: [3] }, [["b"]]);
  expect([scene.amend(card).status, scene.state("b")]).toEqual(["blocked", [17]]);
});

it("redoes a dying save only for the dying, and spends CON only while that is offered", () => {
  const scene = new Scene(quiet, { b: { rank: "pc", hp: -2, conditions: marked("dying") } });
  const save = scene.do({ do: "startTurn", by: "b" }, { dyingSave: [1] });
  const spent = scene.do({ do: "spendCon", by: "b" }, { dyingSave: [20] });
  scene.undo(spent);
  scene.undo(save);
  expect(scene.amend(spent)).toMatchObject({ block: { reason: "noConOffer" } });
  scene.amend(save);
  scene.amend(spent);
  expect([scene.state("b"), scene.get("b").con]).toEqual([[-2, "stable"], 9]);
  scene.undo(spent);
  scene.undo(save);
  scene.heal(10);
  expect(scene.amend(save)).toMatchObject({ block: { reason: "notDying" } });
});

it("does not turn one who has only since come into the semicircle", () => {
  const undead = { undead: true, hitDice: 1 };
  const scene = new Scene(quiet, { a: { turningLevel: 4 }, b: undead, c: { ...undead, at: at(-30) } });
  const card = scene.propose({ do: "turnUndead", by: "a", mode: "turn" });
  scene.edit("c", { at: at(2) });
  scene.amend(card);
  expect([scene.state("b"), scene.state("c")]).toEqual([[20, "dead"], [20]]);
});

it("corrects a card that has no reading from the present, and gives it one", () => {
  const scene = new Scene(quiet);
  const card = scene.attack(hit(6));
  card.reading = blankReading(quiet, card.reading.actionId);
  scene.scale(card, 0.5);
  expect([scene.state("b"), card.reading.creatures.map(({ hp = 20 }) => hp)]).toEqual([[17], [20, 20]]);
});

it("does not begin again a spell that has been cast, unless that is undone too", () => {
  const scene = new Scene(quiet, { a: { items: [power("spell", { damage: "1d6" })] } });
  const begun = scene.do({ do: "beginSpell", by: "a", item: "spell", targets: [] });
  const cast = scene.round({ damage: [4] }, [["b"]]);
  scene.undo(begun);
  scene.amend(begun);
  expect(scene.get("a")).toMatchObject({ conditions: [], memory: {} });
  scene.undo(begun);
  scene.undo(cast);
  expect([scene.state("a"), scene.get("a").memory]).toEqual([[20], {}]);
  scene.amend(begun);
  expect(scene.state("a")).toEqual([20, "casting"]);
});

it.each([
  ["closed", (scene: Scene) => scene.heal(12), []],
  ["killed", (scene: Scene) => scene.round(), ["mortalWound", "shock"]],
])("redoing a blow whose wound had %s leaves what is still to come", (_, since, conditions) => {
  const scene = new Scene(quiet, { b: { hp: 60, maxHp: 60 } });
  const card = scene.attack(onRow(16, { duration: [1] }));
  since(scene);
  scene.undo(card);
  scene.amend(card);
  expect(scene.state("b").slice(1)).toEqual(conditions);
});

it("plays a card that was blocked as things stand now", () => {
  const scene = new Scene(quiet, { b: { at: at(5) } });
  const card = scene.attack(hit(6));
  scene.hurt(4);
  expect(scene.amend(card)).toMatchObject({ block: { reason: "outOfReach" } });
  scene.amend(card, { override: true }, hit(6));
  expect(card.events).toContainEqual(expect.objectContaining({ type: "damaged", hp: 10 }));
});
