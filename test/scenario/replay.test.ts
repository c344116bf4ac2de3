import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replay } from "../../src/scenario/replay.ts";
import { runs } from "../effort.ts";
import { attack, COMBINED, GLORY, HIT, MISS } from "../rules/scenarios.ts";

const cases = readdirSync("test/cases").flatMap(
  (file) => JSON.parse(readFileSync(`test/cases/${file}`, "utf8")) as { name: string }[],
);

const manual = [...readFileSync("docs/scenarios.md", "utf8").matchAll(/```json\r?\n(.*?)```/gs)]
  .map(([, json = ""]) => JSON.parse(json) as { name: string })
  .filter((example) => "expect" in example);

it.each([...cases, ...manual])("$name", (scenario) => {
  expect(scenario).toHaveProperty("expect");
  expect(replay(scenario).faults).toEqual([]);
});

const scenario = (more: object) => ({ name: "test", rules: GLORY, creatures: { a: {}, b: {} }, steps: [], ...more });

it("reports every field of every creature, from the defaults", () => {
  const steps = [attack({ toHit: [1, 10, 6], damage: [6, 6], unused: [99] })];
  const usual = { con: 10, conditions: [], engaging: [], spellsExpended: 0 };
  expect(replay(scenario({ creatures: { a: {}, b: { weapon: null } }, steps })).report).toEqual({
    name: "test",
    steps: [{ result: "hit", damage: 6 }],
    creatures: {
      a: { ...usual, hp: 20, at: [0, 0], engaging: ["b"], weapon: { state: "held", plus: 0, hp: 5 } },
      b: { ...usual, hp: 14, at: [1, 0], conditions: ["engaged"], weapon: null },
    },
  });
});

it("plays the combined preset unless told otherwise", () => {
  const steps = [{ do: "damage", target: "b", amount: 20 }];
  expect(replay(scenario({ rules: undefined, steps }))).toEqual(replay(scenario({ rules: COMBINED, steps })));
  expect(replay(scenario({ rules: undefined, steps }))).not.toEqual(replay(scenario({ steps })));
});

it("changes nothing by a blocked step", () => {
  const creatures = { a: { hp: 0, maxHp: 9, conditions: ["disabled", "lostAttack"] }, b: { at: [3, 0] } };
  expect(replay(scenario({ creatures, steps: [attack()] })).report).toEqual({
    ...replay(scenario({ creatures })).report,
    steps: [{ result: "blocked", damage: 0 }],
  });
});

describe("an expectation", () => {
  it.each([
    [{ steps: [{ result: "hit" }] }, ['steps.0.result: expected "hit", got "miss"']],
    [{ steps: [{}, { result: "miss" }] }, ['steps.1: expected {"result":"miss"}, got nothing']],
    [{ creatures: { b: { conditions: [] } } }, ['creatures.b.conditions: expected [], got ["engaged"]']],
    [{ creatures: { b: { at: [1] } } }, ["creatures.b.at: expected [1], got [1,0]"]],
    [{ creatures: { b: { weapon: { plus: 1 } } } }, ["creatures.b.weapon.plus: expected 1, got 0"]],
    [{ creatures: { b: { hitPoints: 20 } } }, ["creatures.b.hitPoints: expected 20, got nothing"]],
    [{ steps: [null], creatures: { b: { weapon: { state: "held" } } } }, []],
  ])("of %j gives %j", (expected, faults) => {
    expect(replay(scenario({ steps: [attack({ toHit: MISS })], expect: expected })).faults).toEqual(faults);
  });
});

describe("an invalid scenario", () => {
  it.each([
    [{ steps: [attack({ toHit: HIT })] }, /"damage".*missing/],
    [{ steps: [attack({ toHit: [2] })] }, /d10.*"toHit"/],
    [{ steps: [attack({ toHit: [7, 1] })] }, /"toHit" gives 7/],
    [{ steps: [attack({ toHit: [0, 1] })] }, /"toHit" gives 0/],
    [{ steps: [attack({ toHit: HIT, damage: [1.5] })] }, /"damage" gives 1.5/],
    [{ steps: [attack({ toHit: MISS }), { do: "move", by: "b", to: [4, 4] }] }, /steps.1.*"free.toHit"/],
    [{ steps: [attack({}, "a", "z")] }, /no creature "z"/],
    [{ steps: [{ do: "dance" }] }, /steps.0.do is "dance"/],
    [{ steps: [{ do: "heal", target: "a", amount: -1 }] }, /steps.0.amount is -1/],
    [{ rules: { preset: "5e" } }, /rules.preset is "5e"/],
    [{ rules: { fumble: true } }, /rules.fumble: there is no such field/],
    [{ creatures: { a: { hp: "9" } } }, /creatures.a.hp is "9"/],
    [{ creatures: { a: { conditions: ["sad"] } } }, /conditions.0 is "sad"/],
    [{ creatures: { a: { weapon: { damage: "101d6" } } } }, /more than 100 dice/],
    [{ creatures: { a: { weapon: { critical: "often" } } } }, /critical is "often"/],
    [{ creatures: [] }, /creatures/],
  ])("with %j names the cause", (more, cause) => {
    const error = expect.stringMatching(cause);
    expect(replay(scenario(more))).toEqual({ report: { name: "test", error }, faults: [error] });
  });

  /** Replaces one value, anywhere in the tree. */
  function spoil(tree: unknown, [turn, ...rest]: number[], value: unknown): unknown {
    if (turn === undefined || typeof tree !== "object" || !tree) return value;
    const keys = Object.keys(tree);
    const key = keys[turn % keys.length] ?? "extra";
    return Object.assign(structuredClone(tree), { [key]: spoil(Reflect.get(tree, key), rest, value) });
  }

  it("is reported, never thrown, whatever is in it", () => {
    const odd = fc.constantFrom(0, -1, 1e7, -1e7, 1e308, 0.5, "", "a", "b", "constructor", "toString", [1e7, -1e7]);
    const path = fc.array(fc.nat(), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...cases), path, fc.oneof(odd, fc.jsonValue()), (sound, turns, value) => {
        const { report, faults } = replay(spoil(sound, turns, value));
        expect("error" in report ? faults : JSON.parse(JSON.stringify(report.steps))).toEqual(
          "error" in report ? [report.error] : report.steps,
        );
      }),
      { seed: 1, numRuns: runs(4000) },
    );
  });
});
