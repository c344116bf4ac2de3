import { asData, asList, asText, type Data, getProperty } from "../../common/data.ts";
import { strictInstances, unsupported } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { documentClass } from "../store/document-config.ts";
import { parseFormula } from "./parse.ts";
import { applyMode, modeOption } from "./roll-modes.ts";
import { diceIn, type Die, formulaOf, type RollTerm, termFromData, totalOf } from "./terms.ts";

export class Roll {
  terms: RollTerm[];
  #total: number | undefined;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(
      /@([a-z.0-9_-]+)/gi,
      (reference, path: string) => asText(getProperty(data, path)).trim() || (missing ?? reference),
    );
  }

  static validate(formula: string): boolean {
    try {
      return parseFormula(Roll.replaceFormulaData(formula, {}, { missing: "1" })).length > 0;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const roll = new Roll("0", {}, asData(data["options"]));
    roll.terms = asList(data["terms"]).map(termFromData);
    if (data["evaluated"] === true) roll.#total = Number(data["total"]);
    return roll;
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get total(): number | undefined {
    return this.#total;
  }

  get dice(): Die[] {
    return diceIn(this.terms);
  }

  async evaluate(options: Data = {}): Promise<this> {
    for (const key of Object.keys(options))
      if (key !== "allowInteractive") unsupported(`option "${key}" of Roll.evaluate`);
    await Promise.resolve();
    return this.$evaluate();
  }

  $evaluate(): this {
    if (this.#total !== undefined) throw new Error("This Roll has already been evaluated.");
    for (const term of this.terms) term.$evaluate();
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The formula "${this.formula}" does not give a number.`);
    this.#total = total;
    return this;
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => term.toJSON());
    return {
      class: "Roll",
      options: this.options,
      formula: this.formula,
      terms,
      total: this.#total,
      evaluated: this.#total !== undefined,
    };
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (this.#total === undefined) await this.evaluate();
    const faces = this.dice.flatMap((die) =>
      die.results.map(
        ({ result, active }) => `<li class="roll die d${die.faces}${active ? "" : " discarded"}">${result}</li>`,
      ),
    );
    return `<div class="dice-roll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      <ol class="dice-rolls">${isPrivate ? "" : faces.join("")}</ol>
      <h4 class="dice-total" aria-level="3">${isPrivate ? "?" : asText(this.#total)}</h4></div></div>`;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (this.#total === undefined) await this.evaluate();
    const message = applyMode({ content: asText(this.#total), ...data, rolls: [this] }, modeOption(options));
    return options["create"] === false ? message : documentClass("ChatMessage").create(message);
  }
}
strictInstances(Roll);
