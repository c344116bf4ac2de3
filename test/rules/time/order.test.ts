import { describe, expect, it } from "vitest";
import { Bout, marked, power, rulesOf } from "../bout.ts";

const WORLD = rulesOf("combined");
const END_ROUND = { do: "endRound" } as const;
const TURN = { do: "turnUndead", by: "a", mode: "turn" } as const;
const SUSTAIN = { ...TURN, mode: "sustain" } as const;

function start(bout: Bout, by: string) {
  bout.setClock({ begun: [...(bout.situation.clock?.begun ?? []), by] });
}

function pass(bout: Bout, ...who: string[]) {
  for (const by of who) {
    start(bout, by);
    bout.do({ do: "endTurn", by });
  }
}

describe("holding at bay", () => {
  const facing = () => new Bout(WORLD, { a: { turningLevel: 2 }, b: { undead: true, hitDice: 3 }, c: {} });
  const isHeld = (bout: Bout) => bout.conditions("b").includes("heldAtBay");

  it("gains one round from a turn of concentration, however often it is asked", () => {
    const bout = facing();
    start(bout, "a");
    bout.do(TURN);
    expect(bout.do(SUSTAIN).changes).toEqual([]);
    bout.round();
    start(bout, "a");
    expect([1, 2, 3, 4].map(() => bout.do(SUSTAIN).told("sustained").length)).toEqual([1, 0, 0, 0]);
    expect(bout.do(SUSTAIN).told("alreadySustained")).toHaveLength(1);
    bout.round();
    expect(isHeld(bout)).toBe(true);
    bout.round();
    expect(isHeld(bout)).toBe(false);
  });

  it("lasts into the next round when the cleric acts before its own row", () => {
    const bout = facing();
    start(bout, "c");
    bout.do(TURN);
    pass(bout, "a", "b");
    bout.setClock({ round: 2, begun: [] });
    pass(bout, "c");
    expect(isHeld(bout)).toBe(true);
    pass(bout, "a");
    expect(isHeld(bout)).toBe(false);
  });

  it.each([
    ["before the combat begins", { round: 0, begun: [] }],
    ["last in one round, and is first in the next", { round: 1, begun: ["b", "a"] }],
  ])("covers a turn of the undead's when the cleric acts %s", (_, clock) => {
    const bout = facing();
    bout.setClock(clock);
    bout.do(TURN);
    bout.setClock({ round: clock.round + 1, begun: [] });
    pass(bout, "a");
    expect(isHeld(bout)).toBe(true);
    pass(bout, "b");
    expect(isHeld(bout)).toBe(false);
  });
});

describe("a creature outside the tracker", () => {
  function beside(b: ConstructorParameters<typeof Bout>[1] & object) {
    const bout = new Bout(WORLD, b);
    bout.setClock({ combatants: ["a"] });
    return bout;
  }

  it("counts down once a round, and is on the closing card", () => {
    const bout = beside({ a: { turningLevel: 3 }, b: { undead: true, hitDice: 2 } });
    bout.do(TURN);
    for (const round of [1, 1, 2]) {
      bout.setClock({ round });
      bout.do(END_ROUND);
    }
    const ended = bout.do({ do: "endCombat", who: ["a"] });
    expect(ended.told("clockRunning")).toMatchObject([{ on: "b", condition: { name: "cowering", turnsLeft: 8 } }]);
    expect(ended.told("offered")).toMatchObject([{ intent: { do: "round", who: ["b"] } }]);
  });

  it("makes one dying save a round", () => {
    const bout = beside({ b: { hp: -1, conditions: marked("dying") } });
    for (let time = 0; time < 2; time++) bout.do(END_ROUND, { dyingSave: [5] });
    expect(bout.get("b").hp).toBe(-2);
  });

  it("is cured by the round's spell before it would save", () => {
    const bout = beside({
      a: { items: [power("spell", { healing: "5" })] },
      b: { hp: -1, conditions: marked("dying") },
    });
    bout.do({ do: "beginSpell", by: "a", item: "spell", targets: [] });
    expect(bout.do(END_ROUND, {}, [["b"]]).told("saveRolled")).toEqual([]);
    expect(bout.get("b").hp).toBe(4);
  });

  it("loses what ends with the combat, and gives no XP", () => {
    const bout = beside({ a: { rank: "pc" }, b: { xpValue: 50, conditions: marked("clobbered", "asleep") } });
    expect(bout.do({ do: "endCombat", who: ["a"] }).told("offered")).toEqual([]);
    expect(bout.conditions("b")).toEqual(["asleep"]);
  });

  it("has a further round that is no round of the combat's", () => {
    const stunned = { conditions: [{ id: "stun", name: "stunned", turnsLeft: 3 } as const] };
    const bout = beside({ b: stunned, c: stunned });
    expect(bout.do({ do: "round", who: ["b"] }).told("clockRunning")).toMatchObject([{ condition: { turnsLeft: 2 } }]);
    expect(bout.get("c").conditions).toMatchObject([{ turnsLeft: 3 }]);
  });
});

describe("a skipped question", () => {
  it("drops that one spell unspent, and the round still ends", () => {
    const caster = { items: [power("spell", { healing: "5" })] };
    const bout = new Bout(WORLD, { a: caster, b: caster, c: { hp: 1 } });
    for (const by of ["a", "b"]) bout.do({ do: "beginSpell", by, item: "spell", targets: [] });
    bout.do({ do: "surprise", mode: "chosen", who: ["c"] });
    expect(bout.do(END_ROUND, {}, [false, ["c"]]).told("spellDropped")).toMatchObject([{ on: "a", item: "spell" }]);
    expect(bout.get("a")).toMatchObject({ conditions: [], spellsExpended: 0, items: [{ quantity: 1 }] });
    expect(bout.get("c")).toMatchObject({ conditions: [], hp: 6 });
  });

  it("spends no turning", () => {
    const bout = new Bout(WORLD, {
      a: { turningLevel: 2, turningsPerDay: 1, at: null },
      b: { undead: true, at: null },
    });
    const skipped = bout.do(TURN, {}, [false]);
    expect([skipped.changes, skipped.told("turningDropped").length]).toEqual([[], 1]);
  });
});

describe("surprise", () => {
  const roll = (bout: Bout, surprise: number[]) => bout.do({ do: "surprise", mode: "roll", who: [] }, { surprise });

  it.each([
    [[6, 1], [], ["surprised"]],
    [[1, 6], ["surprised"], []],
    [[6, 6], [], []],
    [[1, 1], [], []],
  ])("rolled again as %j replaces the first result", (faces, a, b) => {
    const bout = new Bout(WORLD);
    bout.setClock({ round: 0 });
    roll(bout, [1, 6]);
    expect(roll(bout, faces).told("conditionBegan")).toHaveLength(a.length + b.length);
    expect([bout.conditions("a"), bout.conditions("b")]).toEqual([a, b]);
  });

  it("ends with a combat that never began, even if it was put on by hand", () => {
    const bout = new Bout(WORLD, { c: { conditions: marked("surprised") } });
    bout.setClock({ round: 0, combatants: ["a", "b"] });
    roll(bout, [1, 6]);
    bout.do({ do: "endCombat", who: ["a", "b", "c"] });
    expect([bout.conditions("a"), bout.conditions("c")]).toEqual([[], []]);
  });
});

it.each([
  [0, [1, 1]],
  [1, [1, 0]],
])("in round %i, two provocations meet %j attacks of opportunity", (round, attacks) => {
  const bout = new Bout(rulesOf("d20house"));
  bout.setClock({ round });
  const punch = () => bout.attack({ "free.toHit": [2], toHit: [2] }, { weapon: null }).told("attackRolled").length - 1;
  expect([punch(), punch()]).toEqual(attacks);
});
