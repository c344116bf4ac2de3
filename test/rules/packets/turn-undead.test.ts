import { expect, it } from "vitest";
import { OPEN_FIELD } from "../../../src/engine/situation.ts";
import { Bout, rulesOf, wall } from "../bout.ts";
import { attack, COMBINED, D20, maneuver, MISS, move, play, rounds, turn } from "../scenarios.ts";

const facing = (turningLevel: number, hitDice: number, b = {}) => ({
  a: { turningLevel },
  b: { undead: true, hitDice, ...b },
});
const sustained = (count: number) => Array.from({ length: count }, () => [turn("sustain"), ...rounds(1)]).flat();

it.each([
  [6, 3, ["dead"]],
  [5, 3, ["cowering"]],
  [3, 3, ["panicked"]],
  [3, 4, ["heldAtBay"]],
  [3, 5, ["heldAtBay"]],
  [3, 6, []],
  [1, 2, []],
  [1, 0.5, ["dead"]],
])("at level %i leaves %d Hit Dice %j", (level, hitDice, conditions) => {
  expect(play(D20, facing(level, hitDice), turn())).toMatchObject({
    b: { hp: 20, conditions, weapon: { state: level === hitDice ? "dropped" : "held" } },
  });
});

it.each([
  ["6,6", undefined, true],
  ["0,-6", undefined, true],
  ["0,7", undefined, false],
  ["-1,5", undefined, false],
  ["-3,0", [-1, 0], true],
  ["2,-2", [3, 3], true],
  ["2,-3", [3, 3], false],
])("reaches %s when facing %j: %s", (place, toward, isInside) => {
  expect(play(D20, facing(2, 1, { at: place.split(",").map(Number) }), { ...turn(), toward })).toMatchObject({
    b: { conditions: isInside ? ["dead"] : [] },
  });
});

it.each([
  ["cowering", facing(3, 2), [turn()], 10],
  ["panicked", facing(2, 2), [turn()], 10],
  ["bolstered", facing(3, 2), [turn("bolster")], 10],
  ["heldAtBay", facing(2, 3), [turn()], 1],
  ["heldAtBay", facing(2, 3), [turn(), ...sustained(2)], 1],
  ["heldAtBay", facing(2, 3), [turn(), ...sustained(9), turn("sustain")], 1],
])("keeps %s (%#) for its rounds", (name, creatures, steps, count) => {
  expect(play(D20, creatures, ...steps, ...rounds(count - 1))).toMatchObject({ b: { conditions: [name] } });
  expect(play(D20, creatures, ...steps, ...rounds(count))).toMatchObject({ b: { conditions: [] } });
});

it.each([
  ["cowering", facing(3, 2), [turn(), ...rounds(12)]],
  ["heldAtBay", facing(2, 3), [turn(), ...sustained(12)]],
  ["controlled", facing(4, 2), [turn("rebuke"), ...rounds(12)]],
])("keeps %s past the minute when turning lasts the combat", (name, creatures, steps) => {
  expect(play({ ...D20, turningLasts: "combat" }, creatures, ...steps)).toMatchObject({
    b: { conditions: [name] },
  });
});

it("keeps the undead cowering, at −2 AC, under the cleric's blows", () => {
  expect(play(D20, facing(3, 2), turn(), attack({ toHit: [8], damage: [1] }))).toMatchObject({
    result: "hit",
    b: { conditions: ["cowering"] },
  });
});

it("lets one held at bay do anything but attack or approach the cleric", () => {
  const creatures = { ...facing(2, 3), c: {} };
  const steps = [maneuver("disarm", {}, "b", "a"), attack({ toHit: [2] }, "b", "c"), move([3, 0]), move([3, 3])];
  const { results } = play(D20, creatures, turn(), ...steps, move([2, 2]));
  expect(results.slice(1)).toEqual(["blocked", "miss", "moved", "moved", "blocked"]);
});

it("frees a cleric engaged by one held at bay", () => {
  expect(play(COMBINED, facing(2, 3), attack({ toHit: MISS }, "b", "a"), turn())).toMatchObject({
    a: { conditions: [] },
  });
});

it("never lowers Hit Dice by bolstering", () => {
  const creatures = { ...facing(4, 4), c: { turningLevel: 1, at: [0, 1] } };
  expect(play(D20, creatures, turn("bolster", "c"), turn())).toMatchObject({
    b: { conditions: ["bolstered", "panicked"] },
  });
});

it.each([
  [true, []],
  [false, ["dead"]],
])("behind a wall that blocks sight (%s) leaves %j", (sight, conditions) => {
  const bout = new Bout(rulesOf("d20house"), facing(2, 1), { field: { ...OPEN_FIELD, walls: [wall(0.5, { sight })] } });
  bout.do({ do: "turnUndead", by: "a", mode: "turn" });
  expect(bout.conditions("b")).toEqual(conditions);
});

it("with no map, turns those that the GM ticks, and counts uses a day", () => {
  const undead = { undead: true, at: null };
  const bout = new Bout(rulesOf("d20house"), {
    a: { turningLevel: 2, turningsPerDay: 1, at: null },
    b: undead,
    c: undead,
  });
  bout.do({ do: "turnUndead", by: "a", mode: "rebuke" }, {}, [["c"]]);
  expect(bout.get("b").conditions).toEqual([]);
  expect(bout.get("c").conditions).toMatchObject([{ name: "controlled", side: "a" }]);
  expect(bout.do({ do: "turnUndead", by: "a", mode: "turn" }).result).toBe("noUsesLeft");
});

it("with the packet off, only rolls the base game's dice", () => {
  const bout = new Bout(rulesOf("glory"), facing(9, 1));
  expect(bout.do({ do: "turnUndead", by: "a", mode: "turn" }).result).toBe("packetOff");
  const played = bout.do({ do: "turningRoll", by: "a" }, { turningCheck: [3, 4], turningAmount: [6, 6] });
  expect(played.told("rolled")).toMatchObject([{ total: 7 }, { total: 12 }]);
  expect(played.changes).toEqual([]);
});

it("concentrating on nobody is allowed, and holds nobody", () => {
  expect(play(D20, facing(2, 3), turn("sustain"))).toMatchObject({ result: "done", b: { conditions: [] } });
});
