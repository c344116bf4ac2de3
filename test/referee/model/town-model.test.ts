import fc from "fast-check";
import { expect, test } from "vitest";
import { DEALS } from "../../../src/rules/deals/all.ts";
import { runs } from "../../effort.ts";
import { auditOf } from "./accounts.ts";
import { playAt, scriptsOf, STEPS_IN_A_GAME } from "./model.ts";
import { TOWN_STEPS, townFor } from "./town.ts";

const steps = Number(process.env["MODEL_STEPS"] ?? runs(12_000));
const seed = Number(process.env["MODEL_SEED"] ?? 1);
const games = fc.noBias(fc.tuple(fc.constantFrom("atOnce", "atOnce", "onClick"), scriptsOf(TOWN_STEPS)));

test(`${steps} steps in town make and lose no coin, thing or XP`, { timeout: 3_600_000 }, async () => {
  const done = new Set<string>();
  await fc.assert(
    fc.asyncProperty(games, async ([custom, script]) => {
      const table = townFor(custom);
      for (const { intent, state } of await playAt(table, TOWN_STEPS, script, auditOf(table)))
        if (state === "applied") done.add(intent.do);
    }),
    { seed, numRuns: Math.ceil(steps / STEPS_IN_A_GAME), includeErrorInReport: true },
  );
  expect(DEALS.flatMap(({ intents = {} }) => Object.keys(intents)).filter((name) => !done.has(name))).toEqual([]);
});
