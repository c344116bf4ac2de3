import { expect, test } from "vitest";
import { ENDINGS } from "../../src/forecast/fights/fight.ts";
import { forecastOf } from "../../src/forecast/fights/figures.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { emptyTally, merge } from "../../src/forecast/fights/tally.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { runs } from "../effort.ts";
import { able, varied, weapon } from "../rules/bout.ts";
import {
  blade,
  fighter,
  forecastFor,
  gives,
  heals,
  hurts,
  PLAIN_RULES,
  plainFight,
  potion,
  power,
  QUICK,
  spell,
} from "./sides.ts";

const pc = (hp: number, ...items) => varied({ rank: "pc", hp, maxHp: hp, ac: 14, items: [weapon(), ...items] });
const ORC = varied({ rank: "minor", hp: 5, maxHp: 5, ac: 13, morale: 8, items: [weapon({ damage: "1d8" })] });
const IMP = varied(
  { items: [...ORC.items, power("breath", { range: 30, effects: [hurts("@hp")] }, { charges: 1 })] },
  ORC,
);
const FIGHT = {
  rules: DEFAULT_RULES,
  morale: true,
  distance: 50,
  party: [
    pc(9, potion("potion", { effects: [heals("1d6")] })),
    pc(5, spell("sleep", { budget: { formula: "1d4", of: "hitDice" }, effects: [gives("asleep")] })),
  ],
  foes: [ORC, IMP, ORC],
};
const FIGHTS = runs(1200);
const WHOLE = new Simulation(FIGHT, 7).tally(0, FIGHTS);

test("a seed gives the same tally however the fights are split, and leaves the encounter alone", () => {
  const before = structuredClone(FIGHT);
  // Three workers, which are each given their batches backwards.
  const workers = [0, 1, 2].map(() => new Simulation(structuredClone(FIGHT), 7));
  const parts = Array.from({ length: FIGHTS / 10 }, (_, batch) =>
    structuredClone(workers[batch % 3].tally(FIGHTS - 10 * (batch + 1), 10)),
  );
  const merged = parts.reduce(merge, emptyTally(2));
  expect(merged).toEqual(WHOLE);
  expect(forecastOf(merged)).toEqual(forecastOf(WHOLE));
  expect(new Simulation(FIGHT, 8).tally(0, 20)).not.toEqual(new Simulation(FIGHT, 7).tally(0, 20));
  expect(FIGHT).toEqual(before);
});

test("each example, played again by its number, is what it was kept for", () => {
  const { examples, endings, fates } = forecastOf(WHOLE);
  const replay = (fight) => new Simulation(FIGHT, 7).replay(fight);
  const partyOf = (fight) => replay(fight).creatures.filter(({ side }) => side === "party");
  const hpLost = (fight) =>
    partyOf(fight).reduce((sum, { hpBefore, hp, killer }) => sum + hpBefore - (killer ? 0 : Math.max(0, hp)), 0);

  for (const ending of ["slaughter", "foesRouted", "wipeOut"]) expect(replay(examples[ending]).ending).toBe(ending);
  expect(examples.routed).toBeUndefined();
  expect(endings[replay(examples.typical).ending].value).toBe(Math.max(...ENDINGS.map((each) => endings[each].value)));
  expect(hpLost(examples.flawless)).toBe(0);
  expect(hpLost(examples.costliest)).toBe(WHOLE.costliest.hp);
  expect(partyOf(examples.death).some(({ killer }) => killer)).toBe(true);
  for (const [index, { killers, dies }] of fates.entries()) {
    expect(killers.reduce((sum, { share }) => sum + share.value, 0)).toBeCloseTo(Math.ceil(dies.value), 9);
    for (const { by, item, cause, example } of killers) {
      expect(partyOf(example)[index].killer).toEqual({ by, item, cause });
      // The third foe is of the first one's kind.
      expect([0, 1]).toContain(by.index);
    }
  }
});

test("a fight read blow by blow accounts for every hit point", () => {
  // A dying save can take hit points too.
  const simulation = new Simulation({ ...FIGHT, rules: { ...DEFAULT_RULES, dying: false } }, 7);
  for (let fight = 0; fight < 10; fight++) {
    const { steps, creatures } = simulation.replay(fight);
    const events = structuredClone(steps).flatMap((step) => step.events);
    for (const { id, hpBefore, hp } of creatures) {
      const last = events.findLast(({ type, on }) => on === id && (type === "damaged" || type === "healed"));
      expect(last?.hp ?? hpBefore).toBe(hp);
    }
  }
});

const sure = (id: string, damage: string, ...abilities) =>
  blade(damage, { id, listedBonus: 30, abilities: abilities.map(able) });
const onHit = (effect: object) => ({ trigger: "hit", effects: [effect] });

test.each([
  ["a blow", {}, [sure("club", "9")], { item: "club", cause: "hitPoints" }],
  ["the blow before a dying save", { dying: true }, [sure("club", "9")], { item: "club", cause: "dyingSave" }],
  [
    "a spell that took the round",
    { engagement: true },
    [spell("bolt", { effects: [hurts("9")] })],
    { item: "bolt", cause: "hitPoints" },
  ],
  [
    "a belly",
    {},
    [sure("maw", "", onHit(gives("swallowed", { each: { formula: "9" } })))],
    { item: "maw", cause: "hitPoints" },
  ],
  ["a drain", {}, [sure("touch", "", onHit({ type: "drain", levels: 1 }))], { item: "touch", cause: "drain" }],
])("a death is traced to %s", (_, rules, items, killer) => {
  const fight = plainFight([fighter(5, [blade("")], { rank: "pc" })], [fighter(500, items, QUICK)], {
    rules: { ...PLAIN_RULES, ...rules },
    distance: 200,
  });
  expect(forecastFor(fight, 20).fates[0].killers).toMatchObject([{ by: { side: "foes", index: 0 }, ...killer }]);
});

test("a wound that was brought to the fight has no foe behind it", () => {
  const doomed = { ...pc(9), conditions: [{ id: "wound", name: "mortalWound", turnsLeft: 2 }] };
  const { fates, costs } = forecastFor(plainFight([doomed], [fighter(500, [blade("")])]), 3);
  expect(fates[0].killers).toMatchObject([{ by: null, item: null, cause: "wound" }]);
  expect(costs).toBeNull();
});
