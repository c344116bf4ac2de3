import { expect, test } from "vitest";
import type { Estimate } from "../../src/forecast/estimate.ts";
import { forecastOf } from "../../src/forecast/fights/figures.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { merge } from "../../src/forecast/fights/tally.ts";
import { runs } from "../effort.ts";
import { able } from "../rules/bout.ts";
import { d20, dice, enumerate, lose, onHit, surely, andThen, type Turn } from "./enumerate.ts";
import { blade, fighter, gives, heals, hurts, PLAIN_RULES, plainFight, potion, power, QUICK, spell } from "./sides.ts";

// Unless a case says otherwise, everyone hits on a 10 and saves on a 15.
const swing = (sides: number) => onHit(10, lose("foe", dice(1, sides)));
const bite = (sides: number) => onHit(10, lose("hp", dice(1, sides)));
const eitherFirst = (one: Turn, other: Turn) => [
  [one, other],
  [other, one],
];
const once =
  (use: Turn, otherwise: Turn): Turn =>
  (state, round) =>
    state.spent ? otherwise(state, round) : use({ ...state, spent: 1 }, round);

/** A turn for each of a crowd that is still there. */
const crowd = (size: number, turn: Turn) =>
  Array.from(
    { length: size },
    (_, nth): Turn =>
      (state, round) =>
        nth < state.foe ? turn(state, round) : surely(state),
  );
const killOne = onHit(10, lose("foe", surely(1)));
const nip = onHit(10, lose("hp", surely(1)));

/** A hit for 1 point, and then a save. */
const venom = (out: "poisoned" | "paralysed") =>
  onHit(10, (before) => {
    const state = { ...before, hp: before.hp - 1 };
    return state.hp ? andThen(d20(15), (saves) => surely(saves ? state : { ...state, out })) : surely(state);
  });
const fang = (effect: object) =>
  blade("1", { abilities: [able({ trigger: "hit", save: { save: "death" }, effects: [effect] })] });

const MISSILE = spell("missile", { takes: "spread", range: 150, effects: [hurts("1d6+1")] });
const missile = lose("foe", dice(1, 6, 1));
const ORC = fighter(6, [blade("1d6")]);
const DUEL = { hp: 5, foe: 6, spent: 0 };

/** `plain` is the same fight as it would go if its special thing were not played. */
const CASES = [
  {
    name: "a magic missile",
    fight: plainFight([fighter(5, [blade("1d4"), MISSILE])], [ORC]),
    cost: "spells",
    exact: enumerate(DUEL, ...eitherFirst(once(missile, swing(4)), bite(6))),
    plain: enumerate(DUEL, ...eitherFirst(swing(4), bite(6))),
  },
  {
    name: "a spell that takes the round, which a hit spoils and a melee forbids",
    fight: plainFight([fighter(5, [blade("1d4"), MISSILE], QUICK)], [ORC], {
      rules: { ...PLAIN_RULES, engagement: true },
    }),
    cost: "spells",
    exact: enumerate(DUEL, [
      (state, round) => (round === 1 ? surely({ ...state, casting: true }) : swing(4)(state, round)),
      onHit(10, (state) => lose("hp", dice(1, 6))({ ...state, casting: false })),
      (state) => (state.casting ? missile({ ...state, casting: false, spent: 1 }) : surely(state)),
    ]),
    plain: enumerate(DUEL, [once(missile, swing(4)), bite(6)]),
  },
  {
    name: "sleep on a crowd of 3 Hit Dice each",
    fight: plainFight(
      [
        fighter(
          3,
          [
            blade("1d4"),
            spell("sleep", {
              budget: { formula: "2d8", of: "hitDice" },
              effects: [gives("asleep", { lasts: "4d4 turns" })],
            }),
          ],
          QUICK,
        ),
      ],
      Array(5).fill(fighter(1, [blade("1")], { hitDice: 3 })),
    ),
    cost: "spells",
    exact: enumerate({ hp: 3, foe: 5, spent: 0 }, [
      once(
        lose(
          "foe",
          andThen(dice(2, 8), (total) => surely(Math.floor(total / 3))),
        ),
        killOne,
      ),
      ...crowd(5, nip),
    ]),
    plain: enumerate({ hp: 3, foe: 5, spent: 0 }, [killOne, ...crowd(5, nip)]),
  },
  {
    name: "a potion that is drunk at half hit points",
    fight: plainFight(
      [fighter(8, [blade("1d4"), potion("potion", { effects: [heals("1d6+1")] })], QUICK)],
      [fighter(9, [blade("1d4")])],
    ),
    cost: "potions",
    exact: enumerate({ hp: 8, foe: 9, spent: 0 }, [
      (state, round) =>
        state.spent || state.hp > 4
          ? swing(4)(state, round)
          : andThen(dice(1, 6, 1), (healed) => surely({ ...state, hp: Math.min(8, state.hp + healed), spent: 1 })),
      bite(4),
    ]),
    plain: enumerate({ hp: 8, foe: 9, spent: 0 }, [swing(4), bite(4)]),
  },
  {
    name: "a poison that kills",
    fight: plainFight([fighter(2, [blade("1d6")])], [fighter(4, [fang(gives("dead"))])]),
    exact: enumerate({ hp: 2, foe: 4, spent: 0 }, ...eitherFirst(swing(6), venom("poisoned"))),
    plain: enumerate({ hp: 2, foe: 4, spent: 0 }, ...eitherFirst(swing(6), nip)),
  },
  {
    name: "a paralysis, which loses the fight and spares the life",
    fight: plainFight([fighter(2, [blade("1d6")])], [fighter(4, [fang(gives("paralyzed", { lasts: "2d4 turns" }))])]),
    exact: enumerate({ hp: 2, foe: 4, spent: 0 }, ...eitherFirst(swing(6), venom("paralysed"))),
    plain: enumerate({ hp: 2, foe: 4, spent: 0 }, ...eitherFirst(swing(6), nip)),
  },
  {
    name: "regeneration",
    fight: plainFight(
      [fighter(8, [blade("1d8")], QUICK)],
      [fighter(8, [blade("1d6")], { regeneration: { amount: 2 } })],
    ),
    exact: enumerate({ hp: 8, foe: 8, spent: 0 }, [
      swing(8),
      (state, round) => bite(6)({ ...state, foe: Math.min(8, state.foe + 2) }, round),
    ]),
    plain: enumerate({ hp: 8, foe: 8, spent: 0 }, [swing(8), bite(6)]),
  },
  {
    name: "one turning, which destroys the five skeletons that it catches",
    fight: plainFight(
      [fighter(3, [blade("1d6")], { ...QUICK, turningLevel: 2, turningsPerDay: 1 })],
      Array(7).fill(fighter(1, [blade("1")], { undead: true })),
      { rules: { ...PLAIN_RULES, turnUndead: true } },
    ),
    cost: "charges",
    exact: enumerate({ hp: 3, foe: 7, spent: 0 }, [once(lose("foe", surely(5)), killOne), ...crowd(7, nip)]),
    plain: enumerate({ hp: 3, foe: 7, spent: 0 }, [killOne, ...crowd(7, nip)]),
  },
  {
    name: "a breath of its owner's hit points, halved by a save",
    fight: plainFight(
      [fighter(12, [blade("1d8")])],
      [
        fighter(
          9,
          [
            blade("1d4"),
            power(
              "breath",
              {
                area: { shape: "cone", size: 30 },
                save: { save: "breath" },
                effects: [hurts("@hp", { onSave: "half" })],
              },
              { charges: 1 },
            ),
          ],
          QUICK,
        ),
      ],
    ),
    exact: enumerate({ hp: 12, foe: 9, spent: 0 }, [
      (state, round) =>
        round > 1 ? bite(4)(state, round) : andThen(d20(15), (saves) => lose("hp", surely(saves ? 4 : 9))(state)),
      swing(8),
    ]),
    plain: enumerate({ hp: 12, foe: 9, spent: 0 }, [bite(4), swing(8)]),
  },
  {
    name: "arrows at a foe that takes three rounds to close, and then charges",
    fight: plainFight(
      [fighter(5, [blade("1d4", { kind: "missile" })], QUICK)],
      [fighter(9, [blade("1d4", { traits: ["charges"] })])],
      { distance: 95 },
    ),
    exact: enumerate({ hp: 5, foe: 9, spent: 0 }, [
      (state, round) => onHit(round === 4 ? 8 : 10, lose("foe", dice(1, 4)))(state, round),
      (state, round) => {
        if (round !== 3) return round < 3 ? surely(state) : bite(4)(state, round);
        const doubled = andThen(dice(1, 4), (face) => surely(2 * face));
        return onHit(8, lose("hp", doubled))(state, round);
      },
    ]),
    plain: enumerate({ hp: 5, foe: 9, spent: 0 }, [swing(4), bite(4)]),
  },
];

const BATCHES = 6;
const BATCH = runs(1000);

function figuresOf(tally, cost): Record<string, Estimate | undefined> {
  const { endings, fates, rounds, costs } = forecastOf(tally);
  const poisoned = fates[0].killers.find(({ cause }) => cause === "effect")?.share;
  return { victory: endings.victory, dies: fates[0].dies, rounds, hp: costs?.hp, spent: costs?.[cost], poisoned };
}

/** For each figure, how many of its margins it lies from the exact one. */
function missesOf(tally, cost, exact): Record<string, number> {
  const figures = Object.entries(figuresOf(tally, cost)).filter(([, figure]) => figure);
  return Object.fromEntries(
    figures.map(([name, { value, margin }]) => [name, Math.abs(value - exact[name]) / (margin + 1e-9)]),
  );
}

const played = new Map();
function batchesOf(fight) {
  const simulation = new Simulation(fight, 1);
  if (!played.has(fight))
    played.set(
      fight,
      Array.from({ length: BATCHES }, (_, batch) => simulation.tally(batch * BATCH, BATCH)),
    );
  return played.get(fight);
}

// A true figure lies beyond twice its margin 1 time in 10,000, so no change to the order of the dice will upset this.
test.each(CASES)("$name agrees with exact enumeration", { timeout: 60_000 }, ({ fight, cost, exact, plain }) => {
  const tally = batchesOf(fight).reduce(merge);
  const misses = missesOf(tally, cost, exact);
  expect(Object.keys(misses)).toEqual(expect.arrayContaining(["victory", "dies", "rounds", "hp"]));
  expect("poisoned" in misses).toBe(exact.poisoned > 0);
  for (const [name, miss] of Object.entries(misses)) expect(miss, name).toBeLessThan(2);
  const { victory, dies, rounds } = missesOf(tally, cost, plain);
  expect(Math.max(victory, dies, rounds)).toBeGreaterThan(2);
});

test("a margin holds the exact figure about 19 times in 20", { timeout: 60_000 }, () => {
  const misses = CASES.flatMap(({ fight, cost, exact }) =>
    batchesOf(fight).flatMap((tally) => Object.values(missesOf(tally, cost, exact))),
  );
  const within = (margins: number) => misses.filter((miss) => miss <= margins).length / misses.length;
  expect(within(1)).toBeGreaterThan(0.88);
  // Nor is it needlessly wide: half of it should hold about 2 in 3.
  expect(within(0.5)).toBeLessThan(0.85);
});
