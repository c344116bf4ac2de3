import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { proportion } from "../../src/forecast/estimate.ts";
import { forecastOf } from "../../src/forecast/fights/figures.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { Crew, MOST_WORKERS } from "../../src/forecast/runs/crew.ts";
import { findFairFight } from "../../src/forecast/runs/fair-fight.ts";
import { answerOf, gradeOf, searchSteps } from "../../src/forecast/runs/fair-search.ts";
import { playOut, seriesOf } from "../../src/forecast/runs/series.ts";
import { Workshop } from "../../src/forecast/runs/tasks.ts";
import { encounterOf, FIGHTER, ORC } from "../../tools/bench/encounter.ts";
import { IS_THOROUGH, runs } from "../effort.ts";

/** Workers of different speeds, which are sent copies as real ones are. */
function crewOf(cores, { failsAt = Infinity } = {}) {
  const log = { hired: 0, closed: 0, tasks: 0, busy: new Set() };
  const crew = new Crew(({ onResult, onFailure }) => {
    const [workshop, number] = [new Workshop(), log.hired++];
    let queue = Promise.resolve();
    return {
      post(task) {
        const fails = ++log.tasks === failsAt;
        log.busy.add(number);
        queue = queue.then(async () => {
          for (let tick = 0; tick < 7 * number; tick++) await null;
          if (fails) onFailure("out of memory");
          else onResult(structuredClone(workshop.perform(structuredClone(task))));
        });
      },
      close: () => log.closed++,
    };
  }, cores);
  return { crew, log };
}

describe("a crew", () => {
  test.each(IS_THOROUGH ? [1, 2, 3, 8] : [1, 3])(
    "of %i gives the figures of the same fights played in a row",
    async (cores) => {
      const { crew, log } = crewOf(cores);
      const encounters = [encounterOf(1), { ...encounterOf(1), morale: false }];
      const series = encounters.map((encounter) => seriesOf(encounter, 7, 31));
      await playOut(crew, series);
      expect(series.map(({ tally }) => forecastOf(tally))).toEqual(
        encounters.map((encounter) => forecastOf(new Simulation(encounter, 7).tally(0, 31))),
      );
      expect(log.busy.size).toBe(cores);
    },
  );

  test("has at least one worker, and no more than the cap", () => {
    expect([0, 64].map((cores) => crewOf(cores).crew.size)).toEqual([1, MOST_WORKERS]);
  });

  test("that is stopped is given nothing more, and what it had in hand is not counted", async () => {
    const [{ crew, log }, stopper] = [crewOf(2), new AbortController()];
    const series = seriesOf(encounterOf(1), 1, 10_000);
    await playOut(crew, [series], { signal: stopper.signal, onProgress: () => stopper.abort() });
    expect([series.tally.fights, log.tasks]).toEqual([2, 4]);
  });

  test("with a worker that fails says why, ends them all, and starts afresh", async () => {
    const { crew, log } = crewOf(3, { failsAt: 5 });
    await expect(playOut(crew, [seriesOf(encounterOf(1), 1, 10_000)])).rejects.toThrow("out of memory");
    await new Promise((settled) => setTimeout(settled));
    expect(log).toMatchObject({ hired: 3, closed: 3 });
    expect(await crew.recall().ask({ do: "answer" })).toBe(true);
  });

  test("whose workers cannot start says why", async () => {
    const crew = new Crew(() => {
      throw new Error("not from this origin");
    }, 2);
    await expect(crew.ask({ do: "answer" })).rejects.toThrow("not from this origin");
  });
});

describe("the search for a fair fight", () => {
  function search(most, fare) {
    const [points, steps] = [new Map(), searchSteps(most)];
    const sorted = () => [...points.values()].sort((a, b) => a.count - b.count);
    for (let step = steps.next([]); !step.done; step = steps.next(sorted())) {
      for (const { count, fights } of step.value.quotas) {
        const { death = 0, defeat = 0, victory = 1 - defeat } = fare(count, fights);
        const share = (value) => proportion(value * fights, fights);
        points.set(count, { count, fights, death: share(death), defeat: share(defeat), victory: share(victory) });
      }
    }
    const { easy, hard, deadly } = answerOf(sorted());
    return { counts: [easy, hard, deadly].map((point) => point?.count ?? null), points: sorted() };
  }

  test.each([
    ["deaths", (count) => ({ death: Math.min(1, count / 40) }), [2, 8, 20]],
    ["defeats, when they are likelier", (count) => ({ death: 0.01, defeat: Math.min(1, count / 20) }), [1, 4, 10]],
    ["one that is deadly alone", () => ({ death: 0.9 }), [null, null, 1]],
    ["a leap from easy to deadly", (count) => ({ death: count > 3 ? 0.8 : 0 }), [3, null, 4]],
    ["one that no number makes deadly", () => ({}), [196, null, null]],
    ["one that is never worse than hard", (count) => ({ death: count > 5 ? 0.3 : 0 }), [5, 6, null]],
    ["a stalemate", () => ({ victory: 0 }), [null, null, null]],
    [
      "a rough pass that misleads",
      (count, fights) => ({ death: Math.min(1, count / (fights > 20 ? 40 : 4)) }),
      [2, 8, 20],
    ],
  ])("finds the thresholds of %s", (_, fare, counts) => {
    expect(search(196, fare).counts).toEqual(counts);
  });

  test("calls a safe fight that the party cannot finish drawn, and not easy", () => {
    expect(search(4, () => ({ victory: 0.4 })).points.map(gradeOf)).toEqual(["drawn", "drawn", "drawn", "drawn"]);
  });

  test("comes within a twentieth of any threshold, inside the limit, in few tries", () => {
    const property = fc.property(fc.integer({ min: 1, max: 199 }), fc.integer({ min: 1, max: 220 }), (most, from) => {
      const { counts, points } = search(most, (count) => ({ death: Number(count >= from) }));
      if (from > most) expect(counts).toEqual([most, null, null]);
      else {
        expect(counts[2]).toBeGreaterThanOrEqual(from);
        expect(counts[2] * 0.95).toBeLessThanOrEqual(from);
      }
      expect(points.at(-1).count).toBeLessThanOrEqual(most);
      expect(points.length).toBeLessThan(26);
    });
    fc.assert(property, { numRuns: runs(800), seed: 16 });
  });

  const duel = (foe) => ({ encounter: { ...encounterOf(1), party: [{ ...FIGHTER, hp: 1 }], foes: [foe] }, seed: 3 });
  const BRUTE = { ...ORC, hp: 60, maxHp: 60, profile: { ...ORC.profile, attackBonus: 15, morale: null } };

  test("gives a rough answer first, and the same last one whatever the crew", async () => {
    const sofar = [];
    const found = await findFairFight(crewOf(1).crew, duel(BRUTE), { onAnswer: (each) => sofar.push(each) });
    expect(found).toMatchObject({ easy: null, deadly: { count: 1, fights: 2000 }, isUnhurt: false });
    expect(sofar[0].deadly).toMatchObject({ count: 1, fights: 20 });
    expect(await findFairFight(crewOf(3).crew, duel(BRUTE))).toEqual(found);
  });

  test("says when the party cannot hurt the monster, and gives nothing more once it is stopped", async () => {
    const ghost = { ...BRUTE, profile: { ...BRUTE.profile, harmedBy: "magic" } };
    const [sofar, stopper] = [[], new AbortController()];
    const onAnswer = (each) => sofar.push(each) && stopper.abort();
    expect(await findFairFight(crewOf(2).crew, duel(ghost), { signal: stopper.signal, onAnswer })).toBeNull();
    expect(sofar).toMatchObject([{ isUnhurt: true }]);
  });
});
