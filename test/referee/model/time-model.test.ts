import fc from "fast-check";
import { expect, test } from "vitest";
import { untakenOffers } from "../../../src/referee/card.ts";
import { lightsOf } from "../../../src/rules/light/lights.ts";
import { runs } from "../../effort.ts";
import type { Table } from "../memory/table.ts";
import { SPANS } from "./intents.ts";
import { games, playAt } from "./model.ts";
import { tableFor } from "./setting.ts";
import { STEPS } from "./steps.ts";

const STEPS_BEFORE = 25;
/** Whatever passes time would leave little running for the test itself. */
const OPENING = { ...STEPS, moveClock: STEPS.act, endCombat: STEPS.seeThrough, veto: STEPS.act };

/** The GM lets it pass, and goes on wherever the clock stops. */
async function passWhole(table: Table, seconds: number) {
  let id = await table.act({ do: "passTime", seconds });
  for (;;) {
    if (table.card(id).state === "asking") await table.press(id, { do: "answer", answer: true });
    if (!untakenOffers(table.card(id)).some(({ intent }) => intent.do === "passTime")) return;
    await table.take(id, "passTime");
    id = table.where(({ intent }) => intent.do === "passTime").at(-1);
  }
}

function stateOf({ world }: Table) {
  const time = world.almanac.now;
  const creatures = [...world.figures.keys()].map((id) => world.creature(id));
  return {
    times: [time, world.time],
    creatures: creatures.map((creature) => ({
      hp: creature.hp,
      conditions: creature.conditions.map(({ name, turnsLeft, deadline }) => `${name} ${turnsLeft} ${deadline}`).sort(),
      lights: lightsOf(creature, time).map(({ item, secondsLeft }) => [item, secondsLeft]),
    })),
  };
}

test(
  "time that passes in one step or in many leaves the same durations, lights and hit points",
  { timeout: 600_000 },
  async () => {
    const spans = fc.array(fc.constantFrom(...SPANS, 1, 5, 299), { minLength: 2, maxLength: 5 });
    let changed = 0;
    await fc.assert(
      fc.asyncProperty(games, spans, async ({ setting, script }, steps) => {
        const ends = [];
        for (const way of [[steps.reduce((sum, step) => sum + step)], steps]) {
          const table = tableFor({ ...setting, customs: { applyOutcomes: "atOnce", followUpDice: "referee" } });
          await playAt(table, OPENING, script.slice(0, STEPS_BEFORE));
          const before = JSON.stringify(stateOf(table).creatures);
          for (const seconds of way) await passWhole(table, seconds);
          ends.push(stateOf(table));
          changed += Number(JSON.stringify(stateOf(table).creatures) !== before);
        }
        expect(ends[1]).toEqual(ends[0]);
      }),
      { seed: Number(process.env["MODEL_SEED"] ?? 1), numRuns: runs(120), includeErrorInReport: true },
    );
    expect(changed).toBeGreaterThan(runs(120) / 4);
  },
);
