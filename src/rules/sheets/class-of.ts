import * as v from "valibot";
import type { ClassName } from "../base/classes.ts";
import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "./actors.ts";
import { MOST_LEVELS } from "./entries.ts";
import type { DeepPartial } from "./fields.ts";
import { type ClassData, ITEM_SHEETS, type ItemSheet } from "./items.ts";

/** What the four classes that `system.class` can name have beside their tables. Their shipped items start from these. */
export const BASES: Record<ClassName, DeepPartial<ClassData>> = {
  fighter: { prime: { first: "str" } },
  cleric: { prime: { first: "wis" }, caster: "cleric", castsBy: "wis", weapons: "blunt" },
  magicUser: { prime: { first: "int" }, caster: "magicUser", armour: "none", weapons: "dagger" },
  thief: { prime: { first: "dex" }, backstab: true, armour: "light" },
};

const plainClasses: Partial<Record<ClassName, ClassData>> = {};

/** The newest, should a character have two for a moment. */
export function classItemIn<Sheet extends ItemSheet>(
  items: readonly Sheet[],
): Extract<Sheet, { type: "class" }> | undefined {
  return items.findLast((item): item is Extract<Sheet, { type: "class" }> => item.type === "class");
}

/** Its class item's, or else that of the class that its sheet names. */
export function classOf({ class: basis }: Pick<CharacterData, "class">, items: readonly ItemSheet[]): ClassData {
  return classItemIn(items)?.system ?? (plainClasses[basis] ??= v.parse(ITEM_SHEETS.class, { basis, ...BASES[basis] }));
}

/** With none typed, it is the last of its table. */
export function topLevelOf({ base }: Pick<Rules, "base">, { topLevel, tables }: ClassData): number {
  return Math.min(MOST_LEVELS, Math.max(1, topLevel ?? (tables[base].levels.length || MOST_LEVELS)));
}
