import { MAX_DICE } from "../../src/engine/formula.ts";
import { scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { SCENARIO_LIMITS } from "../../src/scenario/limits.ts";
import { replay } from "../../src/scenario/replay.ts";
import { MAX_BLOCKS } from "../../src/statblock/model/limits.ts";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { atMost, type Figure } from "./figure.ts";
import { cpuSeconds, medians } from "./timing.ts";

/** What ten times the input costs, up to each stated limit. */

const TIMES = 10;
const MOST_COST = 12;
const LEAST_SECONDS = 0.25;

/** Prepares work of that size, and gives the part to be timed. */
type Work = (size: number) => () => void;

const many = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at));

function replayed(scenario: object): () => void {
  return () => {
    const { report } = replay(scenario);
    if ("error" in report) throw new Error(report.error);
    if (report.steps.some(({ result }) => result === "blocked")) throw new Error("A step was blocked.");
  };
}

const duel = (damage: string): object => ({ a: { weapon: { damage } }, b: { hp: 1_000_000 } });

function blow(by: string, target: string, damage: number[]): object {
  return { do: "attack", by, target, dice: { toHit: [2, 9], damage, staggerSave: [20] } };
}

const blows = (steps: number, dice: number): (() => void) =>
  replayed({
    creatures: duel(`${dice}d6`),
    steps: many(steps, () =>
      blow(
        "a",
        "b",
        many(dice, () => 3),
      ),
    ),
  });

function odds(preset: string, dice: number): () => void {
  const scenario = { rules: { preset }, creatures: duel(`${dice}d6`), steps: [{ do: "attack", by: "a", target: "b" }] };
  return () => {
    const report = scenarioOdds(scenario);
    if (!("exact" in report && report.exact)) throw new Error("The odds were not exact.");
  };
}

/** Pairs trade blows, one of each pair is slain, and the other walks away. */
const skirmish: Work = (size) =>
  replayed({
    creatures: Object.fromEntries(many(size, (index) => [`c${index}`, { rank: "minor", hp: 8 }])),
    steps: many(size / 2, (pair) => {
      const [a, b] = [`c${2 * pair}`, `c${2 * pair + 1}`];
      return [blow(a, b, [3]), blow(b, a, [3]), blow(a, b, [6]), { do: "move", by: a, to: [2 * pair, 3] }];
    }).flat(),
  });

const BYSTANDERS = [{}, { turningLevel: 3 }, { conditions: ["prone"] }, { hp: -1, maxHp: 9, conditions: ["dying"] }];

/** Of each four, one is a cleric, one prone, and one saves against dying in every round. */
const rounds: Work = (size) =>
  replayed({
    creatures: Object.fromEntries(many(size, (index) => [`c${index}`, BYSTANDERS[index % BYSTANDERS.length]])),
    steps: many(5, () => ({ do: "round", dice: { dyingSave: many(size / BYSTANDERS.length, () => 7) } })),
  });

const paste: Work = (size) => {
  const block = (index: number): string =>
    `Orc ${"ABCDEFGHIJ".charAt(index % 10)}: AC 6, HD 1, hp 4, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8, AL C`;
  const text = many(size, block).join("\n\n");
  return () => {
    const result = readStatBlocks(text);
    if (!result.ok || result.creatures.map((each) => toMonster(each)).length !== size)
      throw new Error("It was misread.");
  };
};

/** The small work is done ten times as often, so that both leave the collector as much to do. */
function row(what: string, size: number, work: Work): Figure {
  const [small, large] = [work(size / TIMES), work(size)];
  const repeated = (call: () => void, count: number): number => cpuSeconds(() => many(count, call)) / count;
  repeated(small, TIMES);
  const count = Math.ceil(LEAST_SECONDS / repeated(large, 3));
  // The machine's speed drifts by more than the margin here, so each ratio is of two times taken together.
  const [ratio = NaN] = medians(() => {
    const before = repeated(small, (count * TIMES) / 2);
    const all = repeated(large, count);
    return all / ((before + repeated(small, (count * TIMES) / 2)) / 2);
  });
  const sizes = `${size.toLocaleString("en")} compared with ${size / TIMES}`;
  return atMost(`${what}: ${sizes}`, ratio, MOST_COST, "×");
}

export function scaling(): Figure[] {
  return [
    row("Dice in a formula, replayed", MAX_DICE, (dice) => blows(100, dice)),
    row("Dice in a formula, exact odds", MAX_DICE, (dice) => odds("combined", dice)),
    row("The same, with criticals that roll them again", MAX_DICE, (dice) => odds("d20house", dice)),
    row("Steps in a scenario", SCENARIO_LIMITS.steps, (steps) => blows(steps, 1)),
    row("Creatures in a scenario of five rounds", SCENARIO_LIMITS.creatures, rounds),
    row("Creatures in a scenario, with two steps each", SCENARIO_LIMITS.creatures, skirmish),
    row("Blocks in a paste, read into monsters", MAX_BLOCKS, paste),
  ];
}
