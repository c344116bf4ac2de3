import {
  Die,
  FateDie,
  FUNCTIONS,
  FunctionTerm,
  MODIFIER,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
  type RollTerm,
} from "./terms.ts";

const DIE = new RegExp(`^d(\\d+|f)((?:${MODIFIER.source})*)`, "i");
const FUNCTION = new RegExp(`^(${Object.keys(FUNCTIONS).join("|")})\\(`);

/** Reads a formula whose references have been replaced. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula;

  function take(pattern: RegExp, skipSpace = true): RegExpExecArray | null {
    const text = skipSpace ? rest.trimStart() : rest;
    const match = pattern.exec(text);
    if (match) rest = text.slice(match[0].length);
    return match;
  }

  function fail(): never {
    throw new Error(`Cannot read the formula "${formula}" at "${rest.trim() || "its end"}".`);
  }

  function closed<T>(inside: T): T {
    return take(/^\)/) ? inside : fail();
  }

  function operand(): RollTerm {
    const name = take(FUNCTION)?.[1];
    if (name) {
      const args = [expression()];
      while (take(/^,/)) args.push(expression());
      return closed(new FunctionTerm(name, args));
    }
    const bracket = take(/^\(/) ? closed(new ParentheticalTerm(expression())) : undefined;
    const digits = bracket ? undefined : take(/^\d+(\.\d+)?/)?.[0];
    const die = take(DIE, !bracket && digits === undefined);
    if (!die) return bracket ?? (digits === undefined ? fail() : new NumericTerm(Number(digits)));
    const modifiers = [...((die[2] ?? "").match(MODIFIER) ?? [])];
    const [number, count] = bracket ? [undefined, [bracket]] : [Math.floor(Number(digits ?? 1)), []];
    return die[1]?.toLowerCase() === "f"
      ? new FateDie(number, 3, modifiers, count)
      : new Die(number, Number(die[1]), modifiers, count);
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    for (;;) {
      for (let sign = take(/^[+-]/); sign; sign = take(/^[+-]/)) terms.push(new OperatorTerm(sign[0]));
      const term = operand();
      const flavor = take(/^\[([^[\]]*)\]/)?.[1];
      if (flavor) term.options.flavor = flavor;
      terms.push(term);
      const operator = take(/^[-+*/]/)?.[0];
      if (!operator) return terms;
      terms.push(new OperatorTerm(operator));
    }
  }

  const terms = expression();
  return rest.trim() === "" ? terms : fail();
}
