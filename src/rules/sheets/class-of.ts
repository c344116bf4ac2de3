import * as v from "valibot";
import type { ClassName } from "../base/classes.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../model/declared.ts";
import { ABILITY_SCORES, type AbilityScore } from "../model/stature.ts";
import { stepped } from "../base/scales.ts";
import type { CharacterData } from "./actors.ts";
import { MOST_LEVELS } from "./entries.ts";
import type { DeepPartial } from "./fields.ts";
import { type ClassData, ITEM_SHEETS, type ItemSheet } from "./items.ts";

type Scores = CharacterData["abilities"];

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

/** The scores that are too low for the class. With none, it is allowed. */
export function scoresLacking({ least }: ClassData, scores: Scores): AbilityScore[] {
  return ABILITY_SCORES.filter((ability) => scores[ability] < least[ability]);
}

const GOOD = 13;
const FINE = 16;
const BY_ONE_SCORE = [-20, -10, 0, 5, 10];

/** What prime requisites add to XP earned, in a hundred. Two of them never take any away. */
export function xpBonusOf(rules: Pick<Rules, "base">, { prime }: ClassData, scores: Scores): number {
  if (!prime.first || !baseOf(rules).hasPrimeRequisites) return 0;
  const first = scores[prime.first];
  if (!prime.second) return BY_ONE_SCORE[stepped(first, 0, [6, 9, GOOD, FINE])] ?? 0;
  const good = [first, scores[prime.second]].filter((score) => score >= GOOD).length;
  if (prime.needs === "either") return 5 * good;
  return good < 2 ? 0 : first >= FINE ? 10 : 5;
}
