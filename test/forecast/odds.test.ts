import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { has } from "../../src/engine/conditions.ts";
import { totalOf } from "../../src/engine/dice.ts";
import { blindOddsOf } from "../../src/forecast/odds/blind-odds.ts";
import { chancesOf } from "../../src/forecast/odds/chances.ts";
import type { OddsQuery } from "../../src/forecast/odds/query.ts";
import { PATIENT, queryOf, scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { Walked } from "../../src/forecast/odds/tree.ts";
import { type FlatEffect, weaponAbility } from "../../src/rules/abilities/flat-effect.ts";
import { DEFAULT_RULES, SWITCH_NAMES } from "../../src/rules/game/settings.ts";
import { MANEUVERS } from "../../src/rules/packets/maneuvers/maneuvers.ts";
import { stepReport } from "../../src/scenario/report.ts";
import { IS_THOROUGH } from "../effort.ts";
import { effect as effectWith } from "../rules/bout.ts";
import { bruteForce } from "./brute-force.ts";
import { altered, duel } from "./duel.ts";

const SLOW = 120_000;
const D20 = { preset: "d20house" };
const wielding = (damage: string, critical = "x2") => ({ attackBonus: 3, weapon: { damage, critical } });

/** The quick run takes every third. */
const some = <Case>(all: readonly Case[]) => all.filter((_, index) => IS_THOROUGH || index % 3 === 1);

function expectToMatch(action: OddsQuery, expected: Record<string, number>): void {
  const odds = chancesOf(action, PATIENT);
  const close = Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value, 9)]);
  expect(odds).toMatchObject({ precision: { exact: true }, chances: Object.fromEntries(close) });
}

function expectExact(action: OddsQuery): void {
  const expected = bruteForce(action, (outcome) => {
    const { result } = stepReport(action.intent, outcome);
    const target = outcome.creatures.get("b");
    return {
      miss: Number(["miss", "stopped", "lost"].includes(result)),
      fumble: Number(result === "fumble"),
      hit: Number(result === "hit"),
      critical: Number(result === "critical"),
      stopped: Number(result === "stopped"),
      kill: Number(target && has(target, "dead")),
      stagger: Number(outcome.events.some(({ type, on }) => type === "staggered" && on === "b")),
      meanDamage: totalOf(
        outcome.events.map((event) => (event.type === "damaged" && event.on === "b" ? event.amount : 0)),
      ),
    };
  });
  expectToMatch(action, expected);
}

function withEffect(scenario: object, does: Partial<FlatEffect>): OddsQuery {
  return altered(scenario, "a", ({ items }) => ({
    items: items.map((item) => ({ ...item, abilities: [weaponAbility(effectWith(does))] })),
  }));
}

describe("the odds of an attack equal a count of every face of every die", { timeout: SLOW }, () => {
  const DUELS = {
    // These have the most faces to count.
    ...(IS_THOROUGH && {
      "the critical table, on a minor foe": duel({ preset: "glory" }, wielding("1d4"), { hp: 14, rank: "minor" }),
      "the critical table, with dying": duel({}, wielding("1d3+7"), { ac: 15, hp: 18 }),
      "graded criticals and stagger": duel({ criticalTable: false }, { ...wielding("2d6"), str: 2 }, { hp: 13 }),
    }),
    "the table on a d20": duel({ rollToHit: false }, wielding("2d2"), { humanoid: false, hp: 15 }),
    "extra rolls at ×4": duel(D20, wielding("1d2", "x4"), { ac: 15, hp: 6, rank: "minor" }),
    "extra rolls that a 1 cannot end": duel(D20, wielding("1d3", "19-20/x2"), { ac: 4, hp: 5 }),
    "extra rolls on the pair": duel({ criticals: "extraRolls" }, wielding("1d3+3"), { ac: 20, hp: 11 }),
    "extra rolls with 2d4": duel(D20, wielding("2d4-3"), { ac: 23, hp: 7, rank: "minor" }),
    "standard criticals": duel({ ...D20, criticals: "standard" }, wielding("2d3", "18-20/x3"), { ac: 22, hp: 2 }),
    "fixed damage": duel({ ...D20, fixedDamage: "everyone" }, wielding("3d8", "x3"), { ac: 14, hp: 13 }),
    "fixed damage on a d6": duel({ fixedDamage: "npcs", fudgeDie: "d6", criticalTable: false }, wielding("2d6+3")),
    "dice that are subtracted": duel(D20, wielding("1d4-1d4+1d3"), { hp: 3, rank: "minor" }),
    "a punch that provokes": duel(D20, { weapon: null, hp: 3 }, { ...wielding("1d4"), hp: 2, rank: "minor" }),
    "a punch that may be staggered": duel(
      { rollToHit: false, fumbles: false, criticalTable: false },
      { weapon: null, hp: 11 },
      wielding("1d4+8"),
    ),
    "a punch that may be maimed": duel(
      { rollToHit: false, staggeringBlows: false },
      { weapon: null, hp: 15 },
      { ...wielding("1d2"), ac: 20 },
    ),
  };
  test.each(some(Object.entries(DUELS)))("%s", (_name, scenario) => {
    expectExact(queryOf(scenario));
  });

  // A new packet is among these by being listed, so one that reads more from a die than it has declared fails here.
  test.each(SWITCH_NAMES.filter((name) => typeof DEFAULT_RULES[name] === "boolean"))(
    "with %s switched over",
    (name) => {
      const rules = { criticalTable: false, [name]: name === "criticalTable" || !DEFAULT_RULES[name] };
      expectExact(queryOf(duel(rules, wielding("2d2+7"), { ac: 15, hp: 11 })));
    },
  );

  test("fire that the target halves", () => {
    const scenario = duel(D20, wielding("1d4+1d4[fire]"), { hp: 6, rank: "minor" });
    expectExact(altered(scenario, "b", () => ({ halves: ["fire"], reduction: 1 })));
  });

  test.runIf(IS_THOROUGH)("venom with a save, after a staggering blow", () => {
    const effect: FlatEffect = {
      ...{ damage: "2d2", damageType: "", healing: "", condition: "dead", rounds: "", label: "", ends: [] },
      ...{ modifiers: { attack: 0, damage: 0, ac: 0, saves: 0 }, affects: "living", maxHitDice: null },
      ...{ save: "death", saveModifier: 2, dc: 10, onSave: "half" },
    };
    const scenario = duel({ preset: "glory", rollToHit: false, criticalTable: false }, wielding("1d3+8"), { hp: 12 });
    expectExact(
      altered(scenario, "a", ({ items }) => ({
        items: items.map((item) => ({ ...item, abilities: [weaponAbility(effect)] })),
      })),
    );
  });

  test.each([
    ["beside the weapon's", "1d4", { damage: "1d4" }],
    ["alone", "", { damage: "2d3", save: "breath" }],
    ["of the same dice as the weapon's", "2d2", { damage: "2d2", save: "breath", onSave: "half" }],
  ] as const)("an effect's damage %s", (_name, damage, does) => {
    expectExact(withEffect(duel(D20, wielding(damage), { hp: 5, rank: "minor" }), does));
  });

  test.runIf(IS_THOROUGH)("any rules and numbers", () => {
    const rules = fc.record({
      preset: fc.constantFrom("glory", "d20house", "combined"),
      criticals: fc.constantFrom("graded", "extraRolls", "standard"),
      fixedDamage: fc.constantFrom("off", "everyone"),
      criticalTable: fc.constant(false),
    });
    const a = fc.record({ attackBonus: fc.integer({ min: -2, max: 14 }), str: fc.integer({ min: -3, max: 6 }) });
    const b = fc.record({
      ac: fc.integer({ min: 8, max: 25 }),
      hp: fc.integer({ min: 1, max: 18 }),
      rank: fc.constantFrom("pc", "minor"),
      conditions: fc.subarray(["prone", "stunned", "paralyzed"], { maxLength: 1 }),
    });
    const property = fc.property(rules, a, b, (...[chosen, by, target]) => {
      expectExact(queryOf(duel(chosen, { ...by, weapon: { damage: "1d4" } }, target)));
    });
    fc.assert(property, { numRuns: 25, seed: 6 });
  });
});

test.each(MANEUVERS.filter((name) => name !== "cling"))("the odds of %s equal the same count", (maneuver) => {
  const punch = queryOf(duel(D20, { weapon: null, hp: 3, attackBonus: 2 }, wielding("1d3")));
  const action: OddsQuery = { ...punch, intent: { do: "maneuver", by: "a", target: "b", weapon: null, maneuver } };
  const expected = bruteForce(action, ({ result, creatures }) => ({
    success: Number(["barely", "decent", "good", "great", "superb"].includes(result)),
    backfire: Number(creatures.get("a")?.conditions.some(({ name }) => name === "prone")),
    stopped: Number(result === "stopped"),
  }));
  expectToMatch(action, expected);
});

test("a tree too large to count is still exact", () => {
  // A 20, and then three extra rolls that each hit 3 times in 5 and end the series 1 time in 20.
  const timesDealt = 0.55 + 0.05 * (1 + 0.6 * (1 + 0.95 + 0.95 ** 2));
  const report = scenarioOdds(duel(D20, wielding("3d8", "18-20/x2"), { ac: 12, hp: 500 }));
  expect(report).toMatchObject({ exact: true, critical: 0.05, meanDamage: expect.closeTo(13.5 * timesDealt, 9) });
});

test("beyond its budget it samples, says so, and is within its margin", () => {
  const scenario = duel({}, wielding("3d8"), { ac: 14, hp: 12, rank: "minor" });
  const [exact, sampled] = [scenarioOdds(scenario), scenarioOdds(scenario, { runs: 10, samples: 20_000 })];
  if ("error" in exact || "error" in sampled || sampled.exact) throw new Error("It should have been sampled.");
  expect(sampled).toMatchObject({ samples: 20_000, margin: expect.closeTo(0.0069, 4) });
  for (const name of ["miss", "fumble", "hit", "critical", "kill"] as const)
    expect(Math.abs(sampled[name] - exact[name])).toBeLessThan(sampled.margin);
});

test.runIf(IS_THOROUGH)("a walk that is taken in small steps ends where a whole one does", () => {
  const action = queryOf(duel({}, { weapon: null }, wielding("2d6")));
  const step = { runs: 300, samples: 1, walked: new Walked() };
  const steps = Array.from({ length: 90 }, () => chancesOf(action, step));
  expect(steps[0]).toMatchObject({ precision: { exact: false } });
  expect(steps.at(-1)).toEqual(chancesOf(action, PATIENT));
});

test("a lost attack is a certain miss", () => {
  expect(scenarioOdds(duel({}, { conditions: ["lostAttack"] }))).toMatchObject({ miss: 1, lost: 1, meanDamage: 0 });
});

test.each([
  [duel({}, { conditions: ["stunned"] }), "blocked (condition: stunned)"],
  [duel({}, {}, { at: [5, 5] }), "blocked (outOfReach)"],
  [duel({}, wielding("2d6kh")), 'only Foundry can roll "2d6kh"'],
  [duel({}, { ac: "high" }), "creatures.a.ac"],
  [{ ...duel({}), steps: [] }, "exactly one step"],
  [{ ...duel({}), steps: [{ do: "round" }] }, 'the step is "round"'],
  [{ ...duel({}), steps: [{ do: "attack", by: "a", target: "c" }] }, 'no creature "c"'],
  [{ ...duel({}), steps: [{ do: "attack", by: "a", target: "b", dice: { toHit: [2, 2] } }] }, "leave out"],
])("what has no odds gets an error that names the cause (%#)", (scenario, cause) => {
  expect(scenarioOdds(scenario)).toEqual({ name: "duel", error: expect.stringContaining(cause) });
});

test("the AC reached is the same whatever the target's numbers", () => {
  const against = (b: object) => blindOddsOf(queryOf(duel({}, { attackBonus: 3, weapon: null }, b)), PATIENT);
  const reach = against({ ac: 10, hp: 1, weapon: null });
  expect(reach).toMatchObject({ rungs: [{ reaches: 9 }, { reaches: 14 }, { reaches: 19 }] });
  expect(against({ ac: 25, hp: 90, attackBonus: 20, traits: ["immuneToCriticals"] })).toEqual(reach);
  expect(against({ conditions: ["prone"] })).toMatchObject({ rungs: [{ reaches: 13 }, {}, {}] });
});

test("an effect's damage is in the average, whether or not the target's numbers are known", () => {
  const scenario = (damage: string) => duel({ criticalTable: false }, { ...wielding(damage), str: 2 }, { hp: 99 });
  const meanOf = (action: OddsQuery) => {
    const odds = chancesOf(action, PATIENT);
    return odds.kind === "attack" ? odds.chances.meanDamage : NaN;
  };
  const flaming = withEffect(scenario("1d8"), { damage: "1d6", damageType: "fire" });
  // +5 hits AC 10 on a 5.
  expect(meanOf(flaming) - meanOf(queryOf(scenario("1d8")))).toBeCloseTo(0.8 * 3.5, 9);
  expect(blindOddsOf(flaming, PATIENT)).toMatchObject({
    meanDamage: expect.closeTo(10, 9),
    precision: { exact: true },
  });
  expect(blindOddsOf(withEffect(scenario(""), { damage: "1d6" }), PATIENT)).toMatchObject({
    meanDamage: expect.closeTo(3.5, 9),
  });
  expect(blindOddsOf(queryOf(scenario("")), PATIENT)).toMatchObject({ meanDamage: null });
});

test("odds that leave out a formula of the host's are not called exact", () => {
  for (const action of [queryOf(duel({}, wielding("2d6kh"))), withEffect(duel({}), { damage: "2d6kh" })]) {
    expect(chancesOf(action, PATIENT)).toMatchObject({ precision: { exact: false }, foreign: { formula: "2d6kh" } });
    expect(blindOddsOf(action, PATIENT)).toMatchObject({ precision: { exact: false }, meanDamage: null });
  }
});

describe("what a hit's abilities add", { timeout: SLOW }, () => {
  const PLAIN = { criticalTable: false, staggeringBlows: false, fumbles: false };
  const armed = (ability: object, b: object = {}, rules: object = PLAIN) =>
    altered(duel(rules, wielding("1d3"), { ac: 12, hp: 30, ...b }), "a", ({ items }) => ({
      items: items.map((item) => ({ ...item, abilities: [{ trigger: "hit", ...ability }] })),
    }));
  const causing = (condition: string, more = {}) => ({ effects: [{ type: "condition", condition, ...more }] });
  const PARALYSIS = { save: { save: "paralysis" }, ...causing("paralyzed", { lasts: "2d2 turns" }) };
  const ACID = { each: { formula: "1d6", damageType: "acid" } };
  const DRAIN = { effects: [{ type: "drain", levels: 1 }] };

  test.each(
    some([
      ["paralyzed", "after a save", armed(PARALYSIS)],
      ["paralyzed", "if the blow has not killed", armed(PARALYSIS, { hp: 3, rank: "minor" })],
      ["paralyzed", "in the d20 game", armed({ ...PARALYSIS, save: { save: "fortitude", dc: 14 } }, {}, D20)],
      ["swallowed", "on a high roll", armed({ when: { natural: 18 }, ...causing("swallowed", ACID) })],
      ["swallowed", "by a margin", armed({ when: { margin: 4 }, ...causing("swallowed") })],
      ["diseased", "one time in twenty", armed({ when: { chance: 5 }, ...causing("diseased") })],
      ["drained", "with no save", armed(DRAIN, { hitDice: 3 })],
      ["dead", "by the loss of the last level", armed(DRAIN, { hitDice: 1 })],
      ["dead", "by venom", armed({ save: { save: "death" }, nature: "poison", ...causing("dead") })],
      ["weakened", "by some points", armed({ effects: [{ type: "abilityDamage", score: "str", formula: "1d3" }] })],
    ]),
  )("%s %s equals a count of every face", (name, _how, action) => {
    const { chance } = bruteForce(action, ({ events }) => ({
      chance: Number(
        events.some((event) =>
          name === "dead" ? event.type === "died" : event.type === "conditionBegan" && event.condition.name === name,
        ),
      ),
    }));
    expect(chance).toBeGreaterThan(0);
    expect(chancesOf(action, PATIENT).fates).toContainEqual({ name, chance: expect.closeTo(chance, 9) });
    expectExact(action);
  });

  test("a troll is brought down where another would be killed", () => {
    const scenario = duel(PLAIN, wielding("1d6"), { hp: 4, rank: "minor" });
    const troll = altered(scenario, "b", ({ profile }) => ({
      profile: { ...profile, regeneration: { amount: 3, stoppedBy: ["fire"], rises: true } },
    }));
    const chance = expect.closeTo(chancesOf(queryOf(scenario), PATIENT).chances.kill, 9);
    expect(chancesOf(troll, PATIENT)).toMatchObject({
      chances: { kill: 0 },
      fates: [{ name: "felled", chance }],
      omissions: ["regeneration"],
    });
  });

  test.each([
    [["eachTurn"], causing("swallowed", ACID)],
    [["later"], causing("poisoned", { lasts: "3", later: causing("dead") })],
    [["otherBlows"], { when: { blows: 2 }, effects: [{ type: "damage", formula: "2d8" }] }],
    [["charge"], { when: { charging: true }, ...causing("prone") }],
    [[], PARALYSIS],
  ])("%j is said to be left out", (omissions, ability) => {
    expect(chancesOf(armed(ability), PATIENT).omissions).toEqual(omissions);
  });

  test("nothing, for a plain weapon", () => {
    expect(chancesOf(queryOf(duel({})), PATIENT)).toMatchObject({ fates: [], omissions: [], unrolled: null });
  });

  test("a name but no chance, to one who may not know the target's saves", () => {
    expect(blindOddsOf(armed(PARALYSIS), PATIENT).fates).toEqual([{ name: "paralyzed" }]);
  });

  test.each([
    ["cutDown", { name: "asleep", grants: { defenceless: true } }, 1],
    ["imageStruck", { name: "mirrored", amount: 2 }, 0],
  ])("%s needs no roll, whether or not the target's numbers are known", (unrolled, condition, kill) => {
    const action = altered(duel({}, wielding("1d8")), "b", () => ({ conditions: [{ id: "spell", ...condition }] }));
    expect(chancesOf(action, PATIENT)).toMatchObject({ unrolled, chances: { kill } });
    expect(blindOddsOf(action, PATIENT)).toMatchObject({ unrolled, rungs: [] });
  });
});
