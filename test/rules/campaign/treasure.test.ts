import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { describe, expect, it } from "vitest";
import { divided } from "../../../src/rules/campaign/split.ts";
import { goldIn, rollHoard, type Stock } from "../../../src/rules/campaign/treasure-roll.ts";
import { holdingsOfBand, readTreasure } from "../../../src/rules/campaign/treasure-text.ts";
import {
  GEM_WORTHS,
  JEWELLERY_WORTH,
  MAGIC_KINDS,
  TREASURE_TYPES,
  TYPE_LETTERS,
} from "../../../src/rules/campaign/treasure-types.ts";
import { COINS, IN_COPPER, NO_COINS, worthOf } from "../../../src/rules/model/coins.ts";
import { PROJECT_ROOT } from "../../../tools/shared/paths.ts";

/** One item of each kind, named for it. */
const STOCK: Stock = {
  magic: Object.fromEntries(Object.keys(MAGIC_KINDS).map((name) => [name, [[{ name }, 1]]])),
  valuable: (kind, worth) => ({ name: `${kind} ${worth}`, img: "" }),
};

const portions = (text) => readTreasure(text).portions;
function hoards(text, count) {
  const generator = xoroshiro128plus(14);
  generator.jump();
  return Array.from({ length: count }, () => rollHoard(portions(text), STOCK, (n) => uniformInt(generator, 1, n)));
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const meanOf = ([dice, sides, times = 1]) => (dice * (sides + 1) * times) / 2;
const EACH = {
  ...Object.fromEntries(COINS.map((coin) => [coin, IN_COPPER[coin] / 100])),
  gems: sum(GEM_WORTHS.map(([worth, chances]) => worth * chances)) / 20,
  jewellery: meanOf(JEWELLERY_WORTH),
  magic: 0,
};
const exactMean = (letter) =>
  sum(
    Object.entries(TREASURE_TYPES[letter]).map(
      ([what, [chance, ...amount]]) => EACH[what] && (chance / 100) * meanOf(amount) * EACH[what],
    ),
  );

/** The averages that the Old-School Essentials reference text gives, in gold pieces. */
// prettier-ignore
const STATED = {
  A: 18000, B: 2000, C: 1000, D: 3900, E: 2300, F: 7700, G: 23000, H: 60000, I: 11000, J: 25, K: 180,
  L: 240, M: 50000, N: 0, O: 0, P: 0.1, Q: 1, R: 3, S: 5, T: 17, U: 160, V: 330,
};

/** Those whose stated average is not their mean rounded, with the mean. */
const MISSTATED = { J: 26.25, R: 3.5, T: 17.5 };
const RULEBOOK_PAGE = readFileSync(join(PROJECT_ROOT, "packs/rulebook/21-treasure.md"), "utf8").split("\n");

describe.each(TYPE_LETTERS)("type %s", (letter) => {
  it("has the stated average, and the rulebook gives both", () => {
    const [exact, stated] = [exactMean(letter), STATED[letter]];
    if (letter in MISSTATED) expect(exact).toBeCloseTo(MISSTATED[letter], 9);
    else expect(Number(exact.toPrecision("CPQ".includes(letter) ? 1 : 2))).toBe(stated);
    const row = RULEBOOK_PAGE.find((line) => line.startsWith(`| ${letter} `)).replaceAll(",", "");
    const rounded = exact < 100 ? Number(exact.toFixed(3)) : Math.round(exact);
    expect(row.match(/[\d.]+/g).map(Number)).toEqual([rounded, stated]);
  });

  it("rolls its exact mean, to within four standard errors", () => {
    const worths = hoards(letter, 5000).map(goldIn);
    const rolled = mean(worths);
    const error = Math.sqrt(mean(worths.map((worth) => (worth - rolled) ** 2)) / worths.length);
    expect(Math.abs(rolled - exactMean(letter))).toBeLessThanOrEqual(4 * error);
  });
});

it("the lowest dice find everything, and the highest only what is certain", () => {
  expect(rollHoard(portions("D"), STOCK, () => 1)).toEqual({
    coins: { ...NO_COINS, cp: 1000, sp: 1000, gp: 1000 },
    gems: [{ name: "gems 10", img: "", worth: 10, count: 1 }],
    jewellery: [{ name: "jewellery 300", img: "", worth: 300, count: 1 }],
    magic: [{ name: "armour" }, { name: "armour" }, { name: "potion" }],
  });
  expect(goldIn(rollHoard(portions("H + T×2 + 5 sp"), STOCK, (sides) => sides))).toBe(60.5);
});

it("magic items come by the chances of their kinds, among those that the type allows", () => {
  const kindsIn = (text, count) => hoards(text, count).flatMap(({ magic }) => magic.map(({ name }) => name));
  const any = kindsIn("C×20", 2500);
  for (const [kind, chance] of Object.entries(MAGIC_KINDS))
    expect(Math.abs((100 * any.filter((each) => each === kind).length) / any.length - chance), kind).toBeLessThan(1.5);
  const allowed = (text) => [...new Set(kindsIn(text, 500))].sort().join(" ");
  expect(["B", "F", "N", "O", "M"].map(allowed)).toEqual([
    "armour sword weapon",
    "armour misc potion ring scroll wand",
    "potion",
    "scroll",
    "",
  ]);
});

const brief = (list) => list.map(({ type, coin, count, where }) => `${count}${type ?? coin} ${where}`).join(", ");

it.each([
  [["h", " H ", "Type H", "TT: h", "treasure type H.", "Ｈ", "\ufeffH\r\n", "H (in lair)", "None (H)"], "1H lair"],
  [["U (A)", "u(a)", "U [A]", "U, A in lair"], "1U group, 1A lair"],
  [["C + 1,000gp", "C+1000 GP", "C plus 1 000 gp", "C, 1,000\u00a0gp"], "1C lair, 1000gp lair"],
  [["L×2", "L x 2", "2xL", "l*2"], "2L lair"],
  [["R, S", "R,S", "R + S", "Types R and S", "R; S", "R\t& S"], "1R each, 1S each"],
  [["Q + 5 sp (S×10)"], "1Q each, 5sp each, 10S lair"],
  [["None", "nil", "—", "-", "Treasure: none"], ""],
])("%j is read", (texts, expected) => {
  for (const text of texts) expect(brief(portions(text)), text).toBe(expected);
});

it.each(["", "W", "Type Z", "XX", "VI", "HH", "A or B", "L×0", "L×21", "1000", "1.5 gp", "-5 gp", "5 xp", "U (A", "+"])(
  "%j is not guessed at",
  (text) => expect(readTreasure(text)).toHaveProperty("unknown"),
);

it("each creature has its own purse, and they share a group's treasure and a lair", () => {
  const { carried, lair } = holdingsOfBand(portions("R + 2 gp, U (C + 100 gp)"), 6);
  expect([brief(carried), brief(lair)]).toEqual(["6R each, 12gp each, 1U group", "1C lair, 100gp lair"]);
});

it("odd coins are changed, and odd copper is left", () => {
  expect(divided({ ...NO_COINS, pp: 4, cp: 2 }, [1, 1, 1])).toEqual({
    portions: Array(3).fill({ ...NO_COINS, pp: 1, gp: 1, sp: 6, cp: 7 }),
    left: { ...NO_COINS, cp: 1 },
  });
});

it("a split conserves worth, and each gets their share of it and of each kind of coin", () => {
  const purses = fc.record(Object.fromEntries(COINS.map((coin) => [coin, fc.oneof(fc.nat(9), fc.nat(1e7))])));
  const twelfths = fc.array(fc.integer({ min: 1, max: 36 }), { minLength: 1, maxLength: 15 });
  fc.assert(
    fc.property(purses, twelfths, (purse, parts) => {
      const { portions: given, left } = divided(
        purse,
        parts.map((part) => part / 12),
      );
      expect(sum([...given, left].map(worthOf))).toBe(worthOf(purse));
      expect(worthOf(left)).toBeLessThan(parts.length);
      given.forEach((portion, place) => {
        const due = (count) => Math.floor((count * parts[place]) / sum(parts));
        expect(worthOf(portion)).toBe(due(worthOf(purse)));
        for (const coin of COINS) expect(portion[coin]).toBeGreaterThanOrEqual(due(purse[coin]));
      });
    }),
  );
});
