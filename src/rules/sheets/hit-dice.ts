import { formulaText, MAX_DICE, readFormula } from "../../engine/formula.ts";
import { entryAt } from "../base/classes.ts";
import { classicSaves, FIGHTER_SAVES, NORMAL_HUMAN } from "../base/classic-classes.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../model/declared.ts";
import type { Saves } from "../model/saves.ts";

export interface HitDice {
  /** The number of dice: 4 for "4+1", 0.5 for "1/2". */
  readonly dice: number;
  readonly modifier: number;
  /** Asterisks, one for each special ability. */
  readonly stars: number;
  /** The dice for its hit points, which are at least 1. */
  readonly formula: string;
}

const USUAL_DIE = 8;
const LONGEST = 60;
const FRACTIONS: Record<string, string> = { "½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅛": " 1/8" };
const SHAPE = /^(?:(\d+(?:\.\d+)?)(?![\d/]))? ?(?:(\d)\/(\d))? ?(?:d(\d+))? ?(?:([+-]) ?(\d+))?$/;
/** A giant's "8+1d4" is eight Hit Dice, and a die of hit points more. */
const FURTHER_DICE = /(?<=^\d+) ?\+ ?([1-9]\d*)d([1-9]\d*)(?: ?(?:hp|hit points?))?$/;

/** Reads "4+1", "1-1", "½", "3**", "5d10+15", "8+1d4" or "1d4 hp". Null if it is none of them. */
export function readHitDice(typed: string): HitDice | null {
  if (typed.length > LONGEST) return null;
  const stars = typed.split("*").length - 1;
  const whole = typed
    .toLowerCase()
    .replace(/[½¼¾⅓⅛]/g, (fraction) => FRACTIONS[fraction] ?? "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/(\d),(?=\d{1,2}(?!\d))/, "$1.")
    .replace(/\*|\([^()]*\)|hd/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const [, moreDice = "0", moreSides = "0"] = FURTHER_DICE.exec(whole) ?? [];
  const text = whole.replace(FURTHER_DICE, "");
  const asHitPoints = /^(.+?) ?(?:hp|hit points?)$/.exec(text)?.[1];
  if (asHitPoints) {
    const reading = readFormula(asHitPoints);
    return reading.ok && reading.formula.terms.length
      ? { dice: 0.5, modifier: 0, stars, formula: formulaText(reading.formula) }
      : null;
  }
  const [, count = "0", over = "0", under = "1", sides = `${USUAL_DIE}`, sign = "+", bonus = "0"] =
    SHAPE.exec(text) ?? [];
  const dice = Number(count) + Number(over) / Number(under);
  if (!(dice > 0 && dice <= MAX_DICE && Number(sides) > 0)) return null;
  const modifier = Number(sign + bonus) || 0;
  const full = Math.floor(dice);
  const terms = [
    { count: full, sides: Number(sides), label: "" },
    { count: dice > full ? 1 : 0, sides: Math.max(1, Math.round((dice - full) * Number(sides))), label: "" },
    { count: Number(moreDice), sides: Number(moreSides), label: "" },
    { count: modifier, sides: 0, label: "" },
  ];
  const formula = formulaText({ terms: terms.filter((term) => term.count), foreign: "" });
  return readFormula(formula).ok ? { dice, modifier, stars, formula } : null;
}

export function averageHitPoints(formula: string): number {
  const reading = readFormula(formula);
  const terms = reading.ok ? reading.formula.terms : [];
  const mean = terms.reduce((sum, { count, sides }) => sum + (count * ((sides || 1) + 1)) / 2, 0);
  return Math.max(1, Math.floor(mean));
}

export const ONE_HIT_DIE: HitDice = { dice: 1, modifier: 0, stars: 0, formula: "1d8" };

/** "4+1" counts as 4; "1/2" and "1-1" as a half. */
export function countOf({ dice, modifier }: HitDice): number {
  return dice < 1 || (dice === 1 && modifier < 0) ? 0.5 : Math.floor(dice);
}

export function monsterAttackBonus(rules: Rules, { dice, modifier }: HitDice): number {
  return baseOf(rules).monsterAttackBonus(dice, modifier);
}

/** A row for every three Hit Dice. It goes on where the fighter's stops. */
const MONSTER_SAVES = [...FIGHTER_SAVES, [2, 3, 4, 3, 6], [2, 2, 2, 2, 4], [2, 2, 2, 2, 2]] as const;

/** As a fighter of as many levels; below one Hit Die, as a normal human. */
export function monsterSaves(hitDice: HitDice): Partial<Saves> {
  const count = countOf(hitDice);
  return count < 1 ? NORMAL_HUMAN.saves : classicSaves(entryAt(MONSTER_SAVES, Math.floor((count - 1) / 3)));
}

/** From these Hit Dice (a bonus counts as a half more): the XP, and the XP for each special ability. */
const XP_ROWS = [
  [0, 5, 1],
  [1, 10, 3],
  [1.5, 15, 4],
  [2, 20, 5],
  [2.5, 25, 10],
  [3, 35, 15],
  [3.5, 50, 25],
  [4, 75, 50],
  [4.5, 125, 75],
  [5, 175, 125],
  [5.5, 225, 175],
  [6, 275, 225],
  [6.5, 350, 300],
  [7, 450, 400],
  [8, 650, 550],
  [9, 900, 700],
  [11, 1100, 800],
  [13, 1350, 950],
  [17, 2000, 1150],
  [21, 2500, 2000],
] as const;

/** Past the last row, each Hit Die adds to both of its figures. */
const BEYOND_XP_ROWS = { hitDice: 21, xpEach: 250 };

export function monsterXp(hitDice: HitDice): number {
  const count = countOf(hitDice);
  const rating = count + (count >= 1 && hitDice.modifier > 0 ? 0.5 : 0);
  const [, xp, perStar] = XP_ROWS.findLast(([from]) => rating >= from) ?? XP_ROWS[0];
  const more = Math.max(0, count - BEYOND_XP_ROWS.hitDice) * BEYOND_XP_ROWS.xpEach;
  return xp + more + (perStar + more) * hitDice.stars;
}
