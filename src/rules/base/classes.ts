import type { Saves } from "../model/saves.ts";

export const CLASS_NAMES = ["fighter", "cleric", "magicUser", "thief"] as const;
export type ClassName = (typeof CLASS_NAMES)[number];

/** What a class gives at one level, before abilities. */
export interface Attainment {
  readonly attackBonus: number;
  readonly saves: Partial<Saves>;
  readonly hitDie: number;
  readonly hitDice: number;
  /** Beyond its dice, for all its levels together. CON adds nothing to these. */
  readonly hpBonus: number;
  /** For spell levels 1 and up. */
  readonly slots: readonly number[];
  readonly nextLevel: number;
}

/** The entry for a position counted from 0; the last one serves for all beyond it. */
export function entryAt<Entry>(entries: readonly [Entry, ...Entry[]], position: number): Entry {
  return entries[Math.min(position, entries.length - 1)] ?? entries[0];
}
