import { describe, expect, it } from "vitest";
import { attack, COMBINED, D20, damage, free, HIT, maneuver, MISS, move, onRow, play, round } from "../scenarios.ts";

const FEATS = ["BullRush", "Disarm", "Grapple", "Overrun", "Sunder", "Trip"].map((name) => `improved${name}`);
const flail = { traits: ["trip"] };
/** Provokes nothing. */
const adept = (more = {}) => ({ traits: FEATS, weapon: flail, ...more });
const roll = (name: string, face: number) => maneuver(name, { toHit: [face], damage: [1] });

describe("the roll", () => {
  it.each([
    ["trip", { attackBonus: 2, str: 1, dex: 5 }, { attackBonus: 4, str: 2, ac: 30 }, 13],
    ["trip", { weapon: { ...flail, plus: 3 } }, {}, 10],
    ["trip", { size: "huge" }, { size: "small" }, 7],
    ["trip", { conditions: ["prone"] }, {}, 14],
    ["trip", {}, { conditions: ["stunned", "shock"] }, 8],
    ["trip", {}, { conditions: ["prone", "paralyzed"] }, 6],
    ["trip", {}, { size: "large" }, 11],
    ["trip", {}, { legs: 4, traits: ["stability"] }, 14],
    ["trip", { str: 5 }, { legs: 6, traits: ["stability"] }, 15],
    ["bullRush", {}, { size: "large", legs: 8, traits: ["stability"] }, 15],
    ["bullRush", { size: "small" }, {}, 15],
    ["overrun", {}, { legs: 4 }, 14],
    ["disarm", { str: 9 }, { weapon: { grip: "twoHanded", traits: ["attached"] } }, 15],
    ["disarm", { weapon: null }, {}, 14],
    ["disarm", { weapon: { kind: "natural" } }, {}, 10],
    ["disarm", { size: "colossal" }, { size: "gargantuan" }, 6],
    ["disarm", { size: "fine" }, { size: "diminutive" }, 14],
    ["sunder", { size: "tiny" }, { size: "huge" }, 14],
    ["grapple", { weapon: null }, {}, 10],
    ["grapple", { weapon: { grip: "twoHanded" } }, {}, 14],
    ["grapple", { weapon: null, conditions: ["armLost"] }, {}, 14],
    ["grapple", { humanoid: false }, {}, 10],
    ["grapple", { weapon: { kind: "natural" } }, {}, 10],
    ["cling", {}, { size: "huge" }, 16],
  ])("to %s, by %j against %j, needs %i", (name, a, b, needed) => {
    expect(play(D20, { a: adept(a), b }, roll(name, needed)).result).toBe("barely");
  });

  it("never fumbles", () => {
    expect(play(COMBINED, { a: adept() }, maneuver("sunder", { toHit: [1, 1] }))).toMatchObject({
      result: "terrible",
      a: { weapon: { state: "held" }, engaging: ["b"] },
    });
  });

  it.each([
    ["trip", {}, { traits: ["untrippable"] }],
    ["trip", { weapon: { kind: "natural" } }, {}],
    ["trip", { conditions: ["reeling"] }, {}],
    ["trip", {}, { at: [2, 0] }],
    ["disarm", {}, { weapon: null }],
    ["disarm", {}, { weapon: { kind: "natural" } }],
    ["sunder", {}, { weapon: { kind: "natural" } }],
    ["grapple", { size: "small" }, { size: "large" }],
    ["cling", {}, { size: "large" }],
    ["bullRush", { conditions: ["grappling"] }, {}],
    ["escape", {}, {}],
  ])("to %s, by %j against %j, is refused before any die", (name, a, b) => {
    expect(play(D20, { a: adept(a), b }, maneuver(name)).result).toBe("blocked");
  });

  it("is refused with the packet off, and spent on a lost attack", () => {
    expect(play({ ...D20, maneuvers: false }, {}, maneuver("disarm")).result).toBe("blocked");
    expect(play(COMBINED, { a: { conditions: ["lostAttack"] } }, maneuver("bullRush"))).toMatchObject({
      result: "lost",
      a: { conditions: [], engaging: [] },
    });
  });
});

describe("the attack of opportunity", () => {
  const dice = { toHit: [9], damage: [1], ...free({ toHit: [10], damage: [2] }) };

  it.each([
    ["bullRush", {}, {}, true],
    ["overrun", { traits: ["improvedUnarmedStrike"] }, {}, true],
    ["grapple", {}, {}, true],
    ["grapple", { traits: ["improvedUnarmedStrike"] }, {}, false],
    ["trip", { weapon: null }, {}, true],
    ["sunder", { weapon: null }, {}, true],
    ["sunder", { weapon: { kind: "natural" } }, {}, false],
    ["bullRush", {}, { weapon: null }, false],
    ["bullRush", {}, { weapon: null, traits: ["improvedUnarmedStrike"] }, true],
    ["bullRush", {}, { weapon: { kind: "natural" } }, true],
    ["bullRush", {}, { weapon: { kind: "missile" } }, false],
    ["bullRush", {}, { conditions: ["lostAttack"] }, true],
    ["bullRush", {}, { conditions: ["surprised"] }, false],
    ["bullRush", {}, { conditions: ["grappling"] }, false],
    ["bullRush", {}, { conditions: ["reeling"] }, false],
  ])("on a %s by %j against %j: %s", (name, a, b, isMade) => {
    expect(play(D20, { a, b }, maneuver(name, dice))).toMatchObject({ a: { hp: isMade ? 18 : 20 } });
  });

  it("comes once a round, from the target only", () => {
    const rush = maneuver("bullRush", dice);
    expect(play(D20, { c: { at: [0, 1] } }, rush, rush, round(), rush)).toMatchObject({ a: { hp: 16 } });
  });

  it("is not provoked by a punch with the packet off", () => {
    expect(play({ ...D20, maneuvers: false }, { a: { weapon: null } }, attack(dice))).toMatchObject({ a: { hp: 20 } });
  });

  it.each([
    ["fells it", { hp: 1 }, { toHit: HIT, damage: [2] }],
    ["stuns it", {}, onRow(8, { duration: [1], staggerSave: [20] })],
    ["pushes it away", {}, { toHit: [4, 10], damage: [6], staggerSave: [2], staggerDrop: [6] }],
  ])("stops an attacker when it %s, and nobody is engaged", (_, a, blow) => {
    for (const step of [maneuver("grapple", free(blow)), attack(free(blow))]) {
      expect(play(COMBINED, { a: { weapon: null, ...a } }, step)).toMatchObject({
        result: "stopped",
        damage: 0,
        a: { engaging: [] },
        b: { engaging: [] },
      });
    }
  });

  it("lets one that it only disables go on, at a price", () => {
    expect(play(D20, { a: { hp: 2, maxHp: 9 } }, maneuver("bullRush", { ...dice, toHit: [10] }))).toMatchObject({
      a: { hp: -1, conditions: ["dying"] },
      b: { at: [2, 0] },
    });
  });

  it("leaves a defender who dies of the effort only dead", () => {
    const b = { rank: "minor", hp: 0, maxHp: 5, conditions: ["disabled"] };
    expect(play(D20, { a: { weapon: null }, b }, maneuver("trip", { ...dice, toHit: [15] }))).toMatchObject({
      b: { hp: -1, conditions: ["dead"] },
    });
  });
});

describe("bull rush and overrun", () => {
  it.each([
    [14, {}, 2],
    [15, {}, 3],
    [20, {}, 4],
    [20, { str: -15 }, 2],
    [19, { str: 40 }, 7],
    [19, { str: 40, speed: 20 }, 5],
    [19, { str: 40, conditions: ["legLost"] }, 4],
  ])("a roll of %i by %j pushes to column %i", (face, a, x) => {
    expect(play(D20, { a: adept(a) }, roll("bullRush", face))).toMatchObject({ a: { at: [0, 0] }, b: { at: [x, 0] } });
  });

  it("pushes as far as the next creature, with no free attacks", () => {
    const steps = [attack({ toHit: MISS }, "d"), maneuver("bullRush", { toHit: [2, 9] })];
    expect(play(COMBINED, { a: adept({ str: 9 }), c: { at: [4, 0] }, d: { at: [1, 1] } }, ...steps)).toMatchObject({
      b: { hp: 20, at: [3, 0], conditions: [] },
    });
  });

  it.each(["bullRush", "overrun"])("a poor %s falls only in a shared square", (name) => {
    expect(play(D20, { a: adept() }, roll(name, 6))).toMatchObject({ a: { at: [0, 0], conditions: [] } });
    expect(play(D20, { a: adept() }, roll(name, 5))).toMatchObject({ a: { conditions: ["prone"] } });
    expect(play(D20, { a: adept(), c: { at: [0, 0] } }, roll(name, 9))).toMatchObject({ a: { conditions: ["prone"] } });
  });

  it("overruns to the first free square", () => {
    expect(play(D20, { a: adept(), c: {}, d: {} }, roll("overrun", 10))).toMatchObject({
      a: { at: [4, 0] },
      b: { at: [1, 0], conditions: [] },
    });
  });

  it("passes one who steps aside, with no dice at all", () => {
    expect(play(D20, { b: { at: [1, 1] } }, { ...maneuver("overrun"), stepAside: true })).toMatchObject({
      result: "steppedAside",
      a: { at: [2, 2] },
      b: { at: [1, 1] },
    });
  });
});

describe("disarm and sunder", () => {
  it.each([
    [6, {}, "held"],
    [5, {}, "dropped"],
    [5, { kind: "missile" }, "held"],
  ])("a failed disarm of %i against %j leaves the attacker's weapon %s", (face, weapon, state) => {
    expect(play(D20, { b: { weapon } }, roll("disarm", face))).toMatchObject({ a: { weapon: { state } } });
  });

  it("drops a weapon that has just lost a plus, and does not catch it", () => {
    const step = maneuver("disarm", { "free.toHit": [1, 1], "free.weaponSave": [1], toHit: [2, 9] });
    const creatures = { a: { weapon: null }, b: { weapon: { plus: 2 } } };
    expect(play(COMBINED, creatures, step)).toMatchObject({ b: { weapon: { state: "dropped", plus: 1 } } });
  });

  it("leaves the disarmed unable to attack", () => {
    const creatures = { a: adept({ str: 9 }), b: { weapon: { traits: ["attached"] } } };
    expect(play(D20, creatures, roll("disarm", 11), attack({}, "b", "a"))).toMatchObject({
      result: "blocked",
      b: { weapon: { state: "dropped" } },
    });
  });

  it.each([
    [3, { state: "held", hp: 5 }],
    [6, { state: "held", hp: 3 }],
    [12, { state: "broken", hp: 0 }],
  ])("sunders with STR, a plus and a die of %i, and never crits", (face, weapon) => {
    const creatures = { a: { str: 4, weapon: { damage: "1d12", plus: 2 } } };
    expect(play(D20, creatures, maneuver("sunder", { toHit: [20], damage: [face] }))).toMatchObject({
      b: { hp: 20, weapon },
    });
  });
});

describe("a grapple", () => {
  const held = (...steps: object[]) =>
    play(D20, { a: adept({ weapon: null }), c: { at: [1, 1] } }, roll("grapple", 10), ...steps);
  const byB = (name: string, face: number) => maneuver(name, { toHit: [face] }, "b", "a");

  it("costs an attack 4", () => {
    const stab = (face: number) => attack({ toHit: [face], damage: [1] }, "b", "a");
    expect(held(stab(13), stab(14)).results).toEqual(["barely", "miss", "hit"]);
  });

  it.each([
    ["a failed escape", [byB("escape", 9)], ["grappling"], ["grappling"]],
    ["an escape", [byB("escape", 10)], [], []],
    ["a pin", [roll("pin", 10)], ["grappling"], ["grappling", "pinned"]],
    ["an escape from a pin", [roll("pin", 10), byB("escape", 10)], [], []],
    ["the holder falls", [damage(21, "a")], ["dying"], []],
    ["the one held falls", [damage(21)], ["grappling"], ["dying", "grappling"]],
    ["the one held pins, and falls", [byB("pin", 14), damage(21)], ["grappling"], ["dying", "grappling"]],
    ["the one held dies", [damage(21), round({ dyingSave: [1] })], [], ["dead"]],
    ["a push parts them", [maneuver("bullRush", { toHit: [15] }, "c")], [], []],
  ])("after %s", (_, steps, a, b) => {
    expect(held(...steps)).toMatchObject({ a: { conditions: a }, b: { conditions: b } });
  });

  it("leaves the pinned only escape, and 4 easier for others to hit", () => {
    const outsider = (face: number) => attack({ toHit: [face], damage: [1] }, "c");
    const { results } = held(roll("pin", 10), attack({}, "b", "a"), byB("pin", 20), outsider(5), outsider(6));
    expect(results.slice(2)).toEqual(["blocked", "blocked", "miss", "hit"]);
  });

  it("moves both at half speed", () => {
    expect(held(roll("drag", 10))).toMatchObject({
      a: { at: [-3, 0], conditions: ["grappling"] },
      b: { at: [-2, 0] },
    });
  });

  it("that was marked by hand can become a pin", () => {
    const creatures = { a: { weapon: null, conditions: ["grappling"] }, b: { conditions: ["grappling"] } };
    expect(play(D20, creatures, roll("pin", 10))).toMatchObject({ b: { conditions: ["grappling", "pinned"] } });
  });

  it.each([
    ["walks off", [move([5, 0])]],
    ["dies", [damage(21)]],
  ])("as a cling ends when the giant %s", (_, steps) => {
    const creatures = { a: adept(), b: { size: "huge", rank: "minor" } };
    expect(play(D20, creatures, roll("cling", 19), ...steps)).toMatchObject({ a: { conditions: [] } });
  });

  it("without ending the cling of the one who was held", () => {
    const creatures = { a: adept(), b: adept({ size: "huge" }) };
    const steps = [maneuver("grapple", { toHit: [20] }, "b", "a"), roll("cling", 20), damage(21)];
    expect(play(D20, creatures, ...steps)).toMatchObject({ a: { conditions: ["clinging"] } });
  });
});

it("a bull rusher with no speed pushes nobody", () => {
  expect(play(D20, { a: adept({ speed: 0 }), b: {} }, roll("bullRush", 19))).toMatchObject({ b: { at: [1, 0] } });
});
