import type { Saves } from "../model/saves.ts";
import { type Attainment, type ClassName, entryAt } from "./classes.ts";

/** Death, Wands, Paralysis, Breath, Spells. */
type SaveRow = readonly [number, number, number, number, number];

export function classicSaves([death, wands, paralysis, breath, spells]: SaveRow): Partial<Saves> {
  return { death, wands, paralysis, breath, spells };
}

interface ClassicClass {
  readonly hitDie: number;
  readonly hpPerLevel: number;
  readonly levelsPerBand: number;
  readonly saves: readonly [SaveRow, ...SaveRow[]];
  /** For levels 2 to 9, and then for each level more. */
  readonly xp: readonly [number, ...number[]];
  readonly xpPerLevel: number;
  /** One digit for each spell level, one entry for each class level. */
  readonly slots: string;
}

const NAME_LEVEL = 9;
/** By band of levels. Each band beyond these adds 2. */
const CLASSIC_ATTACK = [0, 2, 5, 7, 9] as const;

export const FIGHTER_SAVES: ClassicClass["saves"] = [
  [12, 13, 14, 15, 16],
  [10, 11, 12, 13, 14],
  [8, 9, 10, 10, 12],
  [6, 7, 8, 8, 10],
  [4, 5, 6, 5, 8],
];

const CLASSES: Record<ClassName, ClassicClass> = {
  fighter: {
    hitDie: 8,
    hpPerLevel: 2,
    levelsPerBand: 3,
    saves: FIGHTER_SAVES,
    xp: [2000, 4000, 8000, 16000, 32000, 64000, 120000, 240000],
    xpPerLevel: 120000,
    slots: "",
  },
  cleric: {
    hitDie: 6,
    hpPerLevel: 1,
    levelsPerBand: 4,
    saves: [
      [11, 12, 14, 16, 15],
      [9, 10, 12, 14, 12],
      [6, 7, 9, 11, 9],
      [3, 5, 7, 8, 7],
    ],
    xp: [1500, 3000, 6000, 12000, 25000, 50000, 100000, 200000],
    xpPerLevel: 100000,
    slots: "0 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554",
  },
  magicUser: {
    hitDie: 4,
    hpPerLevel: 1,
    levelsPerBand: 5,
    saves: [
      [13, 14, 13, 16, 15],
      [11, 12, 11, 14, 12],
      [8, 9, 8, 11, 8],
    ],
    xp: [2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000],
    xpPerLevel: 150000,
    slots: "1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433",
  },
  thief: {
    hitDie: 4,
    hpPerLevel: 2,
    levelsPerBand: 4,
    saves: [
      [13, 14, 13, 16, 15],
      [12, 13, 11, 14, 13],
      [10, 11, 9, 12, 10],
      [8, 9, 7, 10, 8],
    ],
    xp: [1200, 2400, 4800, 9600, 20000, 40000, 80000, 160000],
    xpPerLevel: 120000,
    slots: "",
  },
};

export const NORMAL_HUMAN = { attackBonus: -1, saves: classicSaves([14, 15, 16, 17, 18]), slots: [] };

/** Level 0 is a normal human, with the Hit Die and the XP of the first. */
export function classicAttainment(name: ClassName, level: number): Attainment {
  if (level < 1) return { ...classicAttainment(name, 1), ...NORMAL_HUMAN };
  const { hitDie, hpPerLevel, levelsPerBand, saves, xp, xpPerLevel, slots } = CLASSES[name];
  const band = Math.floor((level - 1) / levelsPerBand);
  const slotsByLevel = slots.split(" ");
  return {
    attackBonus: entryAt<number>(CLASSIC_ATTACK, band) + 2 * Math.max(0, band + 1 - CLASSIC_ATTACK.length),
    saves: classicSaves(entryAt(saves, band)),
    hitDie,
    hitDice: Math.min(level, NAME_LEVEL),
    hpBonus: hpPerLevel * Math.max(0, level - NAME_LEVEL),
    slots: Array.from(slotsByLevel[level - 1] ?? slotsByLevel.at(-1) ?? "", Number),
    nextLevel: entryAt(xp, level - 1) + Math.max(0, level + 1 - NAME_LEVEL) * xpPerLevel,
  };
}
