import { baseOf } from "../base/games.ts";
import { stepped } from "../base/scales.ts";
import type { Rules } from "../model/declared.ts";
import { ABILITY_SCORES, type AbilityScore } from "../model/stature.ts";
import type { CharacterData } from "./actors.ts";
import type { ClassData } from "./items.ts";

type Scores = CharacterData["abilities"];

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
