import { describe, expect, it } from "vitest";
import { timingOf } from "../../src/engine/durations.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import { Bout, power, rulesOf } from "../rules/bout.ts";

const CLOCK = { combat: "combat", round: 3, combatants: ["a", "b"], begun: ["a"] };
const moment = (round: number) => ({ combat: "combat", round });

it.each([
  [{ rounds: 2 }, { turnsLeft: 2, counted: moment(3) }],
  [{ seconds: 600 }, { deadline: 1600 }],
  [{ until: "roundEnd" }, { lapses: moment(3) }],
  [{ until: "nextRoundEnd" }, { lapses: moment(4) }],
  [{ until: "combatEnd" }, { untilCombatEnds: true }],
  [{ partOf: "wound" }, { partOf: "wound" }],
])("starts %j", (duration, timing) => {
  expect(timingOf({ clock: CLOCK, time: 1000 }, "a", duration)).toEqual(timing);
});

describe("a spell of an hour", () => {
  const cast = { do: "beginSpell", by: "a", item: "spell", targets: ["b"] } as const;
  const settle = { do: "settle", who: ["b"] } as const;

  function blinded(time?: number, rounds = "1 hour") {
    const items = [{ ...power("spell", { condition: "blinded", rounds }), quantity: 2 }];
    const bout = new Bout(rulesOf("d20house"), { a: { items } }, { clock: null, time });
    bout.do(cast);
    return bout;
  }

  function at(bout: Bout, time: number, intent: Intent = settle) {
    bout.situation = { ...bout.situation, time };
    return bout.do(intent);
  }

  it("is counted in rounds where nobody keeps the time", () => {
    expect(blinded().get("b").conditions).toMatchObject([{ turnsLeft: 600 }]);
  });

  it("ends at its deadline and not before, whatever rounds and rests come between", () => {
    const bout = blinded(100);
    bout.round();
    bout.do({ do: "rest", by: "b" });
    at(bout, 3699);
    expect(bout.conditions("b")).toEqual(["blinded"]);
    expect(at(bout, 3700).told("conditionEnded")).toHaveLength(1);
    expect(bout.conditions("b")).toEqual([]);
  });

  it("has ended before a turn that begins after its deadline", () => {
    const bout = blinded(0);
    at(bout, 4000, { do: "startTurn", by: "b" });
    expect(bout.conditions("b")).toEqual([]);
  });

  it("ends once, though the time is turned back and forward", () => {
    const bout = blinded(0);
    const endings = [4000, 0, 4000].map((time) => at(bout, time).told("conditionEnded").length);
    expect(endings).toEqual([1, 0, 0]);
  });

  it("comes back with its deadline if its end is undone", () => {
    const bout = blinded(0);
    const ending = at(bout, 4000);
    bout.situation = { ...bout.situation, time: 0 };
    bout.undo(ending);
    expect(bout.get("b").conditions).toMatchObject([{ name: "blinded", deadline: 3600 }]);
  });

  it("keeps the later end if it is cast again", () => {
    const bout = blinded(0);
    at(bout, 60, cast);
    expect(bout.get("b").conditions).toMatchObject([{ deadline: 3660 }]);
  });

  it("is not one of rounds, which the time does not end", () => {
    const bout = blinded(0, "3");
    at(bout, 4000);
    expect(bout.get("b").conditions).toMatchObject([{ turnsLeft: 3 }]);
  });
});
