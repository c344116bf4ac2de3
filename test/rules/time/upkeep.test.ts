import fc from "fast-check";
import { expect, it } from "vitest";
import { RecordedDice } from "../../../src/engine/recorded-dice.ts";
import { changesOf, resolve } from "../../../src/rules/game/resolve.ts";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { needsRoundEnd, needsTurnEnd, needsTurnStart } from "../../../src/rules/time/upkeep.ts";
import { actionsOf, fights } from "../random-fights.ts";

const actions = fc.sample(fights, { seed: 2010, numRuns: 40 }).flatMap((fight) => [...actionsOf(fight)]);

it("skips only what would have told nothing and changed nothing", () => {
  let skipped = 0;
  for (const { world, after } of actions) {
    const situation = { ...after, clock: after.clock && { ...after.clock, round: after.clock.round + 1 } };
    const all = [...situation.creatures.values()];
    const idle: Intent[] = [
      ...all.filter((each) => !needsTurnStart(RULEBOOK, each)).map(({ id }) => ({ do: "startTurn", by: id }) as const),
      ...all.filter((each) => !needsTurnEnd(each)).map(({ id }) => ({ do: "endTurn", by: id }) as const),
      ...(all.some((each) => needsRoundEnd(RULEBOOK, each)) ? [] : [{ do: "endRound" } as const]),
    ];
    for (const intent of idle) {
      const resolution = resolve(world, situation, intent, new RecordedDice([]));
      expect(resolution).toMatchObject({ status: "resolved", events: [] });
      expect(changesOf(situation, resolution)).toEqual([]);
      skipped++;
    }
  }
  expect(skipped).toBeGreaterThan(actions.length);
});
