import { describe, expect, it } from "vitest";
import { blowsOf } from "../../../src/rules/actions/blows.ts";
import { resolveAttempt } from "../../../src/rules/game/attempts.ts";
import { openingThrows } from "../../../src/rules/game/opening-throws.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import { at, Bout, effect, gear, marked, rulesOf, varied, weapon } from "../bout.ts";
import { HIT, MISS } from "../scenarios.ts";

const D20 = rulesOf("d20house");
const CLASSIC = rulesOf("d20house", { base: "classic" });
const bow = weapon({ kind: "missile", range: { short: 50, medium: 100, long: 150 } });
type Some = Partial<Creature>;

/** The lowest roll from 2 to 19 that hits, or why there is none. */
function needed(world: typeof D20, a: Some, b: Some, more = {}) {
  for (let face = 2; face < 20; face++) {
    const { result } = new Bout(world, { a, b }).attack({ toHit: [face], damage: [1] }, more);
    if (result !== "miss") return result === "hit" ? face : result;
  }
  return 20;
}

describe("the roll needed", () => {
  const grappled = [{ id: "grip", name: "grappling", other: "c" }] as const;

  it.each<[string, Some, Some, object, number | string]>([
    ["melee takes STR and the plus", { attackBonus: 1, str: 2, dex: 5, items: [weapon({ plus: 1 })] }, {}, {}, 6],
    ["a throw takes DEX", { str: 5, dex: 2, items: [weapon({ kind: "thrown" })] }, {}, {}, 8],
    ["the small hit more easily", { size: "small" }, {}, {}, 9],
    ["the gargantuan less so", { size: "gargantuan" }, {}, {}, 14],
    ["a listed bonus is final", { str: 4, size: "huge", items: [weapon({ listedBonus: 3, plus: 2 })] }, {}, {}, 7],
    ["a charge, a flank and a further attack", {}, {}, { charge: true, flanking: true, iteration: 1 }, 11],
    [
      "armour and shield",
      {},
      { items: [gear({ type: "armor", ac: 4 }), gear({ type: "shield", state: "held", ac: 1 })] },
      {},
      15,
    ],
    ["a touch", {}, { ac: 18, touchAc: 11 }, { touch: true }, 11],
    ["the stunned and cowering", {}, { ac: 13, dexToAc: 3, conditions: marked("stunned", "cowering") }, {}, 8],
    ["a DEX penalty stays", {}, { ac: 9, dexToAc: -1, conditions: marked("surprised") }, {}, 9],
    ["the sleeping and prone", {}, { conditions: marked("asleep", "prone") }, {}, 6],
    ["a shot at the helpless", { items: [bow] }, { conditions: marked("held") }, {}, 10],
    ["a shot at the prone", { items: [bow] }, { conditions: marked("prone") }, {}, 14],
    ["a shot by the prone", { items: [bow], conditions: marked("prone") }, {}, {}, 10],
    ["a blow by the prone", { conditions: marked("prone") }, {}, {}, 14],
    ["the blind", { conditions: marked("blinded") }, {}, {}, 14],
    ["into a grapple", {}, { ac: 12, dexToAc: 2, conditions: grappled }, {}, 10],
    ["two full increments", { items: [bow] }, { at: at(21) }, {}, 14],
    ["a range asked for", { items: [bow], at: null }, { at: null }, { range: 60 }, 12],
    ["melee with no map", { at: null }, { at: null }, {}, 10],
    ["10 ft off", {}, { at: at(2) }, {}, "outOfReach"],
    ["10 ft off, by the GM's leave", {}, { at: at(2) }, { override: true }, 10],
    ["a giant's reach", { reach: 10 }, { at: at(2) }, {}, 10],
    [
      "two hands with one arm",
      { items: [weapon({ grip: "twoHanded" })], conditions: marked("armLost") },
      {},
      {},
      "armLost",
    ],
    ["an unreadable formula", { items: [weapon({ damage: "1d6+(" })] }, {}, {}, "unreadable"],
    ["a target that has gone", {}, {}, { target: "nobody" }, "gone"],
  ])("%s", (_, a, b, more, roll) => {
    expect(needed(D20, a, b, more)).toBe(roll);
  });

  it("goes by short, medium and long range in the classic base, and not by size", () => {
    const rolls = [10, 11, 20, 30, 31].map((x) => needed(CLASSIC, { items: [bow], size: "huge" }, { at: at(x) }));
    expect(rolls).toEqual([9, 10, 10, 11, "outOfRange"]);
  });
});

describe("damage taken from a roll of 6 and 4", () => {
  it.each<[Some, Parameters<typeof weapon>[0], number]>([
    [{ harmedBy: "silver" }, {}, 0],
    [{ harmedBy: "silver" }, { traits: ["silver"] }, 6],
    [{ harmedBy: "silver" }, { plus: 1 }, 7],
    [{ harmedBy: "magic" }, { traits: ["silver"] }, 0],
    [{ halves: ["cutting"], reduction: 2 }, {}, 1],
    [{ reduction: 9 }, {}, 0],
    [{ reduction: 5, reductionBypass: "blunt" }, { damageType: "blunt" }, 6],
    [{ immunities: ["fire"] }, { damage: "1d6+1d6[Fire]" }, 6],
    [{}, { damage: "1d6-9" }, 1],
    [{}, { damage: "" }, 0],
  ])("by %j from %j is %i", (b, made, taken) => {
    const bout = new Bout(D20, { a: { items: [weapon(made)] }, b });
    expect(bout.attack({ toHit: [15], damage: [6, 4] }).result).toBe("hit");
    expect(bout.get("b").hp).toBe(20 - taken);
  });

  it("is what thresholds and wounds go by", () => {
    const bout = new Bout(rulesOf("combined"), { b: { reduction: 30 } });
    bout.attack({ toHit: [6, 10], damage: [6], criticalTable: [6, 6, 6] });
    expect(bout.get("b")).toMatchObject({ hp: 20, conditions: [] });
  });

  it("can be halved or retyped by the GM", () => {
    const dealt = (adjust: object) => new Bout(D20).attack({ toHit: [15], damage: [5] }, { adjust }).damage;
    expect([dealt({ scale: 0.5 }), dealt({ scale: 2 }), dealt({ total: 3 })]).toEqual([2, 10, 3]);
  });
});

it.each([
  [14, {}, ["paralyzed"]],
  [15, {}, []],
  [2, { immunities: ["paralyzed"] }, []],
])("carries an effect: a save of %i by %j leaves %j", (face, b, conditions) => {
  const touch = weapon({ damage: "", effect: effect({ condition: "paralyzed", rounds: "2d4", save: "paralysis" }) });
  const bout = new Bout(rulesOf("glory"), { a: { items: [touch] }, b });
  bout.attack({ toHit: HIT, save: [face], duration: [1, 1] });
  expect(bout.conditions("b")).toEqual(conditions);
});

it("counts arrows only when the world does", () => {
  const a = { items: [{ ...bow, ammunition: "gear" }, gear({ quantity: 1 })] };
  const twice = (bout: Bout) => [bout.attack({ toHit: MISS }).result, bout.attack({ toHit: MISS }).result];
  expect(twice(new Bout(rulesOf("glory", { ammunition: true }), { a }))).toEqual(["miss", "noAmmunition"]);
  expect(twice(new Bout(rulesOf("glory"), { a }))).toEqual(["miss", "miss"]);
});

it("rolls with no target, and changes nothing", () => {
  const played = new Bout(rulesOf("glory")).attack({ toHit: HIT, damage: [4] }, { target: null });
  expect(played).toMatchObject({ result: "unaimed", changes: [] });
  expect(played.told("attackRolled")).toMatchObject([{ total: 19 }]);
});

it("costs a charger 2 AC until its next turn", () => {
  const bout = new Bout(D20);
  const reply = () => bout.attack({ toHit: [8], damage: [1] }, { by: "b", target: "a" }).result;
  bout.attack({ toHit: [2] }, { charge: true });
  expect(reply()).toBe("hit");
  bout.round();
  expect(reply()).toBe("miss");
});

it("gives further attacks from a bonus of +6, in the d20 base only", () => {
  const count = (world: typeof D20, attackBonus: number) =>
    blowsOf(world, varied({ attackBonus }, new Bout(world).get("a")), [weapon()]).length;
  expect([5, 6, 10, 11, 16].map((bonus) => count(D20, bonus))).toEqual([1, 2, 2, 3, 4]);
  expect(count(CLASSIC, 16)).toBe(1);
});

it("opens with the attack and damage dice, or with the reason for refusing", () => {
  const open = (b: Some) => {
    const { rules, situation } = new Bout(rulesOf("glory"), { b });
    return openingThrows(resolveAttempt, rules, situation, { do: "attack", by: "a", target: "b", weapon: "weapon" });
  };
  expect(open({})).toMatchObject([{ dice: [6, 10] }, { dice: [6] }]);
  expect(open({ at: at(5) })).toMatchObject({ reason: "outOfReach" });
});
