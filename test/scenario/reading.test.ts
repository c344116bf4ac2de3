import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { exactOf } from "../../src/scenario/exact.ts";
import { SCENARIO_LIMITS } from "../../src/scenario/limits.ts";
import { doubtfulRemarks } from "../../src/scenario/remarks.ts";
import { replay } from "../../src/scenario/replay.ts";
import { setUp } from "../../src/scenario/setup.ts";
import { readWritten } from "../../src/written/read.ts";
import { varied } from "../rules/bout.ts";
import { attack, GLORY, HIT, MISS, rounds, turn } from "../rules/scenarios.ts";

const FOLDER = "test/fixtures/release-1";
const scenario = (more: object) => ({ rules: GLORY, creatures: { a: {}, b: {} }, steps: [], ...more });
const exactly = (exact: object, more = {}) => scenario({ creatures: { a: { exact }, b: { exact: {} } }, ...more });

describe("what is left out", () => {
  /** Each object's fields once, by their names with no list's index or creature's id. */
  function fieldsIn(value: unknown, path = ""): [string, object, string][] {
    if (typeof value !== "object" || !value) return [];
    return Object.entries(value).flatMap(([key, inner]) => {
      if (/expect|dice|creatures$/.test(key) && path) return [];
      const isEntry = Array.isArray(value) || path === ".creatures";
      const below = fieldsIn(inner, `${path}.${isEntry ? "*" : key}`);
      return isEntry ? below : [[`${path}.${key}`, value, key], ...below];
    });
  }

  it("of a copied card has a default, unless it says who does what, or where", () => {
    const [tried, refused] = [new Set<string>(), new Set<string>()];
    for (const name of readdirSync(FOLDER).filter((file) => file.startsWith("card-"))) {
      const card = JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"));
      delete card.expect;
      for (const [path, holder, key] of fieldsIn(card).filter(
        ([each]) => !tried.has(each) || each.includes("intent"),
      )) {
        const value = holder[key];
        tried.add(path);
        Reflect.deleteProperty(holder, key);
        try {
          setUp(card);
        } catch (error) {
          expect(String(error), path).toContain(`${key} is missing`);
          refused.add(key);
        }
        holder[key] = value;
      }
    }
    expect(tried.size).toBeGreaterThan(120);
    expect([...refused].sort().join(" ")).toBe(
      "amount by creatures do from intent maneuver name steps target targets to type who x x1 x2 y y1 y2",
    );
  });

  it("of a creature is an ordinary person's, or follows from what is given", () => {
    const { creatures } = setUp(exactly({ hp: 7, ac: 15, saves: { death: 11 }, engaging: ["b"] })).situation;
    expect(creatures.get("b")).toEqual(varied({ id: "b", side: "b", engagedBy: ["a"] }));
    expect(exactOf(creatures.get("a"))).toMatchObject({
      maxHp: 7,
      touchAc: 15,
      saves: { death: 11, fortitude: 4, wands: 15 },
    });
  });

  it("of an item, the ground or the clock is the usual", () => {
    const items = [{ type: "weapon", range: { short: 50 }, effect: { damage: "1d4" } }, { type: "potion" }];
    const walls = [{ x1: 0, y1: 0, x2: 1, y2: 1 }];
    const { creatures, field, clock } = setUp(exactly({ items }, { field: { walls }, clock: { round: 3 } })).situation;
    expect(exactOf(creatures.get("a")).items).toMatchObject([
      { id: "item-0", damage: "1d6", threat: 20, range: { long: 150 }, effect: { damage: "1d4", save: null } },
      { id: "item-1", quantity: 1, effect: { healing: "", affects: "anyone", modifiers: { attack: 0 } } },
    ]);
    expect(field).toMatchObject({ feetPerSpace: 5, walls: [{ move: true, sight: true }] });
    expect(clock).toMatchObject({ round: 3, combatants: ["a", "b"] });
  });

  it.each([attack(), { do: "intent", intent: { do: "attack", by: "a", target: "b" } }])(
    "of %j is the weapon in hand",
    (step) => {
      const steps = [{ ...step, dice: { toHit: HIT, damage: [8] } }];
      const { report } = replay(exactly({ items: [{ type: "weapon", id: "axe", damage: "1d8" }] }, { steps }));
      expect(report).toMatchObject({ steps: [{ result: "hit", damage: 8 }] });
    },
  );

  it("of a schema that has since grown is blank", () => {
    const inner = v.object({ deep: v.nullable(v.number()), kind: v.picklist(["plain", "odd"]) });
    const grown = v.object({ old: v.number(), flag: v.boolean(), list: v.array(inner), text: v.string(), inner });
    expect(readWritten(grown, { old: 3 }, {})).toEqual({
      ok: true,
      value: { old: 3, flag: false, list: [], text: "", inner: { deep: null, kind: "plain" } },
      filled: ["flag", "list", "text", "inner"],
      ignored: [],
    });
  });
});

describe("what is unknown", () => {
  it.each([
    [{ preset: "d20house" }, 'preset: there is no such field; "preset" belongs in rules'],
    [{ preset: "d20" }, '"preset" belongs in rules'],
    [{ Presets: "d20house" }, '"preset" belongs in rules'],
    [{ ruleset: "d20house" }, 'did you mean "rules"?'],
    [{ base: "d20" }, '"base" belongs in rules'],
    [{ fumbles: false }, '"fumbles" belongs in rules'],
    [{ expected: {} }, 'did you mean "expect"?'],
    [{ creatures: { a: { hp: "9" } } }, 'hp is "9": it should be a number'],
    [{ clock: { begun: Array(5001).fill("a") } }, "clock.begun has a length of 5001, and the limit is 5000"],
    [{ rules: [] }, "rules should be an object"],
    [{ creatures: { a: { damage: "1d8" } } }, '"damage" belongs in creatures.a.weapon'],
    [{ creatures: { a: { AC: 12 } } }, 'did you mean "ac"?'],
    [
      { creatures: { a: { exact: { maxhp: 3 } } } },
      'creatures.a.exact.maxhp: there is no such field; did you mean "maxHp"?',
    ],
    [{ creatures: { a: { exact: { items: [{ type: "weapon", damge: "1" }] } } } }, 'did you mean "damage"?'],
    [{ creatures: { a: { exact: {}, hp: 3 } } }, 'creatures.a.hp would be ignored beside "exact"'],
    [{ field: { wall: [] } }, 'did you mean "walls"?'],
    [{ clock: { rounds: 2 } }, 'did you mean "round"?'],
    [{ steps: [{ Do: "round" }] }, 'did you mean "do"?'],
    [{ steps: [attack({ tohit: MISS })] }, 'which has "tohit"'],
    [{ steps: [attack({}, "A")] }, 'no creature "A"; did you mean "a"?'],
  ])("in %j is refused with advice", (more, advice) => {
    expect(replay(scenario(more)).faults).toEqual([expect.stringContaining(advice)]);
  });

  describe("in the engine's own records", () => {
    const card = () => JSON.parse(readFileSync(`${FOLDER}/card-attack-critical.json`, "utf8"));
    const recordsIn = (value) =>
      typeof value === "object" && value
        ? [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(recordsIn)]
        : [];
    function playedWith(more: object, pick = (records) => records) {
      const [input, doubts] = [card(), []];
      const records = recordsIn([Object.values(input.creatures).map(({ exact }) => exact), input.field, input.clock]);
      for (const record of pick(records)) Object.assign(record, { ...more, ...record });
      return { ...replay(input, (doubt) => doubts.push(doubt)), doubts };
    }
    const first = (records) => records.slice(0, 1);

    it("is passed over if it is a remark", () => {
      const remarks = { comment: "x", note: "x", source: { page: 3 }, $schema: "x" };
      expect(playedWith(remarks)).toEqual({ ...replay(card()), doubts: [] });
    });

    it.each([
      [{ name: "Aldric" }, /exact.name: there is no such field, so it was ignored$/],
      [{ keywords: ["boss"] }, /exact.keywords: there is no such field, so it was ignored$/],
      [{ HP: 3 }, /exact.HP: .* ignored; did you mean "hp"\?$/],
    ])("is ignored with a word, as %j is in a whole record", (more, doubt) => {
      expect(playedWith(more, first)).toEqual({ ...replay(card()), doubts: [expect.stringMatching(doubt)] });
    });

    it("is refused if it belongs elsewhere, or may stand for what is left out", () => {
      expect(playedWith({ preset: "d20house" }, first).faults).toEqual([expect.stringContaining("belongs in rules")]);
      expect(replay(exactly({ hitPoints: 5 })).faults).toEqual([expect.stringContaining("hitPoints: there is no")]);
      const slip = exactly({ conditions: [{ id: "c", name: "stunned", turnLeft: 2 }] });
      expect(replay(slip).faults).toEqual([expect.stringContaining('did you mean "turnsLeft"?')]);
    });

    it("may be repeated beside them", () => {
      expect(replay(scenario({ creatures: { a: { exact: { hp: 3 }, hp: 3 } } })).faults).toEqual([]);
    });
  });

  it("is a remark if it is text at the top level, and is named unless it is called one", () => {
    const remarked = scenario({ note: "mine", $schema: "x", nmae: "A fight", base: "from the book" });
    expect(replay(remarked).faults).toEqual([]);
    expect(doubtfulRemarks(remarked)).toEqual([
      'nmae: there is no such field, so it was taken as a remark; did you mean "name"?',
      'base: there is no such field, so it was taken as a remark; "base" belongs in rules',
    ]);
  });
});

describe("a limit", () => {
  const crowd = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`c${index}`, {}]));
  const heals = (count: number) => Array(count).fill({ do: "heal", target: "c0", amount: 1 });

  it.each([
    [1001, [], "it has 1,001 creatures, and the limit is 1,000"],
    [2, heals(2001), "it has 2,001 steps, and the limit is 2,000"],
    [5000, heals(5000), "it has 5,000 creatures, and the limit is 1,000; it has 5,000 steps, and the limit is 2,000"],
    [101, rounds(1000), "it has 101,000 turns (its creatures times its rounds), and the limit is 100,000"],
    [
      101,
      Array(1000).fill(turn()),
      "it has 101,000 creatures to turn (its creatures times its turnings), and the limit is 100,000",
    ],
    [
      1,
      Array(21).fill({ do: "intent", intent: { do: "round", who: Array(5000).fill("c0") } }),
      'it has 105,000 names in the "who" and "targets" of its steps, and the limit is 100,000',
    ],
  ])("is named when %i creatures and their steps pass it", (count, steps, error) => {
    const input = scenario({ creatures: crowd(count), steps });
    expect(replay(input).faults).toEqual([error]);
    expect(scenarioOdds(input)).toEqual({ name: "", error });
  });

  it.each([{ conditions: Array(101).fill("prone") }, { exact: { conditions: Array(101).fill({ name: "prone" }) } }])(
    "is named for the conditions of a creature",
    (a) => {
      const error = "it has 101 conditions on one creature, and the limit is 100";
      expect(replay(scenario({ creatures: { a } })).faults).toEqual([error]);
    },
  );

  it("may be reached", () => {
    const { creatures, steps } = SCENARIO_LIMITS;
    expect(replay(scenario({ creatures: crowd(creatures), steps: heals(steps) })).faults).toEqual([]);
  });

  it.each([{ weapon: { damage: "1d100000" } }, { exact: { items: [{ type: "weapon", damage: "1d100000" }] } }])(
    "is named for the formula of %j",
    (a) => {
      const error = expect.stringContaining("more than 1,000 sides");
      const creatures = { a, b: {} };
      expect(replay(scenario({ creatures, steps: [attack({ toHit: HIT })] })).faults).toEqual([error]);
      expect(scenarioOdds(scenario({ creatures, steps: [attack()] }))).toEqual({ name: "", error });
    },
  );
});
