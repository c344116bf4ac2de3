import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readFormula } from "../../src/engine/formula.ts";
import { runs } from "../effort.ts";
import { read, SAMPLES } from "./samples.ts";

const SINGLE = SAMPLES.filter(({ expected }) => expected.length === 1).map(({ text }) => text);
const anyBlock = fc.constantFrom(...SINGLE);
/** Each sample is compared with many variants, so it is read only once. */
const READ = new Map(SINGLE.map((text) => [text, read(text)]));
const values = (text: string) => (READ.get(text) ?? read(text)).map((creature) => ({ ...creature, source: "" }));
const stats = (text: string) => values(text).map((creature) => ({ ...creature, leftover: [], warnings: [] }));

describe("nothing changes with", () => {
  const sameAfter = (pattern: RegExp, ...spellings: string[]) => {
    const choices = fc.infiniteStream(fc.constantFrom(...spellings));
    fc.assert(
      fc.property(anyBlock, choices, (text, choice) => {
        const respelled = text.replace(pattern, (found) => String(choice.next().value).replace("$&", found));
        expect(values(`\ufeff${respelled}`)).toEqual(values(text));
      }),
      { numRuns: runs(400), seed: 1 },
    );
  };

  it("a line break at any space", () => sameAfter(/ /g, " ", " ", " ", "\n", " \r\n"));
  it("a line break after any slash or dash", () => sameAfter(/[/–−-](?=\S)/g, "$&", "$&\n"));
  it("any dash", () => sameAfter(/[-–—−]/g, "-", "‐", "‑", "–", "—", "−"));
  it("hard, thin and doubled spaces", () => sameAfter(/ /g, "\u00a0", "\u202f", "\u2009", "  ", " \u200b"));
  it("any line end", () => sameAfter(/\n/g, "\r\n", "\r", "\n\n", "<br>"));
  it("any mark for feet", () => sameAfter(/['’]/g, "'", "’", "′", "`"));

  it.each(SINGLE)("one word a line: %#", (text) => {
    expect(values(text.replaceAll(" ", "\n"))).toEqual(values(text));
  });

  it.each(SINGLE.filter((text) => !text.includes("\nImmune")))("all on one line: %#", (text) => {
    expect(values(text.replaceAll("\n", " "))).toEqual(values(text));
  });
});

it.each(["\n", "\n\n", "\n\nThe next room is cold. Its door has AC 5.\n\n"])(
  "reads mixed blocks parted by %j",
  (gap) => {
    fc.assert(
      fc.property(fc.array(anyBlock, { minLength: 2, maxLength: 6 }), (texts) => {
        expect(stats(texts.join(gap))).toEqual(texts.flatMap(stats));
      }),
      { numRuns: runs(200), seed: 1 },
    );
  },
);

it("gives only sound values for damaged blocks", () => {
  const scrap = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(..."()[]/-+*,;:\n\t0½", " or ", "d0", "999"),
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(6), scrap), { maxLength: 10 });
  fc.assert(
    fc.property(anyBlock, edits, (block, changes) => {
      const text = changes.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), block);
      for (const creature of read(text)) {
        // NaN, Infinity and -0 would not survive.
        expect(JSON.parse(JSON.stringify(creature))).toEqual(creature);
        for (const dice of [creature.hpFormula, ...creature.attacks.map(({ damage }) => damage)]) {
          expect(readFormula(dice ?? "").ok).toBe(true);
        }
      }
    }),
    { numRuns: runs(2000), seed: 1 },
  );
});

it.each([
  " ",
  "(",
  "**a ",
  "1,",
  "A\nB ",
  "AC 1 ",
  "Str 1 (a) ",
  "They lurk ",
  "▶ Poison: save, ",
  "Its gaze. This ",
  "Fire: Immune to a, ",
])("reads the block before 200 KB of %j", (unit) => {
  const [orc] = read(`Orc: AC 6, HD 1, #AT 1, D 1-6, NA 1-4, ML 8. ${unit.repeat(200_000 / unit.length)}`);
  expect(orc).toMatchObject({ name: "Orc", hitDice: 1, morale: 8 });
});
