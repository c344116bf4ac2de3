/** Reads damage as people type it: `1D8`, `d8`, `2-7`, `1d6 + 1d6[fire]`, `2d4 or by weapon`. */

export const MAX_DICE = 100;

/** The most that a formula may have, by the name of the problem with more. */
export const FORMULA_LIMITS = {
  tooManyDice: MAX_DICE,
  tooManySides: 1000,
  tooManyTerms: 120,
  tooLarge: 100_000,
  tooDeep: 10,
  tooLong: 500,
};

export interface Term {
  /** How many dice; negative when they are subtracted. With no sides it is a flat modifier. */
  readonly count: number;
  readonly sides: number;
  readonly label: string;
}

export interface Formula {
  readonly terms: readonly Term[];
  /** Set in place of the terms when only the host can roll it, as with `2d6kh` or `(1d4+1)*2`. */
  readonly foreign: string;
  readonly note: string;
}

export type FormulaProblem = "unreadable" | keyof typeof FORMULA_LIMITS;
export type FormulaReading = { ok: true; formula: Formula } | { ok: false; problem: FormulaProblem };

const TERM = /^\s*([+-]|plus\b)?\s*(?:(\d*)\s?d(\d+|%)|(\d+))(?:\s*\[([^\][]*)\])?/i;
const RANGE = /^(\d+)\s*-\s*(\d+)(?![\d]|\s?d\d)/i;
const NOTE = /^(?:\s+|\s*[+,;#]\s*)(?=\(?\p{L})(?!\(?(?:d\d|x\s?\d|(?:min|max|floor|ceil|round|abs)\())/iu;
const FOREIGN_TOKEN = /\s*(?:(\d*d(?:\d+|[f%c])|\d+(?:\.\d+)?|@[\w.]+)|([a-z]*[({])|([)}])|([-+*/%,])|(\[[^\][]*\]))/iy;
const FOREIGN_MODIFIERS = /(?:(?:d\d+|rr?|xo?|k[hl]?|d[hl]?|min|max|even|odd|c[sf]|[sd]f|ms)(?:[<>]?=?\d+)?)*/iy;
/** Division by 0, and a one-sided die that explodes. */
const ENDLESS = /\/ ?0+(?![.\d])|d1x(?!o)/i;
const RANGE_DICE = [6, 4, 8, 10, 12, 20, 3, 2];

/** The usual dice for a printed range, preferring the form with no bonus: 2-8 is 2d4, 2-7 is 1d6+1. */
function rangeToTerms(low: number, high: number): Term[] {
  const terms = (count: number, sides: number): Term[] => [
    { count, sides, label: "" },
    ...(low === count ? [] : [{ count: low - count, sides: 0, label: "" }]),
  ];
  const spread = high - low;
  if (low > 0 && RANGE_DICE.includes(high / low) && high / low > 2) return terms(low, high / low);
  if (low === 1) return terms(1, high);
  for (let count = 1; count <= Math.max(1, Math.min(low, MAX_DICE)); count++) {
    if (RANGE_DICE.includes(spread / count + 1)) return terms(count, spread / count + 1);
  }
  return terms(1, spread + 1);
}

function readTerms(text: string): { terms: Term[]; rest: string } {
  const terms: Term[] = [];
  let rest = text;
  const range = RANGE.exec(rest);
  if (range && Number(range[1]) < Number(range[2])) {
    terms.push(...rangeToTerms(Number(range[1]), Number(range[2])));
    rest = rest.slice(range[0].length);
  }
  for (let match = TERM.exec(rest); match && (match[1] || !terms.length); match = TERM.exec(rest)) {
    const [whole, sign, count, sides, flat, label = ""] = match;
    if (sides !== undefined && Number(sides) === 0) break;
    terms.push({
      count: (sign === "-" ? -1 : 1) * Number(flat ?? (count || 1)) || 0,
      sides: sides === "%" ? 100 : Number(sides ?? 0),
      label: label.trim(),
    });
    rest = rest.slice(whole.length);
  }
  return { terms, rest };
}

/** How much a formula has of each thing that is limited. */
type Extent = Partial<typeof FORMULA_LIMITS>;

function excessOf(extent: Extent): FormulaProblem | undefined {
  const problems = Object.keys(FORMULA_LIMITS) as (keyof Extent)[];
  return problems.find((problem) => (extent[problem] ?? 0) > FORMULA_LIMITS[problem]);
}

function largest(text: string, pattern: RegExp): number {
  return Math.max(0, ...(text.replace(/\[.*?\]|@[\w.]+/g, "").match(pattern) ?? []).map(Number));
}

function isList(text: string, start = 0): boolean {
  return /(?:\{|[a-z]\()$/i.test(text.slice(0, start));
}

/** Upper bounds for a well-formed host expression, or null if it is not one. */
function foreignExtent(text: string): Extent | null {
  const groupStarts: number[] = [];
  let [dice, terms, depth] = [0, 0, 0];
  let afterValue = false;
  for (let at = 0; at < text.length;) {
    FOREIGN_TOKEN.lastIndex = at;
    const [token, value, open, close, operator] = FOREIGN_TOKEN.exec(text) ?? [];
    if (token === undefined || ((value ?? open) !== undefined && afterValue)) return null;
    at += token.length;
    if (value) terms++;
    if (open) depth = Math.max(depth, groupStarts.push(at));
    else if (operator) {
      if (!afterValue && !"+-".includes(operator)) return null;
      // Outside a pool or a function's brackets it is a mark in a number, as in 1,000d6.
      if (operator === "," && !isList(text, groupStarts.at(-1))) return null;
      afterValue = false;
    } else if (value === undefined && !afterValue) return null;
    if ((value ?? close) === undefined) continue;
    afterValue = true;
    FOREIGN_MODIFIERS.lastIndex = at;
    const modifiers = /^[\d.]+$/.test(value ?? "") ? "" : (FOREIGN_MODIFIERS.exec(text)?.[0] ?? "");
    if (close) {
      const start = groupStarts.pop();
      if (start === undefined) return null;
      // A computed count, as in (1d4)d6, is taken at the most that its numbers could make.
      const numbers = /^d\d/i.test(modifiers) ? (text.slice(start, at).match(/\d+/g) ?? ["1"]) : ["0"];
      dice += numbers.reduce((most, number) => Math.max(most * Number(number), most + Number(number)), 0);
    } else if (/^\d*d0+$/i.test(value ?? "")) return null;
    else dice += Number(/^(\d*)d/i.exec(value ?? "")?.[1]?.padStart(1, "1") ?? 0);
    at += modifiers.length;
  }
  if (!afterValue || groupStarts.length) return null;
  const [tooManySides, tooLarge] = [largest(text, /(?<=d)\d+/gi), largest(text, /(?<![.\d])\d+/g)];
  return { tooManyDice: dice, tooManyTerms: terms, tooDeep: depth, tooManySides, tooLarge };
}

export function diceCount(terms: readonly Term[]): number {
  return terms.reduce((sum, term) => sum + (term.sides ? Math.abs(term.count) : 0), 0);
}

function readForeign(text: string): FormulaReading {
  const wordAt = text.search(/\s+(?:or|plus|and)\s|\s*[#;]/i);
  const foreign = wordAt < 0 ? text : text.slice(0, wordAt);
  const extent = foreignExtent(foreign);
  const problem = !extent || ENDLESS.test(foreign) ? "unreadable" : excessOf(extent);
  if (problem) return { ok: false, problem };
  return { ok: true, formula: { terms: [], foreign, note: text.slice(foreign.length).replace(/^[\s#;]+/, "") } };
}

/** Blank text reads as no dice at all. */
export function readFormula(typed: string): FormulaReading {
  if (typed.length > FORMULA_LIMITS.tooLong) return { ok: false, problem: "tooLong" };
  const text = typed
    .replace(/[\u200b-\u200d\u00ad]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/^ ?(\d+) to (?=\d+(?!\d| ?d))/i, "$1-")
    .replace(/(?<=\d ?d) (?=\d)/gi, "")
    .trim();
  const { terms, rest } = readTerms(text);
  const note = terms.length ? NOTE.exec(rest) : null;
  if (rest && !note) return readForeign(text.replace(/\s*(?:×|(?<=[\s)])x(?=\s?\d))\s*/g, "*"));
  const problem = excessOf({
    tooManyDice: diceCount(terms),
    tooManySides: Math.max(0, ...terms.map(({ sides }) => sides)),
    tooManyTerms: terms.length,
    tooLarge: Math.max(0, ...terms.map(({ count }) => Math.abs(count))),
  });
  if (problem) return { ok: false, problem };
  return { ok: true, formula: { terms, foreign: "", note: rest.slice(note?.[0].length ?? 0) } };
}

/** The dice in their plain form, `1d6+1`, without the note. */
export function formulaText({ terms, foreign }: Omit<Formula, "note">): string {
  const parts = terms.map(({ count, sides, label }, index) => {
    const sign = count < 0 ? "-" : index ? "+" : "";
    return `${sign}${Math.abs(count)}${sides ? `d${sides}` : ""}${label ? `[${label}]` : ""}`;
  });
  return foreign || parts.join("");
}
