import { expect, it } from "vitest";
import { CONFIG } from "../../tools/table/client/core/config.ts";
import { Roll } from "../../tools/table/client/dice/roll.ts";

it.each([
  ["1d6 + @bonus.str - @missing", 6, [4], 6],
  ["D6+2*3", 6, [1], 7],
  ["10 - 2 - -1d6 / 2", 6, [4], 10],
  ["(1d6[fire] + 1) * 2", 6, [3], 8],
  ["2d6kh", 6, [2, 5], 5],
  ["3d6kl2", 6, [6, 2, 3], 5],
  ["4d6dl1", 6, [3, 1, 5, 4], 12],
  ["2d6dh", 6, [3, 1], 1],
  ["1d6x", 6, [6, 6, 2], 14],
  ["1d6r1", 6, [1, 1], 1],
  ["1d6r<3", 6, [2, 5], 5],
  ["2d6min3max5", 6, [1, 6], 8],
  ["(1d6)d6", 6, [2, 3, 4], 7],
  ["max(1, 1d4 - 2) + floor(7 / 2) + ceil(0.5)", 4, [1], 5],
  ["3df", 3, [1, 1, 3], -1],
  ["0d6", 6, [], 0],
])("%s with d%i showing %j is %i, and is the same once stored", async (formula, sides, faces, total) => {
  const left = [...faces];
  CONFIG.Dice.randomUniform = () => 1 - ((left.shift() ?? NaN) - 0.5) / sides;
  const roll = await new Roll(formula, { bonus: { str: 2 } }).evaluate();
  expect([roll.total, left]).toEqual([total, []]);

  const stored = Roll.fromData(JSON.parse(JSON.stringify(roll)));
  const seen = (each: Roll) => [each.formula, each.total, each.dice.map((die) => [die.faces, die.number, die.results])];
  expect(seen(stored)).toEqual(seen(roll));
});

it.each(["", "1d6+(", "1d", "2d6 fire", "1d6 * * 2", "max()"])("%j is not a formula", (formula) => {
  expect(Roll.validate(formula)).toBe(false);
  expect(() => new Roll(formula)).toThrow("Cannot read the formula");
});

it("rolls once, and never without end", async () => {
  CONFIG.Dice.randomUniform = () => 0;
  await expect((await new Roll("1d6").evaluate()).evaluate()).rejects.toThrow("already");
  await expect(new Roll("1d6x").evaluate()).rejects.toThrow("999 dice");
  await expect(new Roll("1d6").evaluate({ async: true })).rejects.toThrow('option "async"');
});
