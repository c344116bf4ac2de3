import { asArray, asData, asList, asText, type Data } from "../../common/data.ts";
import { CONFIG } from "../core/config.ts";
import { strictInstances } from "../core/strict.ts";

const MAX_DICE = 999;
export const MODIFIER = /(kh|kl|dh|dl|min|max|rr|xo|k|d|r|x)(?:(<=|>=|<|>|=)?(\d+))?/gi;

export const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  min: Math.min,
  max: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
};

export abstract class RollTerm {
  options: { flavor?: string } = {};

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  /** The lists of terms inside this one. */
  get $inner(): RollTerm[][] {
    return [];
  }

  $evaluate(): void {
    for (const term of this.$inner.flat()) term.$evaluate();
  }

  toJSON(): Data {
    return { class: this.constructor.name, ...Object.fromEntries(Object.entries(this)) };
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;
}
strictInstances(RollTerm);

export const formulaOf = (terms: RollTerm[]): string =>
  terms
    .map((term) => term.formula)
    .join("")
    .trim();

export function diceIn(terms: RollTerm[]): Die[] {
  return terms.flatMap((term) => [...term.$inner.flatMap(diceIn), ...(term instanceof Die ? [term] : [])]);
}

/** Adds up evaluated terms, with `*` and `/` before `+` and `-`. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign] = [0, 0, 1];
  let pending: string | undefined = "+";
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      pending ??= term.operator;
      continue;
    }
    const value = sign * Number(term.total);
    if (pending === "*") product *= value;
    else if (pending === "/") product /= value;
    else [sum, product] = [sum + product, value];
    [sign, pending] = [1, undefined];
  }
  return sum + product;
}

export class OperatorTerm extends RollTerm {
  constructor(readonly operator: string) {
    super();
  }
  get expression(): string {
    return ` ${this.operator} `;
  }
  get total(): string {
    return this.expression;
  }
}

export class NumericTerm extends RollTerm {
  constructor(readonly number: number) {
    super();
  }
  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
}

export class FunctionTerm extends RollTerm {
  constructor(
    readonly fn: string,
    readonly $terms: RollTerm[][],
  ) {
    super();
  }
  override get $inner(): RollTerm[][] {
    return this.$terms;
  }
  get expression(): string {
    return `${this.fn}(${this.$terms.map(formulaOf).join(", ")})`;
  }
  get total(): number {
    return (FUNCTIONS[this.fn] ?? Number)(...this.$terms.map(totalOf));
  }
}

export class ParentheticalTerm extends RollTerm {
  constructor(readonly $terms: RollTerm[]) {
    super();
  }
  override get $inner(): RollTerm[][] {
    return [this.$terms];
  }
  get expression(): string {
    return `(${formulaOf(this.$terms)})`;
  }
  get total(): number {
    return totalOf(this.$terms);
  }
}

interface DieResult {
  result: number;
  active: boolean;
}

function compare(face: number, sign: string, target: number): boolean {
  return (
    (sign.includes("=") && face === target) ||
    (sign.includes("<") && face < target) ||
    (sign.includes(">") && face > target)
  );
}

export class Die extends RollTerm {
  results: DieResult[] = [];

  /** `$count` is the bracket in `(1d4)d6`; the number is unknown until that is rolled. */
  constructor(
    public number: number | undefined,
    readonly faces: number,
    readonly modifiers: string[],
    readonly $count: RollTerm[] = [],
  ) {
    super();
  }

  override get $inner(): RollTerm[][] {
    return [this.$count];
  }
  get denomination(): string {
    return `d${this.faces}`;
  }
  get expression(): string {
    const count = this.$count.length > 0 ? formulaOf(this.$count) : String(this.number);
    return `${count}${this instanceof FateDie ? "df" : this.denomination}${this.modifiers.join("")}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number | undefined {
    return this.results.length === 0 && this.number !== 0
      ? undefined
      : this.values.reduce((sum, face) => sum + face, 0);
  }

  override $evaluate(): void {
    super.$evaluate();
    this.number ??= Math.max(0, Math.floor(totalOf(this.$count)));
    for (let count = 0; count < this.number; count++) this.#throwOne();
    for (const [, name = "", sign = "=", digits] of this.modifiers.join("").toLowerCase().matchAll(MODIFIER))
      this.#modify(name, sign, digits === undefined ? undefined : Number(digits));
  }

  #throwOne(): void {
    if (this.results.length >= MAX_DICE) throw new Error(`A term cannot roll more than ${MAX_DICE} dice.`);
    const face = Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    this.results.push({ result: this instanceof FateDie ? face - 2 : face, active: true });
  }

  #modify(name: string, sign: string, target: number | undefined): void {
    const live = this.results.filter(({ active }) => active);
    if (name === "min" || name === "max")
      for (const die of live) die.result = Math[name === "min" ? "max" : "min"](die.result, target ?? die.result);
    else if (/^[kd]/.test(name)) {
      const highestFirst = ["k", "kh", "dh"].includes(name);
      live.sort((a, b) => (highestFirst ? b.result - a.result : a.result - b.result));
      for (const die of name.startsWith("k") ? live.slice(target ?? 1) : live.slice(0, target ?? 1)) die.active = false;
    } else {
      // Walking the growing list itself is what lets `x` and `rr` repeat.
      for (const die of name === "x" || name === "rr" ? this.results : live) {
        if (!die.active || !compare(die.result, sign, target ?? (name.startsWith("x") ? this.faces : 1))) continue;
        if (name.startsWith("r")) die.active = false;
        this.#throwOne();
      }
    }
  }
}

export class FateDie extends Die {
  override get denomination(): string {
    return this.faces === 3 ? "f" : super.denomination;
  }
}

const termsFrom = (data: unknown): RollTerm[] => asList(data).map(termFromData);

function bareTerm(data: Data): RollTerm {
  switch (data["class"]) {
    case "OperatorTerm":
      return new OperatorTerm(asText(data["operator"]));
    case "NumericTerm":
      return new NumericTerm(Number(data["number"]));
    case "ParentheticalTerm":
      return new ParentheticalTerm(termsFrom(data["$terms"]));
    case "FunctionTerm":
      return new FunctionTerm(asText(data["fn"]), asArray(data["$terms"]).map(termsFrom));
    default: {
      const number = typeof data["number"] === "number" ? data["number"] : undefined;
      const die = new (data["class"] === "FateDie" ? FateDie : Die)(
        number,
        Number(data["faces"]),
        asArray(data["modifiers"]).map(asText),
        termsFrom(data["$count"]),
      );
      die.results = asList(data["results"]).map(({ result, active }) => ({
        result: Number(result),
        active: active === true,
      }));
      return die;
    }
  }
}

export function termFromData(data: Data): RollTerm {
  return Object.assign(bareTerm(data), { options: { ...asData(data["options"]) } });
}
