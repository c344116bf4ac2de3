import { describe, expect, it } from "vitest";
import { CRITICAL_ROWS, tableFaults, throwsOf } from "../../../src/rules/packets/critical-table/rows.ts";
import { Bout, power, rulesOf } from "../bout.ts";
import { attack, heal, MISS, move, onRow, play, round, rounds, TABLE } from "../scenarios.ts";

const tough = { b: { hp: 90 } };

/** The bonus damage, the sides of the die for rounds, and the wound. */
const PUBLISHED: Record<number, [number, number, ...string[]]> = {
  3: [15, 0, "dead"],
  4: [12, 3, "mortalWound", "reeling"],
  5: [12, 0, "paralyzed"],
  6: [12, 6, "armLost", "bleeding", "shock"],
  7: [10, 3, "armLost", "stunned"],
  8: [9, 3, "doubledOver"],
  9: [8, 0, "lostAttack"],
  10: [6, 0],
  11: [6, 0],
  12: [8, 0, "lostAttack"],
  13: [9, 3, "legLost", "prone", "stunned"],
  14: [10, 6, "bleeding", "legLost", "prone", "shock"],
  15: [12, 3, "mortalWound", "prone", "shock"],
  16: [12, 2, "mortalWound", "shock"],
  17: [12, 2, "mortalWound", "prone", "shock"],
  18: [15, 0, "dead"],
};

describe("all 216 throws", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const throws = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => ({ dice: [a, b, c], total: a + b + c }))));

  it.each(Object.entries(PUBLISHED))("that total %s", (key, [bonus, sides, ...conditions]) => {
    for (const { dice, total } of throws.filter(({ total }) => total === Number(key))) {
      const step = (duration: number) => attack(onRow(total, { criticalTable: dice, duration: [duration], limb: [1] }));
      expect(play(TABLE, tough, step(sides))).toMatchObject({ damage: 1 + bonus, b: { hp: 89 - bonus, conditions } });
      expect(play(TABLE, { b: { hp: 90, humanoid: false } }, step(0))).toMatchObject({
        b: { hp: 89 - bonus, conditions: [] },
      });
      if (sides) expect(() => play(TABLE, tough, step(sides + 1))).toThrow("duration");
    }
  });

  it("are shared out among the rows", () => {
    expect(CRITICAL_ROWS.map(throwsOf)).toEqual([1, 3, 6, 10, 15, 21, 25, 54, 25, 21, 15, 10, 6, 3, 1]);
  });
});

describe("wounds", () => {
  const ribs = (duration: number) => attack(onRow(16, { duration: [duration] }));
  const head = (duration: number) => attack(onRow(4, { duration: [duration] }));
  const arm = (more: object) => attack(onRow(7, { duration: [1], ...more }));
  const shoulder = (duration: number) => attack(onRow(6, { duration: [duration], limb: [2] }));

  it.each([
    ["outlast a round of two", [ribs(2), round()], ["mortalWound", "shock"]],
    ["kill as the second ends", [ribs(2), ...rounds(2)], ["dead"]],
    ["each need their own 12", [head(3), ribs(2), heal(23)], ["mortalWound", "reeling"]],
    ["are healed nearest death first", [head(3), ribs(1), heal(12), ...rounds(2)], ["mortalWound", "reeling"]],
    ["both close with 24", [head(3), ribs(1), heal(24)], []],
    ["count no healing from before", [ribs(2), heal(11), head(1), heal(11), round()], ["dead"]],
    ["keep the other's shock", [ribs(2), ribs(2), heal(12)], ["mortalWound", "shock"]],
    ["keep a timed shock", [shoulder(3), ribs(2), heal(12)], ["armLost", "bleeding", "shock"]],
    ["keep the later of two stuns", [arm({ duration: [3], limb: [2] }), arm({}), ...rounds(2)], ["armLost", "stunned"]],
    ["bleed in spite of healing", [shoulder(1), heal(50), round({ bleed: [1] })], ["armLost", "dead"]],
    ["bleed once each", [shoulder(1), shoulder(1), round({ bleed: [2, 1] })], ["armLost", "dead"]],
    ["bleed on their own clocks", [shoulder(2), shoulder(1), round({ bleed: [2] })], ["armLost", "bleeding", "shock"]],
  ])("%s", (_, steps, conditions) => {
    expect(play(TABLE, tough, ...steps)).toMatchObject({ b: { conditions } });
  });

  it("count healing that overflows the maximum", () => {
    expect(play(TABLE, { b: { hp: 60, maxHp: 50 } }, ribs(1), heal(12))).toMatchObject({
      b: { hp: 50, conditions: [] },
    });
  });

  it("spare a victim whom the damage kills, but not one left dying", () => {
    expect(play(TABLE, { b: { hp: 11 } }, attack(onRow(7)))).toMatchObject({
      b: { conditions: ["dead"], weapon: { state: "held" } },
    });
    expect(play({ ...TABLE, dying: true }, { b: { hp: 5 } }, ribs(1), heal(1), round())).toMatchObject({
      b: { hp: -7, conditions: ["dead"] },
    });
  });

  it.each([
    [{}, 1, "dropped"],
    [{}, 2, "held"],
    [{ grip: "offHand" }, 1, "held"],
    [{ grip: "offHand" }, 2, "dropped"],
    [{ grip: "twoHanded" }, 2, "dropped"],
    [{ traits: ["attached"] }, 1, "dropped"],
    [{ kind: "natural" }, 1, "held"],
  ])("leave %j, with arm %i lost, %s", (weapon, limb, state) => {
    expect(play(TABLE, { b: { hp: 90, weapon } }, arm({ limb: [limb] }))).toMatchObject({ b: { weapon: { state } } });
  });

  it("take the other arm the second time, and none the third", () => {
    expect(play(TABLE, tough, arm({ limb: [2] }), arm({ limb: [2] }), arm({}))).toMatchObject({
      b: { conditions: ["armLost", "stunned"], weapon: { state: "dropped" } },
    });
  });

  it("let the reeling move but not fight", () => {
    const { results } = play(TABLE, tough, head(3), attack({}, "b", "a"), { do: "beginSpell", by: "b" }, move([4, 0]));
    expect(results).toEqual(["critical", "blocked", "blocked", "moved"]);
  });

  it("add up lost attacks, and spend the older first", () => {
    const [lose, reply] = [attack(onRow(9)), attack({ toHit: MISS }, "b", "a")];
    const { results } = play(TABLE, tough, lose, round(), lose, reply, round(), reply, reply);
    expect(results.slice(3)).toEqual(["lost", "done", "lost", "miss"]);
  });

  it.each([
    [["paralyzed"], ["paralyzed"]],
    [["paralyzed", "armLost", "legLost"], []],
  ] as const)("after a spell that ends %j, leave a broken neck %j", (ends, left) => {
    const bout = new Bout(rulesOf("glory"), { a: { items: [power("spell", { ends })] } }, { clock: null });
    bout.do({ do: "tableRow", target: "b", total: 5 });
    bout.do({ do: "beginSpell", by: "a", item: "spell", targets: ["b"] });
    expect(bout.conditions("b")).toEqual(left);
  });
});

describe("a GM's own table", () => {
  const row = (from: number, to: number, wounds: object[] = []) => ({ ...CRITICAL_ROWS[7], from, to, wounds });

  it.each([
    [[row(3, 18)], []],
    [[row(3, 9), row(11, 18)], [{ fault: "gap", rows: [1, 2], total: 10 }]],
    [[row(3, 10), row(10, 18)], [{ fault: "overlap", rows: [1, 2], total: 10 }]],
    [[row(2, 18)], [{ fault: "range", rows: [1] }]],
    [[row(3, 18, [{ condition: "stunned", rounds: "1d6+(" }])], [{ fault: "rounds", rows: [1] }]],
  ])("is checked (%#)", (rows, faults) => {
    expect(tableFaults(rows as typeof CRITICAL_ROWS)).toEqual(faults);
  });

  it("is used, with its wounds in any order", () => {
    const wounds = [
      { condition: "shock", rounds: "" },
      { condition: "mortalWound", rounds: "2" },
    ];
    const own = { ...TABLE, criticalRows: [row(3, 18, wounds)] };
    expect(play(own, tough, attack(onRow(3)))).toMatchObject({ b: { hp: 83, conditions: ["mortalWound", "shock"] } });
    expect(play(own, tough, attack(onRow(3)), heal(12))).toMatchObject({ b: { conditions: [] } });
  });
});
