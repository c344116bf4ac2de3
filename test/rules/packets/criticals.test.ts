import { describe, expect, it } from "vitest";
import { readCritical } from "../../../src/rules/packets/criticals.ts";
import { Bout, rulesOf } from "../bout.ts";
import { attack, COMBINED, D20, GLORY, play } from "../scenarios.ts";

const armed = (weapon: object, b: object = {}) => ({ a: { weapon }, b: { hp: 200, ...b } });

describe("extra rolls", () => {
  it.each(
    Object.entries({
      ...{ x2: 1, x3: 2, "19-20/x2": 2, x4: 3, "18-20/x2": 3, x5: 4, "17-20/x2": 4 },
      ...{ "19-20/x3": 4, "15-20/x5": 24, "9-20/x2": 12 },
    }),
  )("for %s number %i", (critical, count) => {
    const step = attack({ toHit: [20, ...Array<number>(30).fill(15)], damage: Array<number>(30).fill(1) });
    expect(play(D20, armed({ critical }), step).damage).toBe(1 + count);
  });

  it("go on after an instant kill, and start no new threat", () => {
    const step = attack({ toHit: [20, 20, 15, 15], damage: [1, 2, 3, 4] });
    expect(play(D20, armed({ critical: "x3" }, { rank: "minor" }), step)).toMatchObject({
      damage: 6,
      b: { hp: 194, conditions: ["dead"] },
    });
  });

  it("take a major NPC to −1, which is death in the classic base without the dying packet", () => {
    const step = attack({ toHit: [2, 10, 2, 10], damage: [1, 1] });
    expect(play({ ...GLORY, criticals: "extraRolls" }, {}, step)).toMatchObject({
      damage: 2,
      b: { hp: -1, conditions: ["dead"] },
    });
  });

  it("never fumble", () => {
    const step = attack({ toHit: [6, 10, 1, 1], damage: [2] });
    expect(play({ ...GLORY, criticals: "extraRolls" }, {}, step)).toMatchObject({
      result: "critical",
      damage: 2,
      a: { weapon: { state: "held" } },
    });
  });

  it("are one blow for staggering and clobbering", () => {
    const step = attack({ toHit: [2, 10, 2, 5], damage: [6, 5], staggerSave: [15], staggerDrop: [6] });
    expect(play({ ...COMBINED, criticals: "extraRolls" }, {}, step)).toMatchObject({
      b: { at: [2, 0], conditions: ["clobbered", "lostAttack"] },
    });
  });

  it("add extra dice once, and modifiers each time", () => {
    const step = attack({ toHit: [20, 15], damage: [1, 6, 2] });
    expect(play(D20, armed({ damage: "1d4 + 1d6[fire]", plus: 1 }), step).damage).toBe(11);
  });

  it("kill nobody when no damage gets through", () => {
    const bout = new Bout(rulesOf("d20house"), { b: { harmedBy: "magic", rank: "minor" } });
    expect(bout.attack({ toHit: [20, 20], damage: [6, 6] })).toMatchObject({ result: "critical", damage: 0 });
    expect(bout.conditions("b")).toEqual([]);
  });

  it("give way to a player's choice of standard criticals", () => {
    const bout = new Bout(rulesOf("d20house"), { a: { criticalStyle: "standard" } });
    expect(bout.attack({ toHit: [20, 2], damage: [3] }).result).toBe("hit");
  });
});

describe("standard criticals", () => {
  it.each([
    [[19, 15], 15, "critical", 6],
    [[19, 14], 15, "hit", 1],
    [[18], 15, "hit", 1],
    [[19], 20, "miss", 0],
    [[20, 20], 30, "critical", 6],
    [[20, 1], 0, "hit", 1],
  ])("read %j against AC %i as %s for %i", (toHit, ac, result, damage) => {
    const creatures = armed({ critical: "19-20/x3" }, { ac });
    const step = attack({ toHit, damage: [1, 2, 3] });
    expect(play({ ...D20, criticals: "standard" }, creatures, step)).toMatchObject({ result, damage });
  });
});

it.each([
  [D20, { undead: true }, "hit"],
  [D20, { traits: ["ooze"] }, "hit"],
  [{ ...D20, criticals: "standard" }, { traits: ["immuneToCriticals"] }, "hit"],
  [GLORY, { traits: ["immuneToCriticals"] }, "hit"],
  [GLORY, { undead: true }, "critical"],
])("under %j, a 20 against %j is a %s", (world, b, result) => {
  expect(play({ ...world, rollToHit: true }, { b }, attack({ toHit: [2, 10], damage: [1] })).result).toBe(result);
});

it("reads a critical as it is printed", () => {
  expect(readCritical("19–20 / ×3")).toEqual({ threat: 19, multiplier: 3 });
  expect(["3", "x0", "21-20/x2", "x99", "keen"].map(readCritical)).toEqual([null, null, null, null, null]);
});
