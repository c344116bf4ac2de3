import type { Saves } from "../model/creature.ts";
import type { CLASS_NAMES } from "./actors.ts";

export type ClassName = (typeof CLASS_NAMES)[number];

/** What a class gives at one level, before abilities. */
export interface Attainment {
  readonly attackBonus: number;
  readonly saves: Partial<Saves>;
  readonly hitDie: number;
  /** Levels past these add `hpPerLevel` in place of a die and CON. */
  readonly hitDice: number;
  readonly hpPerLevel: number;
  /** For spell levels 1 and up. */
  readonly slots: readonly number[];
  readonly nextLevel: number;
}

/** Death, Wands, Paralysis, Breath, Spells. */
type SaveRow = readonly [number, number, number, number, number];

export function classicSaves([death, wands, paralysis, breath, spells]: SaveRow): Partial<Saves> {
  return { death, wands, paralysis, breath, spells };
}

/** The entry for a position counted from 0; the last one serves for all beyond it. */
export function entryAt<Entry>(entries: readonly [Entry, ...Entry[]], position: number): Entry {
  return entries[Math.min(position, entries.length - 1)] ?? entries[0];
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

const CLASSIC: Record<ClassName, ClassicClass> = {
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

export function classicAttainment(name: ClassName, level: number): Attainment {
  const { hitDie, hpPerLevel, levelsPerBand, saves, xp, xpPerLevel, slots } = CLASSIC[name];
  const band = Math.floor((level - 1) / levelsPerBand);
  const slotsByLevel = slots.split(" ");
  return {
    attackBonus: entryAt<number>(CLASSIC_ATTACK, band) + 2 * Math.max(0, band + 1 - CLASSIC_ATTACK.length),
    saves: classicSaves(entryAt(saves, band)),
    hitDie,
    hitDice: Math.min(level, NAME_LEVEL),
    hpPerLevel,
    slots: Array.from(slotsByLevel[level - 1] ?? slotsByLevel.at(-1) ?? "", Number),
    nextLevel: entryAt(xp, level - 1) + Math.max(0, level + 1 - NAME_LEVEL) * xpPerLevel,
  };
}

const D20 = {
  fighter: { hitDie: 10, attack: 1, good: ["fortitude"], mostSlots: 0 },
  cleric: { hitDie: 8, attack: 0.75, good: ["fortitude", "will"], mostSlots: 5 },
  magicUser: { hitDie: 4, attack: 0.5, good: ["will"], mostSlots: 4 },
  thief: { hitDie: 6, attack: 0.75, good: ["reflex"], mostSlots: 0 },
};

/** Slots of one spell level, by the class levels since it was gained. The two highest fill up by level 20. */
const D20_SLOTS = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5] as const;
const D20_HIGH_SLOTS = { 8: [1, 2, 2, 3, 3, 4], 9: [1, 2, 3, 4] } as const;

export function d20Attainment(name: ClassName, level: number): Attainment {
  const { hitDie, attack, good, mostSlots } = D20[name];
  const save = (kind: string): number => (good.includes(kind) ? 2 + Math.floor(level / 2) : Math.floor(level / 3));
  const spellLevels = mostSlots ? Math.min(9, Math.ceil(level / 2)) : 0;
  return {
    attackBonus: Math.floor(level * attack),
    saves: { fortitude: save("fortitude"), reflex: save("reflex"), will: save("will") },
    hitDie,
    hitDice: level,
    hpPerLevel: 0,
    slots: Array.from({ length: spellLevels }, (_, index) => {
      const column = index === 8 ? D20_HIGH_SLOTS[9] : index === 7 ? D20_HIGH_SLOTS[8] : D20_SLOTS;
      return Math.min(mostSlots, entryAt<number>(column, Math.min(level, 20) - 1 - 2 * index));
    }),
    nextLevel: 500 * level * (level + 1),
  };
}
