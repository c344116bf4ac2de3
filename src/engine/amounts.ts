import type { Action } from "./action.ts";
import type { DeclaredThrow } from "./dice.ts";
import { type Formula, formulaText, readFormula, type Term } from "./formula.ts";
import { shortList } from "./lists.ts";
import type { Creature, Purpose } from "./vocabulary.ts";

/** A formula with all that is the same each time that it is rolled. */
export interface Rollable extends Formula {
  readonly text: string;
  readonly dice: readonly number[];
}

export function rollable({ terms, foreign, note }: Formula): Rollable {
  const dice = terms.flatMap(({ count, sides }) => Array<number>(sides ? Math.abs(count) : 0).fill(sides));
  return { terms, foreign, note, text: formulaText({ terms, foreign }), dice };
}

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, Rollable>();

function remember(action: Action, by: Creature, text: string): Rollable {
  const reading = readFormula(text);
  const formula = reading.ok ? rollable(reading.formula) : action.refuse({ reason: "unreadable", on: by.id });
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(text, formula);
  return formula;
}

/** Reads a formula once, however many blows are struck with it. */
export function formulaOf(action: Action, by: Creature, text: string): Rollable {
  return remembered.get(text) ?? remember(action, by, text);
}

export function isBlank({ terms, foreign }: Formula): boolean {
  return !terms.length && !foreign;
}

/** The dice of a formula, in its order; null if it has none. */
export function throwFor(purpose: Purpose, by: Creature, { dice, foreign }: Rollable): DeclaredThrow | null {
  if (foreign) return { purpose: `${purpose}Total`, by: by.id, dice: [], formula: foreign };
  return dice.length ? { purpose, by: by.id, dice } : null;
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
  const values = shortList<number>();
  for (const { count, sides } of terms) {
    let value = sides ? 0 : Math.abs(count);
    for (const end = next + (sides ? Math.abs(count) : 0); next < end; next++) value += faces[next] ?? 0;
    if (count < 0) value = -value;
    total += value;
    values.push(value);
  }
  return { faces, values, total };
}

export function rollAmount(action: Action, purpose: Purpose, by: Creature, formula: Rollable): Amount {
  const request = throwFor(purpose, by, formula);
  const faces = request ? action.throw(request) : [];
  return formula.foreign ? { faces: [], values: [], total: faces[0] ?? 0 } : amountOf(formula.terms, faces);
}
