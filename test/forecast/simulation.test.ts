import { expect, test } from "vitest";
import { type Estimate, proportion } from "../../src/forecast/estimate.ts";
import { meanOf } from "../../src/forecast/means.ts";
import { type Encounter, MOST_ROUNDS, problemWith } from "../../src/forecast/fights/encounter.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { queryOf, scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { SeededDice } from "../../src/forecast/seeded-dice.ts";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import type { Creature } from "../../src/rules/model/creature.ts";
import type { Rules } from "../../src/rules/model/declared.ts";
import type { Weapon } from "../../src/rules/model/item.ts";
import { runs } from "../effort.ts";
import { able, effect, varied, weapon } from "../rules/bout.ts";
import { duel } from "./duel.ts";

const FIGHTS = runs(16_000);
const SLOW = { timeout: 60_000 };

function armed(numbers: Partial<Creature>, ...weapons: Partial<Weapon>[]): Creature {
  const items = (weapons.length ? weapons : [{}]).map((made, index) => weapon({ id: `w${index}`, ...made }));
  return varied({ ...numbers, items });
}

function encounter(party: Creature[], foes: Creature[], rules: Partial<Rules> = {}): Encounter {
  return { rules: { ...DEFAULT_RULES, ...rules }, party, foes, morale: true };
}

const forecastOf = (fight: Encounter, fights = 1000, seed = 1) => new Simulation(fight, seed).play(fights).forecast();

/** A margin misses 1 time in 20, and twice the margin 1 in 10,000. exact.test.ts counts how often margins hold. */
function expectWithinMargin({ value, margin }: Estimate, exact: number): void {
  expect(Math.abs(value - exact)).toBeLessThan(2 * margin);
}

const HERO = armed({ rank: "pc", hp: 12, maxHp: 12, ac: 15, attackBonus: 2 });
const ORC = armed({ rank: "minor", hp: 5, maxHp: 5, ac: 13, morale: 8 });
const SKIRMISH = encounter([HERO, HERO], [ORC, ORC, ORC]);
/** It does no harm, and cannot be missed but on a 1. */
const DUMMY = armed({ rank: "minor", hp: 1, ac: 0 }, { kind: "natural", damage: "" });

test("a duel to the first wound agrees with the exact odds of its blows", SLOW, () => {
  const weapon = { kind: "natural" };
  const [a, b] = [
    { rank: "minor", hp: 1, ac: 17, attackBonus: 1, weapon },
    { rank: "minor", hp: 1, ac: 14, attackBonus: 0, weapon },
  ];
  const killOf = (scenario: object) => {
    const odds = scenarioOdds(scenario);
    return "kill" in odds ? odds.kill : NaN;
  };
  const [wins, loses] = [killOf(duel({}, a, b)), killOf(duel({}, b, a))];
  const [one, other] = [...queryOf(duel({}, a, b)).situation.creatures.values()] as [Creature, Creature];
  const { endings, rounds, fates } = forecastOf(encounter([one], [other]), FIGHTS);

  // Each round either side strikes first as often as the other.
  const ends = 1 - (1 - wins) * (1 - loses);
  const victory = (wins + (1 - loses) * wins) / 2 / ends;
  expectWithinMargin(endings.victory, victory);
  expectWithinMargin(endings.wipeOut, 1 - victory);
  expectWithinMargin(rounds, 1 / ends);
  expect(fates[0]?.dies).toEqual(endings.wipeOut);
});

test("the first blow kills as often as its exact odds say, critical table and all", SLOW, () => {
  const scenario = duel(
    { preset: "glory" },
    { attackBonus: 4, weapon: { damage: "2d6" } },
    { hp: 9, ac: 13, humanoid: false },
  );
  const odds = scenarioOdds(scenario);
  const [by, target] = [...queryOf(scenario).situation.creatures.values()] as [Creature, Creature];
  const harmless = { ...target, items: DUMMY.items };
  const { roundShares } = forecastOf(encounter([by], [harmless], PRESETS.glory), FIGHTS);
  expectWithinMargin(proportion((roundShares[0] ?? 0) * FIGHTS, FIGHTS), "kill" in odds ? odds.kill : NaN);
});

test("a weapon is lost as often as a breaking fumble comes before a hit", SLOW, () => {
  const breaks = (1 / 60) * (15 / 20);
  const { fates, weaponsLost } = forecastOf(encounter([HERO], [DUMMY]), FIGHTS);
  expectWithinMargin(fates[0]?.losesWeapon ?? { value: NaN, margin: 0 }, breaks / (breaks + 0.95));
  expect(weaponsLost.value).toBeCloseTo(fates[0]?.losesWeapon.value ?? NaN, 9);
});

test("neighbouring seeds do not begin with neighbouring faces", () => {
  const firsts = Array.from(
    { length: 30 },
    (_, seed) => new SeededDice(seed).roll({ purpose: "", by: "a", dice: [20] })?.[0] ?? 0,
  );
  expect(firsts.filter((face, index) => Math.abs(face - (firsts[index - 1] ?? NaN)) === 1).length).toBeLessThan(10);
});

test("a fight that cannot end stops at the last round", () => {
  const ghost = varied({ harmedBy: "magic" as const }, HERO);
  expect(forecastOf(encounter([ghost], [ghost]), 20)).toMatchObject({
    endings: { unfinished: { value: 1 } },
    rounds: { value: MOST_ROUNDS },
  });
});

test("only the critical table maims, and morale shortens a fight", SLOW, () => {
  const maimed = (criticalTable: boolean) => {
    const tough = { ...HERO, hp: 40, maxHp: 40 };
    return forecastOf(encounter([tough], [ORC, ORC], { criticalTable }), runs(2000)).fates[0]?.maimed.value;
  };
  expect(maimed(true)).toBeGreaterThan(0);
  expect(maimed(false)).toBe(0);
  const roundsWith = (morale: boolean) => forecastOf({ ...SKIRMISH, morale }, runs(2400)).rounds.value;
  expect(roundsWith(true)).toBeLessThan(roundsWith(false) - 0.5);
});

test("a mortal wound kills after the victory, while first aid saves the dying", () => {
  const doomed = { ...HERO, conditions: [{ id: "wound", name: "mortalWound" as const, turnsLeft: 9 }] };
  const dying = { ...HERO, hp: -1, conditions: [{ id: "dying", name: "dying" as const }] };
  const { endings, fates } = forecastOf(encounter([doomed, dying], [DUMMY]));
  expect(endings.victory.value).toBe(1);
  expect(fates[0]?.dies.value).toBe(1);
  // One save in the fight and at most one more before help comes, each failing on a 1.
  expect(fates[1]?.dies.value).toBeGreaterThan(0.02);
  expect(fates[1]?.dies.value).toBeLessThan(0.12);
});

test("an engaged archer draws a sword, and one with nothing left fights unarmed", () => {
  const quick = varied({ initiativeBonus: 10 }, DUMMY);
  const archer = armed({ rank: "pc" }, { kind: "missile", grip: "twoHanded" }, { state: "stowed" });
  const weaponsUsed = (rules: Partial<Rules>) =>
    new Simulation(encounter([archer], [{ ...quick, hp: 30 }], { ...NO_FUMBLES, ...rules }), 1)
      .replay(0)
      .steps.flatMap(({ intent }) => (intent.do === "attack" && intent.by === "party0" ? intent.weapon : []));
  expect(weaponsUsed({}).at(-1)).toBe("w1");
  expect(new Set(weaponsUsed({ engagement: false }))).toEqual(new Set(["w0"]));
  expect(forecastOf(encounter([armed({}, { state: "broken" })], [DUMMY])).endings.victory.value).toBe(1);
});

test("what cannot be played is named", () => {
  const dead = { ...ORC, conditions: [{ id: "dead", name: "dead" as const }] };
  expect(problemWith(encounter([HERO], Array(199).fill(ORC)))).toBeNull();
  expect(problemWith(encounter([HERO], Array(200).fill(ORC)))).toEqual({ problem: "tooMany", count: 201 });
  expect(problemWith(encounter([], [ORC]))).toEqual({ problem: "emptySide", side: "party" });
  expect(problemWith(encounter([HERO], [dead]))).toEqual({ problem: "noneStanding", side: "foes" });
  expect(problemWith(encounter([HERO], [ORC, armed({}, { damage: "2d6kh" })]))).toMatchObject({
    index: 1,
    formula: "2d6kh",
  });
});

test("margins are those of a 95% interval, and never nothing for a chance", () => {
  expect(proportion(5000, 10_000).margin).toBeCloseTo(0.0098, 4);
  expect(proportion(0, 100).margin).toBeCloseTo(0.037, 3);
  expect(meanOf([0, 50, 0, 50])).toEqual({ value: 2, margin: expect.closeTo(0.197, 3) });
});

test.each([
  ["each rolling alone", PRESETS.glory],
  ["sides that keep their ties", { initiativeTies: "keep" as const }],
  ["one roll for the whole fight", { ...PRESETS.glory, initiativeRerolls: "once" as const }],
])("equal sides win equally often, with %s", SLOW, (_, rules) => {
  // Whoever strikes first nearly always wins, so the one tie in six would be worth 8 points to a favoured side.
  const duellist = armed({ rank: "minor", hp: 1, ac: 0 }, { kind: "natural" });
  const { endings } = forecastOf(encounter([duellist], [duellist], rules), runs(12_000));
  expectWithinMargin(endings.victory, 0.5);
});

test("a rout of the foes is told from a slaughter", () => {
  const endingsOf = (...foes: Creature[]) => forecastOf(encounter([HERO], foes), 50).endings;
  const timid = varied({ morale: 2 }, DUMMY);
  const gone = { ...DUMMY, conditions: [{ id: "fled", name: "fled" as const }] };
  const [all, none] = [{ value: 1 }, { value: 0 }];
  expect(endingsOf(timid, timid)).toMatchObject({ victory: all, foesRouted: all, slaughter: none });
  expect(endingsOf(DUMMY, gone)).toMatchObject({ victory: all, foesRouted: none, slaughter: all });
});

const [SILVER, WEREWOLF] = [{ traits: ["silver" as const] }, varied({ harmedBy: "silver" as const }, DUMMY)];
const NO_FUMBLES = { rollToHit: false, fumbles: false };
const SCALDS = { damage: "", effect: effect({ damage: "1d8", damageType: "holy", affects: "undead" }) };

test.each([
  ["a tongue for a bite", armed({}, { kind: "natural", damage: "" }, { kind: "natural", routine: 2 }), DUMMY],
  ["steel for a silver dagger", armed({ rank: "pc" }, {}, { state: "stowed", ...SILVER }), WEREWOLF],
  ["a brand for a club", armed({}, { damage: "1d6[fire]" }, { routine: 2 }), varied({ immunities: ["fire"] }, DUMMY)],
  ["holy water for its fists", armed({ rank: "pc" }, SCALDS), DUMMY],
  ["nothing when holy water works", armed({ rank: "pc" }, SCALDS), varied({ undead: true }, WEREWOLF)],
])("a creature gives up %s", (_, by, foe) => {
  expect(forecastOf(encounter([by], [foe], NO_FUMBLES), 50).endings.victory.value).toBe(1);
});

test("a creature leaves a foe that it cannot harm for one that it can", () => {
  const { fates } = forecastOf(encounter([WEREWOLF, DUMMY], [ORC], NO_FUMBLES), 50);
  expect(fates.map(({ dies }) => dies.value)).toEqual([0, 1]);
});

const onAHit = (effects: object) => ({
  kind: "natural",
  damage: "",
  abilities: [able({ trigger: "hit", effects: [effects] })],
});

test("a monster that has swallowed one foe turns to the next", () => {
  const worm = armed(
    { attackBonus: 30, hp: 5000, traits: ["immuneToCriticals"] },
    onAHit({ type: "condition", condition: "swallowed", each: { formula: "1" } }),
  );
  const morsel = armed({ hp: 30, rank: "minor" }, { damage: "" });
  // One after the other, the four would take longer than a fight may.
  expect(forecastOf(encounter(Array(4).fill(morsel), [worm], NO_FUMBLES), 5).endings.wipeOut.value).toBe(1);
});
