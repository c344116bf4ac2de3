/** What would mislead a GM if the figures kept quiet about it. */
import { expect, test } from "vitest";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { unplayedIn } from "../../src/forecast/fights/unplayed.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { able } from "../rules/bout.ts";
import { blade, deedsOf, fighter, forecastFor, gives, heals, hurts, plainFight, power, QUICK, spell } from "./sides.ts";

const hero = (items = [], more = {}) => fighter(30, [blade("50"), ...items], { attackBonus: 30, hitDice: 5, ...more });
const toucher = (effect) => fighter(9, [power("touch", { effects: [effect] })], QUICK);
const fateOf = (party, foe) => forecastFor(plainFight(party, [foe]), 20).fates[0];

test("one who lies paralysed in a lost fight is left to the foes, and one who fled is not", () => {
  expect(fateOf([hero()], toucher(gives("paralyzed")))).toMatchObject({ dies: { value: 0 }, abandoned: { value: 1 } });
  expect(fateOf([hero()], toucher(gives("panicked"))).abandoned.value).toBe(0);
  const sleeper = hero([], { conditions: [{ id: "p", name: "paralyzed" }] });
  expect(fateOf([sleeper, hero()], fighter(1, [blade("1")])).abandoned.value).toBe(0);
});

test("turning to stone is a death, with its killer", () => {
  const { anyDeath, fates } = forecastFor(plainFight([hero()], [toucher(gives("petrified"))]), 20);
  expect([anyDeath.value, fates[0].abandoned.value]).toEqual([1, 0]);
  expect(fates[0].killers).toMatchObject([{ by: { side: "foes", index: 0 }, item: "touch", cause: "petrified" }]);
});

test("a level that a victory costs is counted, and one that was lost before is not", () => {
  expect(fateOf([hero()], toucher({ type: "drain", levels: 1 }))).toMatchObject({
    dies: { value: 0 },
    drained: { value: 1 },
  });
  const veteran = hero([], { conditions: [{ id: "d", name: "drained", amount: 1 }] });
  expect(fateOf([veteran], fighter(1, [blade("1")])).drained.value).toBe(0);
});

test("healing that costs nothing is given once to each", () => {
  const healer = fighter(2, [blade("1"), power("staff", { effects: [heals("1")] })], { maxHp: 30 });
  const deeds = deedsOf(plainFight([healer], [fighter(9, [blade("1")], { attackBonus: -20 })]));
  expect(deeds.filter((deed) => deed.do === "use")).toHaveLength(1);
});

test("a web, a power with no limit and a troll's rising are named for what they are", () => {
  const bolt = { effects: [hurts("9")] };
  const web = spell("web", { effects: [gives("entangled")] });
  const rises = able({ trigger: "always", effects: [{ type: "regenerate", amount: 3, rises: true }] });
  const troll = fighter(30, [blade("1d6"), power("flesh", {}, { abilities: [rises] })]);
  const party = [hero([web, power("bolt", bolt), power("daily", bolt, { charges: 1 })])];
  expect(unplayedIn(plainFight(party, [troll])).map(({ item, reason }) => `${item} ${reason}`)).toEqual([
    "web rooting",
    "bolt limit",
    "flesh rising",
  ]);
});

test("a weapon that can harm no foe is named, even if its owner has no other", () => {
  const ghost = fighter(9, [blade("1d6")], { harmedBy: "magic" });
  expect(unplayedIn(plainFight([hero()], [ghost]))).toEqual([
    { side: "party", index: 0, item: "blade", reason: "noUse" },
  ]);
});

test("what an earlier simulation has learnt changes no fight", () => {
  const mage = fighter(12, [blade("1d4"), spell("dart", { range: 60, effects: [hurts("2d4")] })]);
  const orc = fighter(5, [blade("1d8")]);
  const against = (count, more = {}) => plainFight([mage, mage], Array(count).fill(orc), more);
  const alone = new Simulation(against(3), 1).tally(0, 30);
  const wall = { ...orc, profile: { ...orc.profile, ac: 40 } };
  for (const other of [against(1), against(3, { rules: DEFAULT_RULES }), against(0, { foes: [wall] })])
    expect(new Simulation(against(3), 1, new Simulation(other, 2).play(5)).tally(0, 30)).toEqual(alone);
});
