import { describe, expect, it } from "vitest";
import * as s from "../scenarios.ts";
import { DEFAULT_RULES } from "../../../src/rules/game/settings.ts";
import { Bout, marked, rulesOf } from "../bout.ts";

const { attack, beginSpell, COMBINED, D20, damage, GLORY, heal, maneuver, move, onRow, play, round, spendCon } = s;
const dyingAt = (hp: number, more = {}) => ({ b: { rank: "pc", hp, maxHp: 20, conditions: ["dying"], ...more } });
const save = (...faces: number[]) => round({ dyingSave: faces });

describe("hit points", () => {
  const off = { ...D20, dying: false };

  it.each([
    [D20, { rank: "major" }, -30, "dying"],
    [D20, { traits: ["construct"] }, 0, "dead"],
    [COMBINED, { rank: "major" }, 0, "disabled"],
    [GLORY, { rank: "pc" }, 0, "dead"],
    [off, { rank: "pc" }, 0, "disabled"],
    [off, { rank: "minor" }, -9, "dying"],
    [off, { rank: "pc" }, -10, "dead"],
  ])("under %j leave %j at %i %s", (world, b, hp, name) => {
    expect(play({ ...world, clobbered: false }, { b }, damage(20 - hp))).toMatchObject({
      b: { hp, conditions: [name] },
    });
  });

  it.each([
    [1, -4, ["stable"]],
    [5, 0, ["disabled"]],
    [6, 1, []],
    [99, 20, []],
  ])("healed by %i from −5 are %i and %j", (amount, hp, conditions) => {
    expect(play(D20, dyingAt(-5), heal(amount), round())).toMatchObject({ b: { hp, conditions } });
  });

  it.each([
    ["a hit, which lands first", [attack({ toHit: [2, 9], damage: [3] }, "b", "a")], -1],
    ["a maneuver", [maneuver("disarm", { toHit: [1, 9] }, "b", "a")], -1],
    ["a spell only begun", [beginSpell()], 0],
    ["a spell resolved", [beginSpell(), round()], -1],
    ["a move", [move([3, 3])], 0],
  ])("of the disabled after %s", (_, steps, hp) => {
    expect(play(COMBINED, dyingAt(0, { conditions: ["disabled"] }), ...steps)).toMatchObject({
      b: { hp, conditions: hp ? ["dying"] : expect.arrayContaining(["disabled"]) },
    });
  });

  it("are not spent on a lost attack", () => {
    const creatures = dyingAt(0, { conditions: ["disabled", "lostAttack"] });
    expect(play(COMBINED, creatures, attack({}, "b", "a"))).toMatchObject({ result: "lost", b: { hp: 0 } });
  });

  it.each([
    [10, -3, "stable"],
    [11, -4, "dying"],
  ])("with the packet off and a d100 of %i are %i and %s", (face, hp, name) => {
    expect(play(off, dyingAt(-3), round({ stabilize: [face] }))).toMatchObject({ b: { hp, conditions: [name] } });
  });
});

describe("the save", () => {
  it.each([
    [-5, 0, 4, -5, "dead"],
    [-5, 0, 5, -6, "dying"],
    [-5, 0, 14, -6, "dying"],
    [-5, 0, 15, -5, "stable"],
    [-5, 3, 12, -5, "stable"],
    [-1, 30, 1, -1, "dead"],
    [-40, 0, 20, -41, "dying"],
    [-15, 0, 20, -15, "stable"],
    [-16, 0, 20, -17, "dying"],
  ])("at %i, with %i and a roll of %i, leaves %i and %s", (hp, fortitude, face, after, name) => {
    expect(play(COMBINED, dyingAt(hp, { saves: { fortitude } }), save(face))).toMatchObject({
      b: { hp: after, conditions: [name] },
    });
  });

  it("goes in listed order", () => {
    expect(play(D20, { a: dyingAt(-2).b, ...dyingAt(-2) }, save(1, 19))).toMatchObject({
      a: { conditions: ["dead"] },
      b: { conditions: ["stable"] },
    });
  });

  it("follows the GM's ladder", () => {
    const own = { ...D20, dyingLadder: { ...DEFAULT_RULES.dyingLadder, poor: "holds", superb: "recovers" } };
    expect(play(own, dyingAt(-4), save(2), save(19))).toMatchObject({ b: { hp: 0, conditions: ["disabled"] } });
  });
});

describe("giving up CON", () => {
  it.each([
    ["undoes the hit point lost", [save(6), spendCon(19)], { hp: -5, con: 9, conditions: ["stable"] }],
    ["lets a worse roll stand", [save(19), spendCon(2)], { con: 9, conditions: ["dead"] }],
    ["can be done again", [save(2), spendCon(2), spendCon(5)], { hp: -6, con: 8, conditions: ["dying"] }],
    ["rerolls only the last save", [save(6), save(2), spendCon(16)], { hp: -6, conditions: ["stable"] }],
    ["leaves the next save due", [save(2), spendCon(5), save(5)], { hp: -6, conditions: ["dead"] }],
  ])("%s", (_, steps, b) => {
    expect(play(D20, dyingAt(-5), ...steps)).toMatchObject({ b });
  });

  it.each([
    ["before any save", {}, []],
    ["to an NPC", { rank: "major" }, [save(2)]],
    ["at CON 1", { con: 2 }, [save(2), spendCon(2)]],
    ["after the next turn", {}, [save(2), round()]],
    ["after damage", {}, [save(6), damage(1)]],
    ["after damage and as much healing", {}, [save(19), damage(1), heal(1)]],
  ])("is refused %s", (_, more, steps) => {
    expect(play(D20, dyingAt(-5, more), ...steps, spendCon(19)).result).toBe("blocked");
  });

  const ribs = (duration: number) => attack(onRow(16, { duration: [duration] }));
  const frail = { b: { rank: "pc", hp: 10 } };

  it("puts back the wound that death took away, with its clock", () => {
    const steps = [ribs(1), save(2), spendCon(19)];
    expect(play(COMBINED, frail, ...steps)).toMatchObject({ b: { conditions: ["mortalWound", "shock", "stable"] } });
    expect(play(COMBINED, frail, ...steps, round())).toMatchObject({ b: { conditions: ["dead"] } });
  });

  it("still stands when a clock has only run down, but not when it has killed", () => {
    expect(play(COMBINED, frail, ribs(2), save(5), spendCon(19), round())).toMatchObject({
      b: { con: 9, conditions: ["dead"] },
    });
    expect(play(COMBINED, frail, ribs(1), save(5), spendCon(19)).result).toBe("blocked");
  });

  it("lowers maximum hit points with the modifier", () => {
    const b = { rank: "pc", hp: -5, con: 13, conDice: 3, conditions: marked("dying") } as const;
    const bout = new Bout(rulesOf("combined"), { b });
    bout.round({ dyingSave: [2] });
    bout.do({ do: "spendCon", by: "b" }, { dyingSave: [19] });
    expect(bout.get("b")).toMatchObject({ con: 12, maxHp: 17 });
  });
});

it.each([
  ["combined", [], "stable"],
  ["d20house", [13], "stable"],
  ["d20house", [12], "dying"],
] as const)("first aid in %s with %j leaves the patient %s", (preset, faces, name) => {
  const bout = new Bout(rulesOf(preset), { a: { healSkill: 2 }, b: { hp: -3, conditions: marked("dying") } });
  bout.do({ do: "firstAid", by: "a", target: "b" }, { firstAid: [...faces] });
  expect(bout.conditions("b")).toEqual([name]);
});
