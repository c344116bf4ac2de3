import { describe, expect, it } from "vitest";
import { Bout, rulesOf } from "../bout.ts";
import { attack, D20, GLORY, play, TABLE } from "../scenarios.ts";

describe("the d6 and the d10", () => {
  const throws = [1, 2, 3, 4, 5, 6].flatMap((d6) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((d10) => [d6, d10] as const));

  it.each(throws)("reads %i and %i against every AC", (d6, d10) => {
    const natural = d6 % 2 ? d10 : d10 + 10;
    for (let needed = -1; needed <= 22; needed++) {
      const isCritical = natural === 20 && needed <= 19;
      const hits = natural === 20 || (natural > 1 && natural >= needed);
      const creatures = { a: { attackBonus: 3 }, b: { ac: needed + 3 } };
      const step = attack({ toHit: [d6, d10], damage: [3], weaponSave: [1] });
      expect(play({ ...TABLE, criticalTable: false }, creatures, step)).toMatchObject({
        result: natural === 1 ? "fumble" : isCritical ? "critical" : hits ? "hit" : "miss",
        damage: hits ? 3 + (isCritical ? d6 : 0) : 0,
        a: { weapon: { state: natural > 1 || d6 === 5 ? "held" : d6 === 3 ? "dropped" : "broken" } },
      });
    }
  });

  it("takes a d10 that shows 0 as 10", () => {
    expect(play(GLORY, {}, attack({ toHit: [2, 0], damage: [1] }))).toMatchObject({ result: "critical", damage: 3 });
  });

  it("adds a critical's bonus after the least damage of 1", () => {
    expect(play(GLORY, { a: { str: -3 } }, attack({ toHit: [4, 10], damage: [1] })).damage).toBe(5);
  });

  it.each([
    [1, 1, "fumbledBreak"],
    [1, 2, "fumbledDrop"],
    [1, 3, "fumbledMiss"],
    [20, 1, "gradedCritical"],
    [20, 3, "tableRolled"],
  ] as const)("grades a typed d20 of %i by face %i of the three that fit", (natural, grade, event) => {
    const dice = { toHit: [natural], grade: [grade], damage: [1], weaponSave: [20], criticalTable: [3, 3, 4] };
    const played = new Bout(rulesOf("glory")).attack(dice, { typed: { die: "d20", bonus: 0 } });
    expect(played.told(event)).toHaveLength(1);
  });
});

describe("with the packet off", () => {
  const plain = { ...TABLE, rollToHit: false };

  it("sends every critical to the table", () => {
    const step = attack({ toHit: [20], damage: [1], criticalTable: [3, 3, 4] });
    expect(play(plain, {}, step)).toMatchObject({ result: "critical", damage: 7 });
    expect(play(plain, { b: { ac: 20 } }, step)).toMatchObject({ result: "hit", damage: 1 });
    expect(play({ ...plain, criticalTable: false }, {}, step)).toMatchObject({ result: "hit", damage: 1 });
  });

  it("calls a 1 a fumble only if fumbles are on", () => {
    const sure = { a: { attackBonus: 30 } };
    expect(play(plain, sure, attack({ toHit: [1] }))).toMatchObject({
      result: "fumble",
      a: { weapon: { state: "held" } },
    });
    expect(play(D20, sure, attack({ toHit: [1] })).result).toBe("miss");
  });
});
