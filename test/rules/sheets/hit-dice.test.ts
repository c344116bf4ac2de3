import fc from "fast-check";
import { expect, it } from "vitest";
import * as sheet from "../../../src/rules/sheets/hit-dice.ts";
import { readFormula } from "../../../src/engine/formula.ts";
import { rulesOf } from "../bout.ts";

function read(text: string) {
  const hitDice = sheet.readHitDice(text);
  if (!hitDice) throw new Error(`${text} was not read.`);
  return hitDice;
}

it.each([
  ["1-1", "1d8-1", 0.5],
  ["4+1", "4d8+1", 4],
  ["4 + 1**", "4d8+1", 4],
  ["1/2", "1d4", 0.5],
  ["0,5", "1d4", 0.5],
  ["½", "1d4", 0.5],
  ["3**", "3d8", 3],
  ["5d10+15 (42 hp)", "5d10+15", 5],
  ["1-4 hp", "1d4", 0.5],
])("reads %s as %s, counting as %d", (text, formula, count) => {
  expect([read(text).formula, sheet.countOf(read(text))]).toEqual([formula, count]);
});

it.each(["", "0", "many", "101", "1/0", "2d0"])("does not read %j", (text) => {
  expect(sheet.readHitDice(text)).toBeNull();
});

it.each([
  ["1/2", 19, 14, 5],
  ["1", 19, 12, 10],
  ["1+1", 18, 12, 15],
  ["2*", 18, 12, 25],
  ["4+1", 15, 10, 125],
  ["6+3*", 13, 10, 650],
  ["9", 12, 8, 900],
  ["10**", 11, 6, 2300],
  ["15", 9, 4, 1350],
  ["22", 5, 2, 2750],
])("gives %s Hit Dice THAC0 %i, Death %i and %i XP", (text, thac0, death, xp) => {
  const hitDice = read(text);
  const derived = [19 - sheet.monsterAttackBonus(rulesOf("glory"), hitDice), sheet.monsterSaves(hitDice).death];
  expect([...derived, sheet.monsterXp(hitDice)]).toEqual([thac0, death, xp]);
});

it("gives dice that can be rolled, whatever the text", () => {
  const unit = fc.constantFrom(..."0123456789d+-/.*½ ()", "hp", "100", "999999");
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit, maxLength: 6 }), fc.string({ unit: "binary" })), (text) => {
      const hitDice = sheet.readHitDice(text);
      if (hitDice) expect(readFormula(hitDice.formula).ok).toBe(true);
    }),
    { seed: 1, numRuns: 10_000 },
  );
});
