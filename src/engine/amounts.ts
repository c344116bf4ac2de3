import type { Action } from "./action.ts";
import type { DeclaredThrow } from "./dice.ts";
import { type Formula, formulaText, readFormula, type Term } from "./formula.ts";
import type { Creature, Purpose } from "./vocabulary.ts";

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, Formula>();

/** Reads a formula once, however many blows are struck with it. */
export function formulaOf(action: Action, by: Creature, text: string): Formula {
  let formula = remembered.get(text);
  if (!formula) {
    const reading = readFormula(text);
    formula = reading.ok ? reading.formula : action.refuse({ reason: "unreadable", on: by.id });
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(text, formula);
  }
  return formula;
}

const texts = new WeakMap<Formula, string>();

/** As `formulaText`, for a formula that is rolled again and again. */
export function textOf(formula: Formula): string {
  let text = texts.get(formula);
  if (text === undefined) texts.set(formula, (text = formulaText(formula)));
  return text;
}

export function isBlank({ terms, foreign }: Formula): boolean {
  return !terms.length && !foreign;
}

const listed = new WeakMap<Term, readonly number[]>();

/** Listed once, however often they are thrown. */
function diceOf(term: Term): readonly number[] {
  let dice = listed.get(term);
  if (!dice) listed.set(term, (dice = Array.from({ length: Math.abs(term.count) }, () => term.sides)));
  return dice;
}

/** The dice of a formula, in its order; null if it has none. */
export function throwFor(purpose: Purpose, by: Creature, { terms, foreign }: Formula): DeclaredThrow | null {
  if (foreign) return { purpose: `${purpose}Total`, by: by.id, dice: [], formula: foreign };
  let dice: readonly number[] | undefined;
  for (const term of terms) if (term.sides) dice = dice ? dice.concat(diceOf(term)) : diceOf(term);
  return dice?.length ? { purpose, by: by.id, dice } : null;
}

export interface Amount {
  readonly faces: readonly number[];
  /** What each term came to. */
  readonly values: readonly number[];
  readonly total: number;
}

export function amountOf(terms: readonly Term[], faces: readonly number[]): Amount {
  let next = 0;
  let total = 0;
  const values: number[] = [];
  for (const { count, sides } of terms) {
    let value = sides ? 0 : Math.abs(count);
    for (const end = next + (sides ? Math.abs(count) : 0); next < end; next++) value += faces[next] ?? 0;
    if (count < 0) value = -value;
    total += value;
    values.push(value);
  }
  return { faces, values, total };
}

export function rollAmount(action: Action, purpose: Purpose, by: Creature, formula: Formula): Amount {
  const request = throwFor(purpose, by, formula);
  const faces = request ? action.throw(request) : [];
  return formula.foreign ? { faces: [], values: [], total: faces[0] ?? 0 } : amountOf(formula.terms, faces);
}
