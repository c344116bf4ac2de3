import { type ClassName, entryAt } from "../rules/base/classes.ts";
import { classicAttainment, classicSaves } from "../rules/base/classic-classes.ts";
import type { Saves } from "../rules/model/saves.ts";
import { monsterSaves, ONE_HIT_DIE } from "../rules/sheets/hit-dice.ts";

const CLASSES: Record<string, ClassName> = { f: "fighter", c: "cleric", m: "magicUser", t: "thief" };

/** One row for every three levels. Halflings save as dwarves. */
const DWARF = [
  [8, 9, 10, 13, 12],
  [6, 7, 8, 10, 10],
  [4, 5, 6, 7, 8],
  [2, 3, 4, 4, 6],
] as const;
const ELF = [
  [12, 13, 13, 15, 15],
  [10, 11, 11, 13, 12],
  [8, 9, 9, 10, 10],
  [6, 7, 8, 8, 8],
] as const;

/** The targets that `F2`, `Cleric: 4` or `NM` stands for; none if it names no class. */
export function savesAs(text: string): Partial<Saves> {
  const [, initial = "", number] = /^([fcmtdeh])\D*(\d+)/.exec(text.toLowerCase()) ?? [];
  const level = Number(number);
  if (level === 0 || /^(?:N[MH]|normal|0)/i.test(text)) return monsterSaves({ ...ONE_HIT_DIE, dice: 0.5 });
  if (!initial) return {};
  const name = CLASSES[initial];
  if (name) return classicAttainment(name, level).saves;
  return classicSaves(
    entryAt<Parameters<typeof classicSaves>[0]>(initial === "e" ? ELF : DWARF, Math.floor((level - 1) / 3)),
  );
}
