import { describe, expect, it } from "vitest";
import { NO_PROGRESS } from "../../../src/engine/progress-schema.ts";
import { nextTurnEvent, progressAfter } from "../../../src/engine/progress.ts";
import { Bout, marked, rulesOf, weapon } from "../bout.ts";
import { onRow } from "../scenarios.ts";

const WORLD = rulesOf("combined", { staggeringBlows: false, clobbered: false });
const endTurn = (by: string) => ({ do: "endTurn", by }) as const;

describe("a clock", () => {
  it("does not count a turn already under way", () => {
    const bout = new Bout(WORLD);
    bout.setClock({ begun: ["b"] });
    bout.attack(onRow(8, { duration: [1] }));
    bout.do(endTurn("b"));
    expect(bout.conditions("b")).toEqual(["doubledOver"]);
    bout.setClock({ round: 2 });
    bout.do(endTurn("b"));
    expect(bout.conditions("b")).toEqual([]);
  });

  it("counts no turn twice when the tracker is stepped back", () => {
    const bout = new Bout(WORLD);
    bout.attack(onRow(8, { duration: [3] }));
    for (const round of [1, 1, 2, 1, 2]) {
      bout.setClock({ round });
      bout.do(endTurn("b"));
    }
    expect(bout.get("b").conditions).toMatchObject([{ turnsLeft: 1 }]);
  });

  it("asks for one dying save a round", () => {
    const bout = new Bout(WORLD, { b: { hp: -1, conditions: marked("dying") } });
    for (let time = 0; time < 2; time++) bout.do({ do: "startTurn", by: "b" }, { dyingSave: [5] });
    expect(bout.get("b").hp).toBe(-2);
  });

  it("holds the undead at bay until the end of the cleric's next turn", () => {
    const bout = new Bout(WORLD, { a: { turningLevel: 2 }, b: { undead: true, hitDice: 3 } });
    bout.setClock({ begun: ["a"] });
    bout.do({ do: "turnUndead", by: "a", mode: "turn" });
    bout.do(endTurn("a"));
    bout.setClock({ round: 2 });
    bout.do(endTurn("b"));
    expect(bout.conditions("b")).toEqual(["heldAtBay"]);
    bout.do(endTurn("a"));
    expect(bout.conditions("b")).toEqual([]);
  });

  it("that was never set does not run", () => {
    const bout = new Bout(WORLD, { b: { conditions: marked("bleeding", "lostAttack", "mortalWound", "stunned") } });
    for (let round = 0; round < 3; round++) bout.round();
    expect(bout.conditions("b")).toHaveLength(4);
  });
});

describe("the end of a combat", () => {
  it("ends engagements, tells of a death clock and lets it run on", () => {
    const bout = new Bout(WORLD);
    bout.attack(onRow(4, { duration: [2] }));
    const ended = bout.do({ do: "endCombat", who: ["a", "b"] });
    expect(ended.told("offered")).toMatchObject([{ intent: { do: "round", who: ["b"] } }]);
    expect(bout.get("a").engaging).toEqual([]);
    bout.setClock(null);
    expect(bout.round().told("clockRunning")).toMatchObject([{ condition: { name: "mortalWound", turnsLeft: 1 } }]);
    expect(bout.round().told("died")).toMatchObject([{ cause: "wound" }]);
  });

  it("shares the XP of beaten foes among the living, and lists what was dropped", () => {
    const pc = { rank: "pc", side: "party" } as const;
    const bout = new Bout(WORLD, {
      a: { ...pc, items: [weapon({ state: "dropped" })] },
      b: pc,
      c: { ...pc, conditions: marked("dead") },
      d: { xpValue: 20, conditions: marked("dead") },
      e: { xpValue: 15, conditions: marked("fled") },
      f: { xpValue: 500 },
      g: { xpValue: 10, conditions: marked("asleep") },
    });
    const ended = bout.do({ do: "endCombat", who: [..."abcdefg"] });
    expect(ended.told("offered")).toMatchObject([{ intent: { do: "award", who: ["a", "b"], xp: 22 } }]);
    expect(ended.told("leftBehind")).toMatchObject([{ on: "a" }]);
    bout.do({ do: "award", who: ["a", "b"], xp: 17 });
    expect(bout.get("b").xp).toBe(17);
  });

  it("allows no rest while a death clock runs", () => {
    const bout = new Bout(WORLD, { a: { hp: 5 }, b: { conditions: marked("mortalWound") } }, { clock: null });
    expect(bout.do({ do: "rest", by: "b" }).result).toBe("condition");
    bout.do({ do: "rest", by: "a" }, { rest: [3] });
    expect(bout.get("a").hp).toBe(8);
  });
});

describe("following the tracker", () => {
  function follow(...places: [number, number][]) {
    let progress = NO_PROGRESS;
    const played: string[] = [];
    for (const [round, turn] of places) {
      for (let event; (event = nextTurnEvent(progress, { round, turn, order: ["a", "b"] }));) {
        played.push("by" in event ? `${event.do} ${event.by}` : event.do);
        progress = progressAfter(progress, event);
      }
    }
    return played;
  }
  const A_ROUND = ["openRound", "startTurn a", "endTurn a", "startTurn b", "endTurn b", "endRound"];

  it.each<[string, ...[number, number][]]>([
    ["turn by turn", [1, 0], [1, 1], [2, 0]],
    ["a round at once", [2, 0]],
    ["back and forward", [1, 1], [1, 0], [2, 0], [1, 1], [2, 0]],
  ])("plays the same turns %s", (_, ...places) => {
    expect(follow(...places)).toEqual([...A_ROUND, "openRound", "startTurn a"]);
  });
});
