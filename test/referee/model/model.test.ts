import fc from "fast-check";
import { expect, test } from "vitest";
import { CARD_STATES } from "../../../src/referee/card.ts";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import { runs } from "../../effort.ts";
import { games, playGame, STEPS_IN_A_GAME } from "./model.ts";

const ENOUGH_TO_REACH_ALL = 40_000;
const steps = Number(process.env["MODEL_STEPS"] ?? runs(ENOUGH_TO_REACH_ALL));
const seed = Number(process.env["MODEL_SEED"] ?? 1);

test(`${steps} steps by a GM and two players break nothing`, { timeout: 3_600_000 }, async () => {
  const reached = new Set<string>();
  await fc.assert(
    fc.asyncProperty(games, async ({ setting, script }) => {
      for (const { intent, state } of await playGame(setting, script)) reached.add(intent.do).add(state);
    }),
    { seed, numRuns: Math.ceil(steps / STEPS_IN_A_GAME), includeErrorInReport: true },
  );
  // Deals have a model of their own, and no card is `applying` by the time that it is looked at.
  const intents = Object.entries(RULEBOOK.intentRules).flatMap(([name, { deal }]) => (deal ? [] : name));
  const all = [...intents, ...CARD_STATES.filter((state) => state !== "applying")];
  const unreached = all.filter((name) => !reached.has(name));
  expect(unreached.length, `never reached: ${unreached.join()}`).toBeLessThanOrEqual(
    steps < ENOUGH_TO_REACH_ALL ? 4 : 0,
  );
});
