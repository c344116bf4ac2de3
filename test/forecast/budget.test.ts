import { expect, it } from "vitest";
import { scenarioOdds } from "../../src/forecast/odds/scenario.ts";
import { attack, D20 } from "../rules/scenarios.ts";

const duel = (damage: string) => ({
  rules: D20,
  creatures: { a: { weapon: { damage } }, b: { ac: 2 } },
  steps: [attack()],
});

it("takes fewer samples of an attack with very many dice, and says how many", () => {
  const budget = { runs: 0, samples: 1000 };
  expect(scenarioOdds(duel("10d6"), budget)).toMatchObject({ samples: 1000 });
  const { samples, hit, critical, miss, fumble } = scenarioOdds(duel("100d6"), budget);
  expect(samples).toBeLessThan(700);
  expect(hit + critical + miss + fumble).toBeCloseTo(1);
});
