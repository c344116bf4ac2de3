import { describe, expect, it } from "vitest";
import * as s from "../scenarios.ts";
import { Bout, rulesOf } from "../bout.ts";

const { attack, beginSpell, COMBINED, damage, free, GLORY, HIT, MISS, move, onRow, play, round } = s;
const engage = (by = "a", target = "b") => attack({ toHit: MISS }, by, target);

describe("engaging", () => {
  it("releases the first engaged when over the limit", () => {
    const creatures = { a: { engagementLimit: 2 }, c: { at: [0, 1] }, d: { at: [1, 1] } };
    expect(play(GLORY, creatures, engage(), engage("a", "c"), engage(), engage("a", "d"))).toMatchObject({
      a: { engaging: ["c", "d"] },
      b: { conditions: [] },
    });
  });

  it.each([
    ["a fumble", {}, attack({ toHit: [3, 1] }), ["b"]],
    ["a missile", { a: { weapon: { kind: "missile" } } }, engage(), []],
    ["a throw", { a: { weapon: { kind: "thrown" } } }, engage(), []],
    ["a lost attack", { a: { conditions: ["lostAttack"] } }, engage(), []],
    ["a blow at the helpless", { b: { conditions: ["paralyzed"] } }, engage(), []],
    ["a blow at the stunned", { b: { conditions: ["stunned"] } }, engage(), ["b"]],
  ])("after %s", (_, creatures, step, engaging) => {
    expect(play(GLORY, creatures, step)).toMatchObject({ a: { engaging } });
  });

  it.each([
    ["the engager is stunned", attack(onRow(8, { duration: [1], staggerSave: [20] }), "b", "a"), []],
    ["the engager reels", attack(onRow(4, { duration: [1], staggerSave: [20] }), "b", "a"), []],
    ["the engager loses an attack", attack(onRow(9), "b", "a"), ["b"]],
    ["the engager dies", damage(20, "a"), []],
    ["the foe dies", damage(20), []],
    ["the engager walks off", move([-1, 0], {}, "a"), []],
    ["the engager circles", move([1, 1], {}, "a"), ["b"]],
    ["a round passes", round(), ["b"]],
  ])("when %s", (_, step, engaging) => {
    expect(play(GLORY, {}, engage(), step)).toMatchObject({ a: { engaging } });
  });

  it("bars a throw, or by a setting costs 4", () => {
    const creatures = { b: { weapon: { kind: "thrown" } } };
    const reply = (d10: number) => attack({ toHit: [2, d10], damage: [1] }, "b", "a");
    expect(play(GLORY, creatures, engage(), reply(9)).result).toBe("blocked");
    const { results } = play({ ...GLORY, engagedMissiles: "penalty" }, creatures, engage(), reply(3), reply(4));
    expect(results).toEqual(["miss", "miss", "hit"]);
  });

  it("makes a pike useless once it has engaged the foe itself", () => {
    const creatures = { a: { weapon: { traits: ["reach", "noClose"] } } };
    expect(play(GLORY, creatures, engage(), engage()).results).toEqual(["miss", "blocked"]);
  });

  it("can be vetoed, or broken by the GM", () => {
    const bout = new Bout(rulesOf("glory"));
    bout.do({ do: "attack", by: "a", target: "b", weapon: null }, { toHit: MISS }, [false]);
    expect(bout.get("b").engagedBy).toEqual([]);
    bout.attack({ toHit: MISS });
    expect(bout.do({ do: "release", by: "a", target: "b" }).result).toBe("done");
    expect(bout.get("b").engagedBy).toEqual([]);
  });
});

describe("disengaging", () => {
  const away = (dice: Record<string, number[]>) => move([9, 9], free(dice));
  const maul = { weapon: { damage: "1d20" } };
  const stagger = { damage: [10, 2], staggerSave: [2], staggerDrop: [6] };

  it("takes the attackers in listed order, not as they engaged", () => {
    const creatures = { a: maul, c: { weapon: { damage: "1d4" } } };
    const step = away({ toHit: [...HIT, ...MISS], damage: [9] });
    expect(play(GLORY, creatures, engage("c"), engage(), step)).toMatchObject({
      result: "moved",
      damage: 0,
      b: { hp: 11, at: [9, 9], conditions: [] },
    });
  });

  it("makes no more attacks on the dead", () => {
    const step = away({ toHit: HIT, damage: [3] });
    expect(play(GLORY, { b: { hp: 3 }, c: {} }, engage(), engage("c"), step).result).toBe("stopped");
  });

  it.each([
    ["0,1", 10, []],
    ["1,1", 8, ["engaged"]],
  ])("after a push, a foe at %s leaves %i hit points", (from, hp, engaged) => {
    const creatures = { a: maul, c: { at: from.split(",").map(Number) } };
    expect(play(GLORY, creatures, engage(), engage("c"), away({ toHit: [...HIT, ...HIT], ...stagger }))).toMatchObject({
      result: "stopped",
      b: { hp, at: [2, 0], conditions: [...engaged, "lostAttack"] },
    });
  });

  it("goes ahead when the push is stopped", () => {
    expect(play(GLORY, { a: maul, c: {} }, engage(), away({ toHit: HIT, ...stagger }))).toMatchObject({
      result: "moved",
      b: { at: [9, 9], conditions: ["lostAttack"] },
    });
  });

  it("fails for one left unable to move, who stays engaged", () => {
    expect(play(GLORY, {}, engage(), away(onRow(8, { duration: [1], staggerSave: [20] })))).toMatchObject({
      result: "stopped",
      b: { at: [1, 0], conditions: ["doubledOver", "engaged"] },
    });
  });

  it("lets the prone crawl off, at +5 to be hit", () => {
    expect(play(GLORY, { b: { conditions: ["prone"] } }, engage(), away({ toHit: [1, 5], damage: [2] }))).toMatchObject(
      { result: "moved", b: { hp: 18, conditions: ["prone"] } },
    );
  });

  it("is struck at unarmed by an engager with no usable weapon", () => {
    const pike = { a: { weapon: { traits: ["reach", "noClose"] } } };
    expect(() => play(GLORY, pike, engage(), away({ toHit: HIT, damage: [3] }))).toThrow("a d2");
    expect(play(COMBINED, {}, attack({ toHit: [3, 1] }), away({ toHit: HIT, damage: [2] }))).toMatchObject({
      b: { hp: 18 },
    });
  });

  it("neither spends nor is stopped by a lost attack", () => {
    const steps = [engage(), attack(onRow(9), "b", "a"), away({ toHit: HIT, damage: [2] })];
    expect(play(GLORY, {}, ...steps)).toMatchObject({ a: { conditions: ["lostAttack"] }, b: { hp: 18 } });
  });

  it("can be fumbled", () => {
    expect(play(GLORY, {}, engage(), away({ toHit: [1, 1], weaponSave: [3] }))).toMatchObject({
      result: "moved",
      a: { weapon: { state: "broken" } },
    });
  });

  it("keeps the mover's own engagement while it stays in reach", () => {
    expect(play(GLORY, {}, engage(), engage("b", "a"), move([1, 1], free({ toHit: MISS })))).toMatchObject({
      a: { engaging: [] },
      b: { engaging: ["a"] },
    });
  });

  it("may be offered and declined, and is a button with no map", () => {
    const bout = new Bout(rulesOf("glory", { freeAttacks: "offered" }), { a: { at: null }, b: { at: null } });
    bout.attack({ toHit: MISS });
    expect(bout.do({ do: "move", by: "b", to: null }, {}, [false]).result).toBe("moved");
    expect(bout.get("a").engaging).toEqual([]);
  });
});

describe("a spell", () => {
  it.each([
    ["waits for the round's end", GLORY, [beginSpell()], 0, ["casting"]],
    ["then resolves", GLORY, [beginSpell(), round()], 1, []],
    ["resolves on the next turn by a setting", { ...GLORY, spellsResolve: "nextTurn" }, [beginSpell(), round()], 1, []],
    ["resolves at once with the packet off", { ...GLORY, engagement: false }, [beginSpell()], 1, []],
    ["survives 0 damage", GLORY, [beginSpell(), damage(0), round()], 1, []],
    ["can be begun again once interrupted", GLORY, [beginSpell(), damage(1), beginSpell(), round()], 1, []],
  ])("%s", (_, world, steps, spellsExpended, conditions) => {
    expect(play(world, {}, ...steps)).toMatchObject({ b: { spellsExpended, conditions } });
  });

  it("is lost with the ability to cast", () => {
    const creatures = { a: { turningLevel: 1 }, b: { undead: true } };
    expect(play(COMBINED, creatures, beginSpell(), s.turn(), round())).toMatchObject({
      b: { spellsExpended: 0, conditions: ["panicked"] },
    });
  });

  it("is interrupted by a hit that does no harm", () => {
    const bout = new Bout(rulesOf("glory"), { b: { harmedBy: "silver" } });
    bout.do({ do: "beginSpell", by: "b", item: null, targets: [] });
    expect(bout.attack({ toHit: HIT, damage: [4] }).told("spellInterrupted")).toHaveLength(1);
  });
});
