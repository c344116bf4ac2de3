import fc from "fast-check";
import { expect, it } from "vitest";
import { afterPaying, COINS, NO_COINS, worthOf } from "../../../src/rules/model/coins.ts";

it.each([
  [{ gp: 20, pp: 2 }, 1000, { gp: 10, pp: 2 }],
  [{ gp: 1 }, 15, { sp: 8, cp: 5 }],
  [{ pp: 1, gp: 3 }, 700, { gp: 1 }],
  [{ ep: 1, gp: 1 }, 20, { gp: 1, sp: 3 }],
])("%j less %i cp is %j", (purse, price, left) => {
  expect(afterPaying({ ...NO_COINS, ...purse }, price)).toEqual({ ...NO_COINS, ...left });
});

it("a purse that holds enough pays exactly the price, and any other pays nothing", () => {
  const purses = fc.record(Object.fromEntries(COINS.map((coin) => [coin, fc.nat(6)])));
  fc.assert(
    fc.property(purses, fc.nat(2500), (purse, price) => {
      const left = afterPaying(purse, price);
      expect(left && [worthOf(left), Math.min(...Object.values(left)) >= 0]).toEqual(
        worthOf(purse) < price ? null : [worthOf(purse) - price, true],
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
