import { describe, expect, it } from "vitest";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { effect, marked, power, rulesOf, weapon } from "../../rules/bout.ts";
import { HIT, onRow } from "../../rules/scenarios.ts";
import { type Played, Scene } from "./table.ts";

const combined = rulesOf("combined");
const quiet = rulesOf("combined", { clobbered: false, staggeringBlows: false });
const hit = (damage: number, more = {}) => ({ toHit: HIT, damage: [damage], ...more });
const sized = (hp: number, more = {}) => ({ hp, maxHp: hp, ...more });
const orc = (hp: number, more = {}) => sized(hp, { rank: "minor", side: "orcs", morale: 8, ...more });
const types = ({ events }: Played) => events.map(({ type }) => type);
const greatsword = { items: [weapon({ damage: "1d12" })] };

describe("hit points", () => {
  it.each([
    [[0.5], 22],
    [[0.5, 1], 22],
    [[2], 16],
    [[0.5, 2], 16],
    [[2, 1], 22],
  ])("a hit for 6, healed since, scaled by %j leaves %i of 22", (scales, hp) => {
    const scene = new Scene(quiet, { b: sized(22) });
    const card = scene.attack(hit(6));
    scene.heal(6);
    for (const scale of scales) scene.scale(card, scale);
    expect(scene.state("b")).toEqual([hp]);
  });

  it("counts only the healing that there was room for", () => {
    const scene = new Scene(quiet, { b: { hp: 17 } });
    const card = scene.heal(10);
    scene.hurt(8);
    scene.scale(card, 2);
    expect(scene.state("b")).toEqual([12]);
    scene.amend(card, { adjust: { total: 1 } });
    expect(scene.state("b")).toEqual([10]);
  });

  it("undoes no more than a capped correction gave", () => {
    const scene = new Scene(quiet, { b: { hp: 10 } });
    const card = scene.heal(4);
    scene.heal(4);
    scene.scale(card, 2);
    expect(scene.state("b")).toEqual([20]);
    scene.undo(card);
    expect(scene.state("b")).toEqual([14]);
  });

  it("makes a write that was vetoed, and does not take back what it never dealt", () => {
    const scene = new Scene(quiet, { c: {} });
    const card = scene.do({ do: "damage", targets: ["b", "c"], amount: 10 });
    scene.edit("c", { hp: 20 });
    card.changes = card.changes.filter(({ on }) => on !== "c");
    scene.scale(card, 0.5);
    expect([scene.state("b"), scene.state("c")]).toEqual([[15], [15]]);
  });

  it("lets one who has been healed since live through a doubled blow", () => {
    const scene = new Scene(combined, { b: orc(6, { conditions: marked("prone") }) });
    const card = scene.attack(hit(4));
    scene.heal(4);
    scene.scale(card, 2);
    expect([scene.state("b"), types(card).includes("died")]).toEqual([[2, "clobbered", "prone"], false]);
  });

  it("kills one who has been hurt since, says so, and can take that back", () => {
    const scene = new Scene(quiet, { b: orc(10, { conditions: marked("prone") }), c: orc(6) });
    const card = scene.attack(hit(3));
    scene.hurt(5);
    scene.scale(card, 2);
    expect(scene.state("b")).toEqual([-1, "dead"]);
    expect(types(card)).toEqual(expect.arrayContaining(["died", "moraleDue"]));
    scene.scale(card, 1);
    expect([scene.state("b"), scene.get("a").engaging]).toEqual([[2, "prone"], ["b"]]);
  });

  it("corrects each target of a spell, and names one that has gone", () => {
    const items = [power("spell", { damage: "2d6", save: "spells", onSave: "half" })];
    const scene = new Scene(quiet, { a: { items }, c: {}, d: {} }, { clock: null });
    const intent: Intent = { do: "beginSpell", by: "a", item: "spell", targets: ["b", "c", "d"] };
    const card = scene.do(intent, { damage: [4, 4], save: [1, 20, 1] });
    scene.edit("d", null);
    scene.scale(card, 0.5);
    expect([scene.state("b"), scene.state("c"), card.kept]).toMatchObject([[16], [18], [{ on: "d", field: "hp" }]]);
    expect(scene.get("a")).toMatchObject({ spellsExpended: 1, items: [{ quantity: 0 }] });
  });
});

describe("wounds", () => {
  const wounded = () => {
    const scene = new Scene(quiet, { b: sized(60) });
    const card = scene.attack(onRow(15, { duration: [3] }));
    scene.round();
    scene.heal(7);
    const wound = () => scene.get("b").conditions.find(({ name }) => name === "mortalWound");
    return { scene, card, wound };
  };

  it("keeps the rounds and the healing that a mortal wound has counted", () => {
    const { scene, card, wound } = wounded();
    const before = wound();
    scene.scale(card, 0.5);
    expect([before, wound()]).toMatchObject([{ turnsLeft: 2, amount: 7 }, before]);
  });

  it("keeps them when the wound is taken away and given back", () => {
    const { scene, card, wound } = wounded();
    const before = wound();
    scene.scale(card, 0);
    expect(scene.state("b")).toEqual([60]);
    scene.scale(card, 1);
    expect(wound()).toEqual(before);
  });

  it("does not reopen one that has closed", () => {
    const { scene, card } = wounded();
    scene.heal(5);
    scene.scale(card, 2);
    expect(scene.state("b").slice(1)).toEqual(["prone"]);
  });

  it("closes one when doubled healing adds up to 12, and reopens it when that is taken back", () => {
    const scene = new Scene(quiet, { b: sized(60) });
    scene.attack(onRow(16, { duration: [2] }));
    const card = scene.heal(4);
    scene.heal(5);
    scene.scale(card, 2);
    expect(scene.state("b").slice(1)).toEqual([]);
    scene.scale(card, 1);
    expect(scene.get("b").conditions).toContainEqual(expect.objectContaining({ name: "mortalWound", amount: 9 }));
  });

  it("lets in the venom of a bite that no longer kills, once it has the save", () => {
    const items = [weapon({ effect: effect({ condition: "paralyzed", save: "paralysis" }) })];
    const scene = new Scene(quiet, { a: { items }, b: orc(6) });
    const card = scene.attack(hit(6));
    const waiting = scene.correct(card, { ...card.intent, adjust: { scale: 0.5 } } as Intent, {
      roll: () => undefined,
      decide: () => undefined,
    });
    expect([waiting, scene.state("b")]).toMatchObject([{ need: { throw: { purpose: "save" } } }, [0, "dead"]]);
    scene.scale(card, 0.5, { save: [1] });
    expect(scene.state("b")).toEqual([3, "paralyzed"]);
  });

  it("does not clobber for a turn that is long past", () => {
    const scene = new Scene(combined, { b: sized(10) });
    const card = scene.attack(hit(4));
    scene.round();
    scene.round();
    scene.scale(card, 2);
    expect([scene.state("b"), types(card).includes("conditionBegan")]).toEqual([[2], false]);
  });

  it("does not bring back Clobbered from a blow that was halved while its victim was dead", () => {
    const scene = new Scene(combined, { b: orc(6) });
    const [first, second] = [scene.attack(hit(4)), scene.attack(hit(3))];
    scene.scale(first, 0.5);
    expect(scene.state("b")).toEqual([1]);
    scene.undo(second);
    expect(scene.state("b")).toEqual([4]);
  });

  it("lifts a death by the dying save, and brings it back only with the harm", () => {
    const scene = new Scene(quiet, { a: greatsword, b: { hp: 8 } });
    const card = scene.attack(hit(10));
    scene.round({ dyingSave: [1] });
    scene.scale(card, 0.5);
    expect(scene.state("b")).toEqual([3]);
    scene.scale(card, 1);
    expect(scene.state("b")).toEqual([-2, "dead"]);
    scene.scale(card, 0.5);
    scene.hurt(12);
    scene.undo(card);
    expect(scene.state("b")).toEqual([-4, "dying"]);
  });
});
