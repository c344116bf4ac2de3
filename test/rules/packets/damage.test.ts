import { describe, expect, it } from "vitest";
import { attack, D20, damage, play, round } from "../scenarios.ts";

describe("strength", () => {
  const worlds = [D20, { ...D20, flatStrength: false }, { ...D20, flatStrength: false, base: "classic" }];

  it.each([
    [3, { grip: "primary" }, [], [3, 3, 3]],
    [3, { grip: "offHand" }, [], [0, 1, 3]],
    [3, { grip: "offHand" }, ["strongOffHand"], [3, 3, 3]],
    [3, { grip: "twoHanded" }, [], [3, 4, 3]],
    [3, { kind: "natural" }, [], [3, 3, 3]],
    [3, { kind: "thrown" }, [], [3, 3, 0]],
    [3, { kind: "missile" }, [], [0, 0, 0]],
    [-3, { grip: "offHand" }, [], [-3, -3, -3]],
    [-3, { grip: "twoHanded" }, [], [-3, -3, -3]],
    [-3, { kind: "thrown" }, [], [-3, -3, 0]],
    [-3, { kind: "missile" }, [], [0, 0, 0]],
  ])("of %i with %j and %j adds %j: flat, d20 and classic", (str, weapon, traits, added) => {
    const step = attack({ toHit: [19], damage: [6] });
    const dealt = worlds.map((world) => play(world, { a: { str, weapon, traits } }, step).damage);
    expect(dealt).toEqual(added.map((bonus) => 6 + bonus));
  });
});

describe("fixed damage", () => {
  const fixed = { ...D20, fixedDamage: "everyone" };

  it.each([
    ["2d6+3", [7, 9, 11]],
    ["1d3", [1, 2, 3]],
    ["1d2", [1, 1, 2]],
    ["1d5", [2, 3, 4]],
    ["1d4-3", [1, 1, 1]],
    ["1d8+2d6[fire]", [7, 10, 13]],
    ["4", [4, 4, 4]],
  ])("makes %s into %j", (formula, dealt) => {
    const deal = (world: object) => (face: number) =>
      play(world, { a: { weapon: { damage: formula } } }, attack({ toHit: [15], fudge: [face] })).damage;
    expect([-1, 0, 1].map(deal(fixed))).toEqual(dealt);
    expect([1, 2, 3, 4, 5, 6].map(deal({ ...fixed, fudgeDie: "d6" }))).toEqual(dealt.flatMap((each) => [each, each]));
  });

  it.each([
    ["pc", 6],
    ["major", 3],
    ["minor", 3],
  ])("for NPCs only has a %s deal %i", (rank, dealt) => {
    const step = attack({ toHit: [15], fudge: [0], damage: [6] });
    expect(play({ ...D20, fixedDamage: "npcs" }, { a: { rank } }, step).damage).toBe(dealt);
  });

  it.each(["off", false])("is off when set to %j", (fixedDamage) => {
    expect(play({ ...D20, fixedDamage }, {}, attack({ toHit: [15], damage: [6] })).damage).toBe(6);
  });

  it("throws a Fudge die each time that damage is dealt", () => {
    expect(play(fixed, { a: { str: 1 } }, attack({ toHit: [20, 15], fudge: [1, 0] })).damage).toBe(9);
  });
});

describe("clobbered", () => {
  it.each([
    ["half is not enough", {}, [damage(10)], []],
    ["more than half is", { humanoid: false }, [damage(11)], ["clobbered"]],
    ["half of an odd maximum", { hp: 21 }, [damage(11)], ["clobbered"]],
    ["the maximum counts, not what is left", { hp: 12, maxHp: 40 }, [damage(11)], []],
    ["two blows do not add up", {}, [damage(6), damage(6)], []],
    ["it passes with the next turn", {}, [damage(11), round()], []],
    ["the disabled are marked", {}, [damage(20)], ["clobbered", "disabled"]],
    ["the dying are not", {}, [damage(21)], ["dying"]],
    ["there is no save against massive damage", { hp: 200 }, [damage(90)], []],
  ])("%s", (_, b, steps, conditions) => {
    expect(play(D20, { b }, ...steps)).toMatchObject({ b: { conditions } });
  });
});
