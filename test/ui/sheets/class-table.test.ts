import { expect, test } from "vitest";
import { levelIn, skillsIn } from "../../../src/rules/sheets/class-table.ts";
import { cellsOf } from "../../../src/ui/format/cells.ts";
import { columnsOf, gridOf, readGrid, withLevelAdded, withoutSkill } from "../../../src/written/class-grid.ts";
import { pasteBlock, pasteRows } from "../../../src/written/class-paste.ts";
import { named, pack } from "../../packs/shipped.ts";

const CLASSIC = { base: "classic" };

function tableOf({ system }, rules = CLASSIC) {
  const levels = system.tables[rules.base].levels.map((_, index) => levelIn(rules, system, index + 1));
  return { skills: skillsIn(rules, system), levels };
}
const gridFor = (name) => gridOf(CLASSIC, tableOf(named("classes", name)));
const around = (grid) => ({ ...CLASSIC, columns: columnsOf(CLASSIC, grid, false), acDisplay: "both9" });
const judged = (pasted) => ("problem" in pasted ? pasted : readGrid(CLASSIC, pasted.grid));
const paste = (text, grid = gridFor("Fighter")) => judged(pasteRows(around(grid), grid, cellsOf(text)));
const brief = ({ table }) =>
  table.levels.map(({ xp, hitDice, hitDie, hpBonus, attackBonus, saves }) =>
    [xp, hitDice, hitDie, hpBonus, attackBonus, saves.breath].join(" "),
  );

test("every shipped table is sound, and reads back as it is shown", () => {
  for (const item of pack("classes"))
    for (const rules of [CLASSIC, { base: "d20" }]) {
      const { table, faults } = readGrid(rules, gridOf(rules, tableOf(item, rules)));
      const trimmed = ({ slots, ...level }) => ({ ...level, slots: slots.filter(Boolean) });
      expect([faults, table.levels], item.name).toEqual([[], tableOf(item, rules).levels.map(trimmed)]);
    }
});

test.each([
  [
    "tabs",
    "Level\tXP\tHD\tAttack\tD\tW\tP\tB\tS\n1\t—\t1d6\t—\t8\t9\t10\t13\t12\n2\t2,500\t2d6\t+2\t8\t9\t10\t12\t12\n3\t5,000\t2d6+2*\t+2\t8\t9\t10\t11\t12\n",
  ],
  [
    "no header",
    "1\t0\t1d6\t0\t8\t9\t10\t13\t12\r\n2\t2 500\t2d6\t2\t8\t9\t10\t12\t12\r\n3\t5 000\t2d6 + 2\t2\t8\t9\t10\t11\t12",
  ],
  ["no levels", '0,1d6,+0,8,9,10,13,12\n"2,500",2d6,+2,8,9,10,12,12\n"5,000",+2,+2,8,9,10,11,12'],
  ["bare thousands", "1,0,1d6,+0,8,9,10,13,12\n2,2,500,2d6,+2,8,9,10,12,12\n3,5,000,2d6+2,+2,8,9,10,11,12"],
  [
    "some columns, in any order",
    "Breath;Rank;Hit Dice;Experience;THAC0\n13;Squire;1d6;0;19\r\n12;Knight;1d6;2.500;17\n11;Lord;+2;5.000;17",
  ],
  [
    "a page's trimmings",
    "The Warden\n\n\t\t\t\tSaving Throws\nLevel\tXP\tHD\tTHAC0\tB\n1st\t0\t1d6\t19 [0]\t13\n2nd\t2,500\t2d6\t17 [+2]\t12\n\n3rd\t5,000\t2d6+2\t17 [+2]\t11\n* No more CON.",
  ],
])("a table with %s", (_, text) => {
  const read = paste(text);
  expect(read.faults).toEqual([]);
  expect(brief(read)).toEqual(["0 1 6 0 0 13", "2500 2 6 0 2 12", "5000 2 6 2 2 11"]);
});

test("a header names spell levels and skills, old and new", () => {
  const { table } = paste("Level,1,2,OL,Tracking,Forage\n1,1,–,40%,50%,1–2\n2,2,1,45%,55%,3 in 6", gridFor("Thief"));
  expect(table.skills.slice(8)).toMatchObject([
    { name: "Tracking", kind: "percent" },
    { name: "Forage", kind: "inSix" },
  ]);
  expect(table.levels).toHaveLength(14);
  expect(table.levels[1]).toMatchObject({ xp: 1200, slots: [2, 1], skills: [45, 15, 15, 25, 25, 15, 88, 2, 55, 3] });
});

test.each([
  ["Level,XP\n1,0\n2,lots", { level: 2, column: "xp", text: "lots" }],
  ["Level,XP\n1,2000\n2,4000", { level: 1, column: "xp", problem: "firstXp" }],
  ["Level,XP\n3,2000", { level: 3, column: "xp", problem: "xpFalls" }],
  ["Level,HD\n4,4x8", { level: 4, column: "hitDice", problem: "hitDice" }],
  ["Level,HD\n4,3d8", { level: 4, column: "hitDice", problem: "noHitPoints" }],
  ["1,0,1d8,19,12,13,14,15,16", { level: 1, column: "attack", problem: "thac0" }],
  ["Level,Wands\n2,—", { level: 2, column: "wands" }],
  ["Level\tXP\tHD\tD\n1\t0\t1d8\t12\n2\t2000\t2d8", { level: 2, column: "death", problem: { kind: "blank" } }],
])("%j has a bad cell", (text, fault) => {
  expect(paste(text).faults[0]).toMatchObject(fault);
});

test.each([
  [" \n", { problem: "empty" }],
  ["1 0 1d8 +0", { problem: "noColumns" }],
  ["Level,XP", { problem: "noRows" }],
  ["Level,XP\n1,0\n3,4000", { problem: "levelSkipped", line: 3, place: 1, text: "3" }],
  ["Level,XP\n1,0\nsecond,4000", { problem: "level", line: 3, text: "second" }],
  ["Level,XP,XP\n1,0,0", { problem: "twice", line: 1, place: 3 }],
  ["Level,Fort\n1,+2", { problem: "otherGame", text: "Fort" }],
  ["1,0,1d8,0,12,13,14,15,16,—,7", { problem: "spare", place: 11, text: "7" }],
])("%j cannot be laid", (text, fault) => {
  expect(paste(text)).toMatchObject(fault);
});

test("a block goes in at a cell, and leaves the rest", () => {
  const grid = gridFor("Halfling");
  const read = judged(pasteBlock(around(grid), grid, cellsOf("2,100\n4,200\n", true), 2, "xp"));
  expect(read.table.levels.map(({ xp }) => xp)).toEqual([0, 2100, 4200, 8000, 16000, 32000, 64000, 120000]);
});

test("a new level goes on as the last did, and a skill takes its column with it", () => {
  expect(brief(readGrid(CLASSIC, withLevelAdded(CLASSIC, gridFor("Dwarf")))).at(-1)).toBe("790000 9 8 12 7 4");
  expect(readGrid(CLASSIC, withoutSkill(gridFor("Halfling"), 1)).table.levels[0].skills).toEqual([2, 90]);
});
