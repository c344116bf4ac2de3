import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readForecast } from "../../src/forecast/files/read.ts";
import { shipped } from "../../tools/cli/shipped.ts";
import { IS_THOROUGH } from "../effort.ts";
import { command } from "./command.ts";
import { scratch } from "./scratch.ts";

const [, EXAMPLE] = /## The `forecast` command.*?```json\n(.*?)```/s.exec(readFileSync("docs/forecast.md", "utf8"));
const DUEL = { party: { a: { hp: 4 } }, foes: { b: { hp: 4 } }, fights: 40 };

function forecast(file, ...flags) {
  const root = scratch({ "f.json": typeof file === "string" ? file : JSON.stringify(file) });
  return command("forecast", join(root, "f.json"), "--workers", "1", ...flags);
}

const printed = async (...given) => JSON.parse((await forecast(...given)).stdout);
const read = (file) => readForecast(file, shipped, () => undefined);

test("the manual's example is played, and any of its fights is shown by name", async () => {
  const { status, stdout, stderr } = await forecast(EXAMPLE, "--fights", "10", "--show", "typical");
  expect([status, stderr]).toEqual([0, ""]);
  const { fights, party, endings, examples, fight } = JSON.parse(stdout);
  expect([fights, party.map(({ name }) => name)]).toEqual([
    10,
    ["Fighter", "Cleric", "Mira", "Spearman 1", "Spearman 2"],
  ]);
  expect(endings.victory.value).toBeCloseTo(endings.slaughter.value + endings.foesRouted.value, 5);
  expect(fight.number).toBe(examples.typical);
  expect(JSON.stringify(fight.steps)).toContain('"Orc 1"');
  expect(JSON.stringify(fight.steps)).not.toMatch(/"(party\d|foes\d|item-\d)/);
  expect((await printed(EXAMPLE, "--fights", "2", "--show", String(fight.number))).fight).toEqual(fight);
});

test("the examples are fights of their kind", async () => {
  for (const [flag, ending] of [
    ["wipe-out", "wipeOut"],
    ["slaughter", "slaughter"],
  ])
    expect((await printed(DUEL, "--show", flag)).fight.ending).toBe(ending);
  const none = await forecast(DUEL, "--show", "routed");
  expect([JSON.parse(none.stdout).fight, none.stderr]).toEqual([null, 'None of the 40 fights was "routed".\n']);
});

test("a flag's seed takes the file's place, and a list of forecasts gives a list", async () => {
  const [first, second] = await printed([DUEL, { ...DUEL, seed: 2, note: "a remark" }]);
  expect(second.rounds).not.toEqual(first.rounds);
  expect(await printed(DUEL, "--seed", "2")).toEqual(second);
});

test("--fair searches for each kind of foe", async () => {
  const giant = { hp: 90, attackBonus: 18, weapon: { damage: "30" } };
  const { fair } = await printed({ ...DUEL, foes: { giant, twin: { ...giant, count: 3 } } }, "--fair");
  expect(fair).toMatchObject([
    { monster: "giant", easy: null, hard: null, deadly: 1, unhurt: false },
    { monster: "twin", deadly: 1 },
  ]);
});

test("spells and items are added, replaced and taken away, in any of their forms", () => {
  const holdings = (entry) => {
    const { encounter, cast } = read({ ...DUEL, party: { a: entry } });
    const counts = encounter.party[0].items.map(({ id, charges, quantity }) => [
      cast.party[0].items[id],
      charges ?? quantity,
    ]);
    return Object.fromEntries(counts);
  };
  const zap = { count: 3, abilities: [{ effects: [{ type: "damage", formula: "(@level)d6" }] }] };
  expect(holdings({ spells: ["sleep", "sleep", "magic-missile"] })).toMatchObject({ Sleep: 2, "Magic missile": 1 });
  expect(holdings({ spells: { Zap: zap }, items: { Rod: zap, "Potion of healing": 2 } })).toMatchObject({
    Zap: 3,
    Rod: 3,
    "Potion of healing": 2,
  });
  const mage = holdings({ from: "Magic-user", spells: { Sleep: 4, Web: 0 } });
  expect([mage.Sleep, mage.Web, mage["Magic missile"]]).toEqual([4, undefined, 1]);
});

test("a compendium's creature has its own numbers, and may be hurt or made bolder", () => {
  const { foes } = read({ ...DUEL, foes: { ogre: 2, "Old Tom": { from: "Ogre", hp: 3, morale: 12 } } }).encounter;
  const [whole, , hurt] = foes;
  expect([foes.length, whole.profile.size, whole.hp]).toEqual([3, "large", whole.maxHp]);
  expect([hurt.hp, hurt.maxHp, hurt.profile.morale]).toEqual([3, whole.maxHp, 12]);
});

test.runIf(IS_THOROUGH)("every creature of the compendia can be named", () => {
  for (const { name } of shipped().actors) expect(read({ ...DUEL, foes: { [name]: 1 } }).cast.foes[0].name).toBe(name);
});

test.each([{}, { count: 2 }, { hp: 30, spells: ["Sleep"] }])("a troll of %j is doubted, since it is none", (Troll) => {
  const doubts = [];
  readForecast({ ...DUEL, foes: { Troll, Ogre: { ac: 15 } } }, shipped, (doubt) => doubts.push(doubt));
  expect(doubts).toEqual([`foes.Troll is an ordinary person; for the compendia's, add "from": "Troll"`]);
});

test("a side may be a list, a creature may have a remark, and a seed may be as large as the flag's", () => {
  const seed = 999_999_999;
  const listed = read({ ...DUEL, seed, foes: ["Orc", { name: "Boss", from: "Ogre", note: "bald" }, "Orc"] });
  expect(listed).toEqual(read({ ...DUEL, seed, foes: { Orc: 2, Boss: { from: "Ogre" } } }));
});

const foe = (b) => ({ ...DUEL, foes: { b } });
test.each([
  ["{", "is not valid JSON: line 1"],
  ["7", "the top level should be an object"],
  [{ party: DUEL.party }, "foes is missing"],
  [{ ...DUEL, foes: {} }, "foes: there is nobody on this side"],
  [{ ...DUEL, foes: [{}] }, `foes.0: it should be a name, or an object with a "name"`],
  [{ ...DUEL, foes: ["Orc", { name: "Orc" }] }, 'foes.1: "Orc" is there already'],
  [{ sides: DUEL }, 'sides: a forecast has two sides, "party" and "foes"'],
  [{ ...DUEL, seed: 1e9 }, "seed is 1000000000"],
  [foe({ from: "Ogre", hp: 0 }), "foes.b.hp is 0: one who can fight has at least 1"],
  [foe({ hp: 9, maxHp: 5 }), "foes.b.hp is 9: it should be no more than its maxHp of 5"],
  [{ creatures: {} }, 'creatures: a forecast has two sides, "party" and "foes"'],
  [{ ...DUEL, distanse: 5 }, 'distanse: there is no such field; did you mean "distance"?'],
  [{ ...DUEL, preset: "glory" }, '"preset" belongs in rules'],
  [{ ...DUEL, spending: "all" }, 'spending is "all"'],
  [{ ...DUEL, distance: 1001 }, "distance is 1001"],
  [{ ...DUEL, fights: 1_000_001 }, "fights is 1000001"],
  [
    { ...DUEL, foes: { Orcc: 2 } },
    'foes.Orcc: the compendia have no monster or character called "Orcc"; did you mean "Orc"?',
  ],
  [foe({ from: "Orc", ac: 3 }), 'foes.b.ac cannot stand beside "from"'],
  [foe({ exact: {}, ac: 3 }), 'foes.b.ac would be ignored beside "exact"'],
  [foe("2"), 'foes.b is "2": it should be a number, with no quotes'],
  [foe({ hpp: 3 }), 'foes.b.hpp: there is no such field; did you mean "hp"?'],
  [foe({ hp: "many" }), 'foes.b.hp is "many": it should be a number'],
  [foe({ count: 1.5 }), "foes.b.count is 1.5: it should be a whole number"],
  [foe({ count: 1e9 }), "1,000,000,001 creatures, and the limit is 200"],
  [foe({ conditions: ["dead"] }), "foes: nobody on this side is able to fight"],
  [foe({ weapon: { damage: "2d6kh" } }), "foes.b.weapon: only Foundry can roll 2d6kh"],
  [foe({ spells: ["Slep"] }), 'foes.b.spells.Slep: the compendia have no spell called "Slep"; did you mean "Sleep"?'],
  [
    foe({ spells: { Zap: { abilities: [{ effects: [{ type: "damage" }] }] } } }),
    "foes.b.spells.Zap.abilities.0.effects.0.formula is missing",
  ],
  [foe({ items: Array(101).fill("Torch") }), "foes.b has 101 spells and items, and the limit is 100"],
  [[DUEL, foe({ ac: null })], "forecast 2: foes.b.ac is null"],
  [Array(101).fill(DUEL), "101 forecasts, and the limit is 100"],
])("a bad file is refused with its field: %#", async (file, complaint) => {
  expect(await forecast(file)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(complaint) });
});

test.each([
  [["--fights", "1"], "--fights takes a whole number from 2 to 1000000"],
  [["--workers", "9"], "--workers takes a whole number from 1 to 8"],
  [["--seed", "x"], "--seed takes a whole number"],
  [["--show", "best"], "--show takes a fight's number or one of typical"],
  [["--fair", "--show", "1"], "--fair chooses its own fights"],
])("%s is refused", async (flags, complaint) => {
  expect(await forecast(DUEL, ...flags)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(complaint) });
});
