import { expect, it } from "vitest";
import { ATTACK_ENTRIES } from "../../src/statblock/attack-corrections.ts";
import { ENTRIES } from "../../src/statblock/corrections.ts";
import { Draft } from "../../src/statblock/draft.ts";
import { findBlocks } from "../../src/statblock/text/blocks.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { sample, SAMPLES } from "./samples.ts";

function draftOf(text: string, typed: Record<string, string> = {}) {
  const draft = new Draft((findBlocks(text, 100) ?? [])[0]);
  for (const [field, entry] of Object.entries(typed)) draft.correct(field, entry);
  return draft;
}
const orcs = (typed?: Record<string, string>) => draftOf(sample("Orcs"), typed);

it.each([
  [
    { name: " Gate Orcs ", count: "2" },
    { name: "Gate Orcs", hp: [4, 4] },
  ],
  [{ hp: "5, 6 7", count: "4" }, { hp: [5, 6, 7, null] }],
  [{ hp: "", hitDice: "4+1" }, { system: { hitDice: "4+1", rollsHp: true, hp: { max: 19 } } }],
  [{ hitDice: "0,5" }, { system: { hitDice: "1/2" } }],
  [{ hitDice: "5d10+15" }, { system: { hitDice: "5d10+15" } }],
  [{ ac: "−1" }, { system: { ac: 20 } }],
  [{ ac: "2", format: "adnd" }, { system: { ac: 18 } }],
  [{ ac: "[17]" }, { system: { ac: 17 } }],
  [{ attackBonus: "+3", xp: "2.300", morale: "" }, { system: { morale: null, typed: { attackBonus: 3, xp: 2300 } } }],
  [{ speed: "9 m", reach: "10 ft", legs: "4" }, { system: { speed: 30, reach: 10, legs: 4 } }],
  [{ saves: "Cleric 1" }, { system: { typed: { saves: { death: 11 } } } }],
  [{ saves: "8 9 10 11 12" }, { system: { typed: { saves: { death: 8, spells: 12 } } } }],
  [{ saves: "Fort +3, Ref −1, Will 0" }, { system: { typed: { saves: { fortitude: 3, reflex: -1, will: 0 } } } }],
  [
    { abilities: "str 17", notes: "DR 5/silver" },
    { system: { abilities: { str: 17 }, notes: "DR 5/silver", defences: { reduction: 5 } } },
  ],
  [
    { kind: "construct", needs: "magic", size: "huge" },
    { traits: ["construct"], system: { size: "huge", defences: { harmedBy: "magic" } } },
  ],
  [{ undead: "true" }, { system: { undead: true, humanoid: false } }],
  [{ undead: "true", humanoid: "true" }, { system: { undead: false, humanoid: true } }],
  [{ humanoid: "true", undead: "true" }, { system: { undead: true, humanoid: false } }],
  [
    { "attack-0-name": "long bow", "attack-0-count": "2", "attack-0-damage": "2-7" },
    { attacks: [{ system: { kind: "missile", blows: 2, damage: "1d6+1", range: { long: 210 } } }] },
  ],
  [
    { "attack-0-kind": "thrown", "attack-0-range": "3/6/9 m" },
    { attacks: [{ system: { kind: "thrown", range: { short: 10, medium: 20, long: 30 } } }] },
  ],
  [
    { "attack-0-bonuses": "+6/+1", "attack-0-critical": "19-20/x3", "attack-0-touch": "true" },
    { attacks: [{ system: { bonus: 6, critical: "19-20/x3", traits: { touch: true } } }, { system: { bonus: 1 } }] },
  ],
])("the monster gets %j", (typed, monster) => {
  expect([...orcs(typed).faults]).toEqual([]);
  expect(toMonster(orcs(typed).reading)).toMatchObject(monster);
});

it.each([
  ["count", "0"],
  ["count", "900000"],
  ["ac", "six"],
  ["ac", "6 [15]"],
  ["hitDice", "5-12"],
  ["hitDice", "3 (13)"],
  ["hitDice", ""],
  ["hp", "1 2 3 4 5 6 7"],
  ["hp", "4.5"],
  ["morale", "13"],
  ["speed", "3 miles"],
  ["saves", "F2 or so"],
  ["saves", "99"],
  ["abilities", "STR 16 LUCK 3"],
  ["attack-0-damage", "1d6 poison"],
  ["attack-0-damage", "1?6"],
  ["attack-0-count", "3/2"],
  ["attack-0-range", "60"],
  ["attack-0-range", "30/20/10"],
  ["attack-0-critical", "often"],
])("%s of %j is refused, and changes nothing", (field, typed) => {
  const draft = orcs({ [field]: typed });
  expect([...draft.faults.keys()]).toEqual([field]);
  expect(draft.reading).toEqual(orcs().reading);
});

it("adds and removes attacks, each keeping its own corrections", () => {
  const draft = orcs();
  const [first, second] = [draft.addAttack(), draft.addAttack()];
  draft.correct(`${second}-name`, "bite");
  draft.correct(`${first}-damage`, "nonsense");
  draft.removeAttack(first);
  draft.removeAttack("attack-0");
  expect(draft.faults.size).toBe(0);
  expect(draft.reading.attacks).toMatchObject([{ name: "bite", damage: "1d6" }]);
});

it("drops a warning once its value is corrected", () => {
  const warned = (typed = {}) =>
    draftOf(sample("Scan Rat"), typed).reading.warnings.map((each) => ("field" in each ? each.field : each.code));
  expect(warned()).toContain("hitDice");
  expect(warned({ hitDice: "1" })).toEqual(warned().filter((about) => about !== "hitDice"));
});

it.each(SAMPLES)("typing what the fields of $name show changes nothing", ({ text }) => {
  const { reading, rows } = draftOf(text);
  const typed = [
    ...Object.entries(ENTRIES).map(([field, { show }]) => [field, show(reading)]),
    ...rows.flatMap(({ prefix, attack }) =>
      Object.entries(ATTACK_ENTRIES).map(([field, { show }]) => [`${prefix}-${field}`, show(attack)]),
    ),
  ].filter(([, shown]) => shown !== null);
  const draft = draftOf(text, Object.fromEntries(typed.map(([field, shown]) => [field, String(shown)])));
  expect([...draft.faults]).toEqual([]);
  expect(toMonster(draft.reading)).toEqual(toMonster(reading));
});
