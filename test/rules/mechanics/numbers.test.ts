import { expect, it } from "vitest";
import { baseOf } from "../../../src/rules/base/games.ts";
import { abilityModifier } from "../../../src/rules/mechanics/ability-scores.ts";
import { AC_DISPLAYS, mirrored } from "../../../src/rules/mechanics/armor-class.ts";
import { degreeOf } from "../../../src/rules/mechanics/degrees.ts";
import { completeSaves } from "../../../src/rules/mechanics/saves.ts";
import { Bout, rulesOf } from "../bout.ts";

const SCORES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20];

it.each([
  ["classic", [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]],
  ["whiteBox", [-1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]],
  ["d20", [-4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5]],
] as const)("has the %s scale of modifiers", (abilityScale, modifiers) => {
  expect(SCORES.map((score) => abilityModifier(rulesOf("glory", { abilityScale }), score))).toEqual(modifiers);
});

it("has the classic initiative modifiers", () => {
  const modifiers = [3, 4, 8, 9, 12, 13, 17, 18].map((dex) =>
    baseOf(rulesOf("glory")).initiativeBonus(dex, abilityModifier(rulesOf("glory"), dex)),
  );
  expect(modifiers).toEqual([-2, -1, -1, 0, 0, 1, 1, 2]);
});

it.each([
  [[-30, -10], "terrible", "terrible", "barely"],
  [[-9, -5], "bad", "terrible", "barely"],
  [[-4, -1], "poor", "bad", "barely"],
  [[0], "barely", "poor", "decent"],
  [[1, 4], "decent", "poor", "good"],
  [[5, 9], "good", "poor", "great"],
  [[10, 14], "great", "poor", "superb"],
  [[15, 40], "superb", "poor", "superb"],
])("reads margins of %j as %s; with a 1, %s; with a 20, %s", (margins, ...degrees) => {
  for (const margin of margins) expect([10, 1, 20].map((natural) => degreeOf(natural, margin))).toEqual(degrees);
});

it("derives one set of saves from the other", () => {
  expect(completeSaves({ death: 12, breath: 15, spells: 16 }, {})).toMatchObject({ fortitude: 3, reflex: 0, will: -1 });
  expect(completeSaves({ fortitude: 5, reflex: 2, will: 1 }, {})).toMatchObject({
    ...{ death: 10, paralysis: 10, breath: 13, wands: 13, spells: 14 },
  });
});

it("gives the verdict that THAC0 gives, in every AC display", () => {
  expect([mirrored("descending9", 10), mirrored("descending10", 10), mirrored("both9", 2)]).toEqual([9, 10, 17]);
  for (const [ac, attackBonus] of [
    [5, 9],
    [10, 0],
    [17, 2],
    [24, -1],
  ] as const) {
    for (let face = 1; face <= 20; face++) {
      const bout = new Bout(rulesOf("d20house"), { a: { attackBonus }, b: { ac } });
      const hits = bout.attack({ toHit: [face, 2], damage: [1, 1] }).result !== "miss";
      for (const display of AC_DISPLAYS) {
        const needed = mirrored(display, attackBonus) - mirrored(display, ac);
        expect(hits).toBe(face === 20 || (face > 1 && face >= needed));
      }
    }
  }
});
