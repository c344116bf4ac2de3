import { type Attainment, type ClassName, entryAt } from "./classes.ts";

const CLASSES = {
  fighter: { hitDie: 10, attack: 1, good: ["fortitude"], mostSlots: 0 },
  cleric: { hitDie: 8, attack: 0.75, good: ["fortitude", "will"], mostSlots: 5 },
  magicUser: { hitDie: 4, attack: 0.5, good: ["will"], mostSlots: 4 },
  thief: { hitDie: 6, attack: 0.75, good: ["reflex"], mostSlots: 0 },
};

/** Slots of one spell level, by the class levels since it was gained. The two highest fill up by level 20. */
const D20_SLOTS = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5] as const;

const D20_HIGH_SLOTS = { 8: [1, 2, 2, 3, 3, 4], 9: [1, 2, 3, 4] } as const;

export function d20Attainment(name: ClassName, level: number): Attainment {
  const { hitDie, attack, good, mostSlots } = CLASSES[name];
  const save = (kind: string): number => (good.includes(kind) ? 2 + Math.floor(level / 2) : Math.floor(level / 3));
  const spellLevels = mostSlots ? Math.min(9, Math.ceil(level / 2)) : 0;
  return {
    attackBonus: Math.floor(level * attack),
    saves: { fortitude: save("fortitude"), reflex: save("reflex"), will: save("will") },
    hitDie,
    hitDice: level,
    hpBonus: 0,
    slots: Array.from({ length: spellLevels }, (_, index) => {
      const column = index === 8 ? D20_HIGH_SLOTS[9] : index === 7 ? D20_HIGH_SLOTS[8] : D20_SLOTS;
      return Math.min(mostSlots, entryAt<number>(column, Math.min(level, 20) - 1 - 2 * index));
    }),
    nextLevel: 500 * level * (level + 1),
  };
}
