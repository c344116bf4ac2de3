import { describe, expect, it } from "vitest";
import { MAX_BLOCKS, MAX_MEGABYTES } from "../../src/statblock/model/limits.ts";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { read, sample, SAMPLES, summary } from "./samples.ts";

it.each(SAMPLES)("reads $name in $file", ({ text, expected }) => {
  expect(read(text).map(summary)).toEqual(expected);
});

it.each([
  [
    "Mire Skulker",
    { hitDiceModifier: 2, descendingAc: 6, alignment: "C", challenge: "5", special: "surprises on 1-3" },
  ],
  ["Lantern Mites", { challenge: "B", special: "glow, weak poison (+3 save)" }],
  ["Cinder Crone", { hitDiceStars: 2, thac0: 17, attackBonus: 2, saveAs: "3", appearing: "1d3 (1d6)", treasure: "D" }],
  ["TUNNEL GLEANER", { hitDiceModifier: -1, thac0: 19, attackBonus: 0, saveAs: "NH", treasure: "" }],
  ["Bramble Warden", { descendingAc: null, hitDiceStars: 2, nature: { needs: { value: "magic", guessed: true } } }],
  ["Ditch Pilferers", { unarmoredAc: 11 }],
  ["Moth, Grave", { appearing: "1d4 (2d6)", treasure: "XI" }],
  ["Fen Lurchers", { xpPerHp: 5, specialAttacks: "drag under", specialDefenses: "half damage from fire" }],
  ["rafter imps", { magicResistance: 10, leftover: ["Behind the vat wait", "who attack at once."] }],
  ["Gloamfang", { hitDie: 10, touchAc: 11, flatFootedAc: 15, attackBonus: 5, grapple: 14, space: 10, reach: 5 }],
  ["Gloamfang", { initiative: 2, challenge: "4", singleAttacks: [{ name: "Bite", bonuses: [9], note: "poison" }] }],
  ["Knucklebone", { grapple: -11, space: 2.5, reach: 0, challenge: "1/4", specialAttacks: "" }],
  ["Knucklebone", { abilities: { str: 4, dex: 16, con: null, int: null, wis: 10, cha: 1 } }],
  ["Saltmarrow", { initiative: -1, alignment: "NE", singleAttacks: [{ name: "slam", count: 1, damage: "1d6+3" }] }],
  ["Chimney Wisp", { alignment: "CN", challenge: "1/2", grapple: -4, speeds: [{ note: "perfect" }] }],
  [
    "Iron Duelist",
    {
      attacks: [
        { threat: 19, ranged: false },
        { multiplier: 3, ranged: true },
      ],
    },
  ],
  ["Harl Dunmow", { nameNote: "Male human Ftr2", attacks: [{ threat: 19 }, { multiplier: 3 }] }],
  ["Master Orrin", { abilities: { str: 9, dex: 14, con: 10, int: 16, wis: 11, cha: 12 } }],
  ["Quarry Ape", { attackBonus: 9 }],
  ["Crag Harriers", { thac0: 17, attackBonus: 3 }],
  ["Gate Tortoise", { special: "withdraws, AC -1[20] in its shell" }],
])("reads the other values of %s", (name, values) => {
  expect(read(sample(name))).toMatchObject([values]);
});

describe("a creature's nature", () => {
  const printed = (value: unknown) => ({ value, guessed: false });
  const guessed = (value: unknown) => ({ value, guessed: true });

  it.each([
    ["Knucklebone", { size: printed("tiny"), undead: printed(true), humanoid: printed(false) }],
    ["Chimney Wisp", { size: printed("small"), kind: printed("elemental") }],
    ["Salt Mummy", { size: printed("medium"), undead: guessed(true), needs: printed("magic") }],
    ["Orcs", { size: guessed("medium"), humanoid: guessed(true), undead: guessed(false), legs: guessed(2) }],
    ["Peat Ogre", { size: guessed("large"), humanoid: guessed(true) }],
    ["Giant Black Widow", { humanoid: guessed(false), legs: guessed(8) }],
    ["Mud Golem", { kind: guessed("construct"), humanoid: guessed(false) }],
    ["Tomb Shade", { needs: guessed("silver") }],
  ])("is printed or guessed for %s", (name, nature) => {
    expect(read(sample(name))).toMatchObject([{ nature }]);
  });
});

describe("a chosen format", () => {
  const orcs = sample("Orcs");

  it.each([
    ["bx", 13],
    ["labyrinthLord", 13],
    ["swordsWizardry", 13],
    ["adnd", 14],
    ["basicFantasy", 6],
    ["d20", 6],
  ] as const)("turns AC 6 in %s to %i", (format, ac) => {
    expect(read(orcs, { format })).toMatchObject([{ format, detectedFormat: "bx", ac }]);
  });

  it("may be for one creature", () => {
    const creatures = read(`${orcs}\n${orcs}`, { format: "ose", formats: { 1: "adnd" } });
    expect(creatures.map(({ ac }) => ac)).toEqual([13, 14]);
  });

  it("gives way to a printed ascending twin, with a warning", () => {
    const [skulker] = read(sample("Mire Skulker"), { format: "adnd" });
    expect(skulker).toMatchObject({ ac: 13, warnings: [{ code: "pairDisagrees" }] });
  });

  it("is warned about when it makes the AC unlikely", () => {
    const [warden] = read(sample("Bramble Warden"), { format: "bx" });
    expect(warden.warnings).toContainEqual({ code: "acUnlikely", text: "17 ‡", ac: 2 });
  });
});

it("keeps each creature's own text, unchanged", () => {
  const texts = ["Cinder Crone", "Moth, Grave", "Ash Wight", "Saltmarrow", "Candle Thieves"].map(sample);
  expect(read(texts.join("\n\nThe hall is dark.\n\n")).map(({ source }) => source)).toEqual(texts);
});

it.each([
  "",
  "The party rests. A fighter with AC 5 and HD 3 would move on. Speed is key: attack at dawn.",
  "AC: alternating current, HD: high definition",
  '{"name": "Orc"}',
])("finds no stat block in '%s'", (text) => {
  expect(readStatBlocks(text)).toEqual({ ok: false, problem: "noStatBlock" });
});

it("refuses more than a megabyte, counted in bytes", () => {
  const full = sample("Orcs").padEnd(MAX_MEGABYTES * 1024 * 1024);
  expect(read(full)).toHaveLength(1);
  expect(readStatBlocks(`${full} `)).toEqual({ ok: false, problem: "tooLong", limit: 1 });
  expect(readStatBlocks(`${full.slice(0, -1)}½`)).toEqual({ ok: false, problem: "tooLong", limit: 1 });
});

it.each([
  ["", "Orc: AC 6, HD 1\n"],
  ["Name,AC,HD\n", "Orc,6,1\n"],
])("reads up to the limit of blocks, and refuses one more: %j %j", (header, line) => {
  expect(read(header + line.repeat(MAX_BLOCKS))).toHaveLength(2000);
  expect(readStatBlocks(header + line.repeat(MAX_BLOCKS + 1))).toEqual({
    ok: false,
    problem: "tooManyBlocks",
    limit: 2000,
  });
});

it("takes no attacks from a description that says how the creature attacks", () => {
  const [pike] = read(
    "Weir Pike\n\nShy; a long fish. Attacks by ramming, then biting.\n\nAC 6 [13], HD 3, Att 1 × bite (2d4)",
  );
  expect(pike).toMatchObject({ name: "Weir Pike", attacks: [{ name: "bite", damage: "2d4" }] });
});
