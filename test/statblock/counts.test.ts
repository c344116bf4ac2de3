import { describe, expect, it } from "vitest";
import { read } from "./samples.ts";
import { ADND, block, codes, one } from "./usual-block.ts";

const routines = ({ attacks }: ReturnType<typeof one>) =>
  [...new Set(attacks.map(({ routine }) => routine))]
    .map((number) =>
      attacks
        .filter(({ routine }) => routine === number)
        .map(({ count, name, damage, ranged }) => [count, name, damage, ranged && "ranged"].filter(Boolean).join(" "))
        .join(", "),
    )
    .join(" or ");

describe("how many blows", () => {
  it.each([
    ["1 (2 with bow)", "1-8 (1-6)", "1 1d8 or 2 bow 1d6 ranged", []],
    ["1 (or 2)", "1-8 or 1-4/1-4", "1 1d8 or 2 1d4", []],
    ["1 (2 claws)", "1-4", "2 claws 1d4", ["countVaries"]],
    ["3 per 2 rounds", "1-8", "1 1d8", ["countVaries"]],
    ["1 every other round", "1-8", "1 1d8", ["countVaries"]],
    ["2/round", "1-8", "2 1d8", []],
    ["1", "2-8 (x2 on charge)", "1 2d4", []],
    ["lance (1d6 x2 when charging)", "", "1 lance 1d6", []],
    ["3", "1-6(2)/1-8", "2 1d6, 1 1d8", []],
    ["1", "1-8 (sword), 1-6 (bow)", "1 sword 1d8 or 1 bow 1d6 ranged", []],
    ["2", "1-8/1-4 (sword and dagger)", "1 sword 1d8, 1 dagger 1d4", []],
    ["1", "by weapon (halberd 1-10 or mace 1-6)", "1 halberd 1d10 or 1 mace 1d6", []],
    ["1", "by weapon type (1-8)", "1 1d8", []],
    ["1", "1-8+1 (long sword +1)", "1 long sword +1 1d8+1", []],
    ["1", "1-3 plus poison (hand crossbow)", "1 hand crossbow 1d3 ranged", []],
    ["1", "1-6 (bolt)", "1 bolt 1d6 ranged", []],
    ["1 butt", "1-4, 1-6, or 1-8", "1 butt 1d4 or 1 butt 1d6 or 1 butt 1d8", []],
    ["2", "2-8 or 1-4/1-6", "2 2d4 or 1 1d4, 1 1d6", ["damageUnpaired"]],
    ["2 claws, 1 bite (1d4, 1d4, 1d8)", "", "2 claws 1d4, 1 bite 1d8", []],
    ["1 x blow (1d8 / 2d8 / 3d8)", "", "1 blow 1d8", ["extraDice"]],
    ["eye ray (2d6)", "", "1 eye ray 2d6 ranged", []],
    ["dagger +2 melee or +3 ranged (1d4/19-20)", "", "1 dagger 1d4 or 1 dagger 1d4 ranged", ["formatGuessed"]],
    ["2", "ld6/2dlO", "1 1d6, 1 2d10", []],
    ["1", "1-1O", "1", ["notUnderstood", "noDamage"]],
  ])("#AT %s; D %s", (attacks, damage, expected, warnings) => {
    const creature = one({ "#AT": attacks, D: damage });
    expect([routines(creature), codes(creature)]).toEqual([expected, warnings]);
  });
});

describe("how many creatures", () => {
  it.each([
    ["A dozen goblins", { name: "goblins", count: 12 }, []],
    ["Twenty goblins", { name: "goblins", count: 20 }, []],
    ["Goblins (twelve)", { name: "Goblins", count: 12 }, []],
    ["Goblins, 6", { name: "Goblins", count: 6 }, []],
    ["3 2-headed trolls", { name: "2-headed trolls", count: 3 }, []],
    ["2 HD Goblins", { name: "2 HD Goblins", count: 1 }, []],
    ["Hydra (5 heads)", { name: "Hydra", count: 1 }, []],
    ["2-8 Zombies", { name: "Zombies", count: 1, appearing: "2-8" }, ["countUnclear"]],
    ["Goblins (3 males, 4 females)", { name: "Goblins", count: 1 }, ["countUnclear"]],
  ])("%s", (title, expected, warnings) => {
    expect(one({}, title)).toMatchObject(expected);
    expect(codes(one({}, title))).toEqual(warnings);
  });

  it("gives each the one number of hit points, and warns if it could be their total", () => {
    expect(one({ hp: "9" }, "Gnolls (3)")).toMatchObject({ hp: [9, 9, 9], warnings: [] });
    expect(codes(one({ hp: "27" }, "Gnolls (3)"))).toEqual(["countDisagrees"]);
  });
});

describe("how many Hit Dice", () => {
  it.each([
    ["8/12/16*", 8, ["severalValues"]],
    ["1/2/3", 1, ["severalValues"]],
    ["5/7", 5, ["severalValues"]],
    ["3/4", 0.75, []],
  ])("HD %s", (printed, hitDice, warnings) => {
    expect([one({ HD: printed }).hitDice, codes(one({ HD: printed }))]).toEqual([hitDice, warnings]);
  });

  it.each(["Sir Bran, hm F9", "Sir Bran, F9", "Sir Bran, 9th-level fighter"])("%s has 9", (title) => {
    expect(one({ HD: "" }, title)).toMatchObject({ name: expect.stringMatching(/^Sir Bran/), hitDice: 9 });
  });
});

describe("a clean block has no warning", () => {
  const ENTRY = block({ NA: "1d6 (2d6)", TT: "E + 5,000gp" }, "Cave Brute\n\nIt sleeps by day.\n\n").replace(": ", "");

  it.each([
    block({ AL: "" }),
    block({ ...ADND, D: "paralysis" }),
    block({ ...ADND, MV: "12", THAC0: "19", ML: "12", SZ: "M" }),
    "Dwarf: AC 4; D1; hp 6; MV 60' (20'); #AT 1; D 1-8; Save D1; ML 8",
    `${ENTRY}\n\nSurprise: It lies in wait, on a 1-4.`,
  ])("%j", (text) => {
    expect(read(text).map(({ warnings }) => warnings)).toEqual([[]]);
  });

  it("but prose that may hold another creature has one", () => {
    expect(codes(read(`${ENTRY}\n\nTheir chief wears mail for AC 4.`)[0])).toEqual(["leftover"]);
  });
});

it("gives AD&D's morale the score that is passed most nearly as often", () => {
  const chance = (sides: number, score: number) =>
    Array.from({ length: sides ** 2 }, (_, at) => (at % sides) + Math.floor(at / sides) + 2).filter(
      (sum) => sum <= score,
    ).length /
    sides ** 2;
  const from2 = (last: number) => Array.from({ length: last - 1 }, (_, at) => at + 2);
  for (const printed of from2(20)) {
    const miss = (score: number) => Math.abs(chance(6, score) - chance(10, printed));
    const [nearest] = from2(12).sort((a, b) => miss(a) - miss(b));
    expect([printed, one({ ...ADND, ML: String(printed), SZ: "M" }).morale]).toEqual([printed, nearest]);
  }
});
