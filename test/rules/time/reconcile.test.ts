import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Situation } from "../../../src/engine/situation.ts";
import type { Condition } from "../../../src/rules/model/condition.ts";
import type { Rules } from "../../../src/rules/model/declared.ts";
import { runs } from "../../effort.ts";
import { Bout, marked, power, rulesOf } from "../bout.ts";
import { actionsOf, fights } from "../random-fights.ts";
import { MISS, onRow } from "../scenarios.ts";

const WORLD = rulesOf("combined");
const SETTLE = { do: "settle", who: ["a", "b"] } as const;

/** Settles the same fight under other rules, and checks that settling again does nothing. */
function switched(bout: Bout, change: Partial<Rules> = {}) {
  const next = new Bout({ ...bout.rules, ...change });
  next.situation = bout.situation;
  const { told, changes } = next.do(SETTLE);
  expect(next.do(SETTLE).changes).toEqual([]);
  return { next, told, changes };
}

function putByHand(bout: Bout, id: string, conditions: readonly Condition[]) {
  bout.situation = {
    ...bout.situation,
    creatures: new Map(bout.situation.creatures).set(id, { ...bout.get(id), conditions }),
  };
}

const dyingThief = (hp = -3) => new Bout(WORLD, { b: { rank: "pc", hp, conditions: marked("dying") } });

describe("a change of rules", () => {
  it.each<[Partial<Rules>, number, string, number]>([
    [{ dying: false }, -3, "stable", 1],
    [{ dying: false, base: "d20" }, -3, "dying", 0],
    [{ dying: false, base: "d20" }, -12, "stable", 1],
    [{ base: "d20" }, -12, "dying", 0],
  ])("to %j leaves the dying on %i %s", (change, hp, state, spared) => {
    const { next, told } = switched(dyingThief(hp), change);
    expect([next.get("b").hp, next.conditions("b")]).toEqual([hp, [state]]);
    expect(told("spared")).toHaveLength(spared);
  });

  it("leaves the disabled senseless where 0 is death, and wakes them when it is taken back", () => {
    const { next } = switched(new Bout(WORLD, { b: { hp: 0, conditions: marked("disabled") } }), { dying: false });
    expect(next.conditions("b")).toEqual(["stable"]);
    expect(switched(next, { dying: true }).next.conditions("b")).toEqual(["disabled"]);
  });

  it("lets the spared be healed by degrees, or killed by a further hurt", () => {
    const { next } = switched(dyingThief(), { dying: false });
    next.do({ do: "heal", targets: ["b"], amount: 1 });
    expect(next.conditions("b")).toEqual(["stable"]);
    const cure = next.do({ do: "heal", targets: ["b"], amount: 3 });
    expect(next.conditions("b")).toEqual([]);
    next.undo(cure);
    next.do({ do: "damage", targets: ["b"], amount: 1 });
    expect(next.conditions("b")).toEqual(["dead"]);
  });

  it.each([
    { do: "firstAid", by: "a", target: "b" },
    { do: "startTurn", by: "b" },
  ] as const)("that nobody settled is settled by $do", (intent) => {
    const bout = new Bout(rulesOf("glory"), { b: { hp: -3, conditions: marked("dying") } });
    bout.do(intent);
    expect(bout.conditions("b")).toEqual(["stable"]);
  });

  it("raises nobody", () => {
    const bout = new Bout(rulesOf("glory"));
    bout.do({ do: "damage", targets: ["b"], amount: 22 });
    expect(switched(bout, { dying: true }).changes).toEqual([]);
  });

  it("releases engagements, and drops a spell unspent", () => {
    const bout = new Bout(WORLD, { b: { items: [power("spell", { healing: "1" })] } });
    bout.do({ do: "beginSpell", by: "b", item: "spell", targets: [] });
    bout.attack({ toHit: MISS });
    const { next, told } = switched(bout, { engagement: false });
    expect(next.get("b")).toMatchObject({ engagedBy: [], conditions: [], items: [{ quantity: 1 }] });
    expect([told("released").length, told("spellDropped").length]).toEqual([1, 1]);
  });

  it("ends both sides of a grapple, and its pin", () => {
    const bout = new Bout(WORLD, {
      a: { conditions: [{ id: "1", name: "grappling", other: "b", holder: true }] },
      b: {
        conditions: [
          { id: "2", name: "grappling", other: "a" },
          { id: "3", name: "pinned", other: "a" },
        ],
      },
    });
    expect(switched(bout).changes).toEqual([]);
    const { next, told } = switched(bout, { maneuvers: false });
    expect([next.conditions("a"), next.conditions("b"), told("conditionEnded").length]).toEqual([[], [], 3]);
  });

  it.each<[Partial<Rules>, string[]]>([
    [{ clobbered: false }, ["lostAttack"]],
    [{ staggeringBlows: false }, ["clobbered"]],
  ])("to %j leaves %j of a great blow", (change, left) => {
    const bout = new Bout(WORLD);
    bout.do({ do: "damage", by: "a", targets: ["b"], amount: 12 }, { staggerSave: [1], staggerDrop: [6] });
    expect(switched(bout, change).next.conditions("b")).toEqual(left);
  });

  it("closes the table's mortal wound, with its shock", () => {
    const bout = new Bout({ ...WORLD, staggeringBlows: false, clobbered: false });
    bout.attack(onRow(4, { duration: [2] }));
    expect(bout.conditions("b")).toContain("mortalWound");
    expect(switched(bout, { criticalTable: false }).next.conditions("b")).toEqual([]);
  });

  it.each([2, 3, 4])("frees a turned undead of %i Hit Dice", (hitDice) => {
    const bout = new Bout(WORLD, { a: { turningLevel: 3 }, b: { undead: true, hitDice } });
    bout.do({ do: "turnUndead", by: "a", mode: "turn" });
    expect(switched(bout, { turnUndead: false }).told("conditionEnded")).toHaveLength(1);
  });

  it("gives a minute to cowering that was to last the combat", () => {
    const turned = { a: { turningLevel: 3 }, b: { undead: true, hitDice: 2 } };
    const bout = new Bout({ ...WORLD, turningLasts: "combat" }, turned);
    bout.do({ do: "turnUndead", by: "a", mode: "turn" });
    expect(switched(bout, { turningLasts: "minute" }).next.get("b").conditions).toMatchObject([{ turnsLeft: 10 }]);
  });

  it("keeps what the GM or a spell put on", () => {
    const byHand = marked("clobbered", "grappling", "mortalWound", "disabled", "engaged", "heldAtBay");
    const bout = new Bout(WORLD, { b: { conditions: [...byHand, { id: "fear", name: "cowering", turnsLeft: 3 }] } });
    const off = { clobbered: false, maneuvers: false, criticalTable: false, engagement: false, turnUndead: false };
    expect(switched(bout, { ...off, dying: false }).changes).toEqual([]);
  });
});

describe("an edit by hand", () => {
  it("that marks the dying dead ends the saves and the CON offer, and keeps a lost limb", () => {
    const bout = dyingThief();
    bout.do({ do: "startTurn", by: "b" }, { dyingSave: [5] });
    putByHand(bout, "b", [...bout.get("b").conditions, { id: "arm", name: "armLost" }, { id: "skull", name: "dead" }]);
    const { next, told } = switched(bout);
    expect(next.conditions("b")).toEqual(["armLost", "dead"]);
    expect(told("conditionEnded")).toMatchObject([{ condition: { name: "dying" } }]);
    expect(next.get("b").memory.conOffer).toBeUndefined();
    expect(next.round().told("saveRolled")).toEqual([]);
  });

  it("elsewhere leaves the CON offer to one whom the save killed", () => {
    const bout = dyingThief();
    bout.do({ do: "startTurn", by: "b" }, { dyingSave: [1] });
    expect(switched(bout).next.do({ do: "spendCon", by: "b" }, { dyingSave: [5] }).result).toBe("done");
  });

  it.each([
    [-3, marked(), ["dying"]],
    [-3, marked("dying", "stable"), ["stable"]],
    [-3, marked("stable", "dying"), ["dying"]],
    [5, marked("dying"), []],
    [5, marked("dead"), ["dead"]],
    [5, [{ id: "slain", name: "dead", cause: "hitPoints" } as const], []],
  ])("that leaves %i hit points and %j comes to %j", (hp, conditions, left) => {
    expect(switched(new Bout(WORLD, { b: { hp, conditions } })).next.conditions("b")).toEqual(left);
  });
});

describe("correcting hit points", () => {
  const setHp = (hp: number) => ({ do: "setHp", target: "b", hp }) as const;

  it.each(["casting", "asleep"] as const)("is no blow to one who is %s", (name) => {
    const bout = new Bout(WORLD, { b: { reduction: 5, conditions: marked(name) } });
    expect(bout.do(setHp(2)).told("damaged")).toMatchObject([{ amount: 18, hp: 2, resisted: [] }]);
    expect(bout.conditions("b")).toEqual([name]);
  });

  it("is healing when it is higher, up to the maximum", () => {
    const bout = new Bout(WORLD, { b: { hp: -5, conditions: marked("dying", "mortalWound") } });
    bout.do(setHp(-1));
    expect(bout.conditions("b")).toEqual(["mortalWound", "stable"]);
    expect(bout.do(setHp(99)).told("healed")).toMatchObject([{ amount: 21, hp: 20 }]);
    expect(bout.conditions("b")).toEqual([]);
  });

  it("kills, and raises the dead only by the GM's override", () => {
    const bout = new Bout(WORLD, { b: { rank: "minor" } });
    bout.do(setHp(-4));
    bout.do(setHp(3));
    expect([bout.get("b").hp, bout.conditions("b")]).toEqual([-4, ["dead"]]);
    bout.do({ ...setHp(3), override: true });
    expect([bout.get("b").hp, bout.conditions("b")]).toEqual([3, []]);
  });
});

it("finds nothing to settle in a fight played by its rules, and settles any others at once and without a death", () => {
  const settled = (world: Rules, situation: Situation) => {
    const bout = new Bout(world);
    bout.situation = situation;
    const everyone = { do: "settle", who: [...situation.creatures.keys()] } as const;
    return [bout.do(everyone), bout.do(everyone)] as const;
  };
  const check = fc.property(fights, fights, (fight, { rules: others }) => {
    for (const { world, after } of actionsOf(fight)) {
      expect(settled(world, after)[0].changes).toEqual([]);
      const [first, second] = settled(others, after);
      expect([first.result, first.told("died"), second.changes]).toEqual(["done", [], []]);
    }
  });
  fc.assert(check, { numRuns: runs(120) });
});
