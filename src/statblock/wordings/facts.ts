import { formulaText, readFormula } from "../../engine/formula.ts";

/**
 * What the wordings found in a power's text, by the names of their groups. A family gets a fact only by asking, so
 * that one which it has no use for is known to be unaccounted for.
 */
export class Facts {
  readonly #found = new Map<string, string>();
  readonly #asked = new Set<string>();
  #isSound = true;
  #isAssumed = false;

  /** Whether every fact was asked for, could be read, and agrees with the others. */
  get areSpent(): boolean {
    return this.#isSound && [...this.#found.keys()].every((name) => this.#asked.has(name));
  }

  get tellOnlyOfSave(): boolean {
    return [...this.#found.keys()].every((name) => ["save", "saved", "modifier"].includes(name));
  }

  get areAssumed(): boolean {
    return this.#isAssumed;
  }

  add(name: string, value: string): void {
    this.#isSound &&= (this.#found.get(name) ?? value) === value;
    this.#found.set(name, value);
  }

  word(name: string): string | undefined {
    this.#asked.add(name);
    return this.#found.get(name);
  }

  has(name: string): boolean {
    return this.word(name) !== undefined;
  }

  number(name: string): number | undefined {
    const word = this.word(name);
    return word === undefined ? undefined : Number(word);
  }

  /** Dice or a range such as `2-8`, with any unit that follows. */
  dice(name: string): string | undefined {
    const [amount, ...unit] = this.word(name)?.split(" ") ?? [];
    if (amount === undefined) return undefined;
    const [, low = "0", high = "1"] = /^(\d+)-(\d+)$/.exec(amount) ?? [];
    const reading = readFormula(amount);
    this.#isSound &&= reading.ok && Number(low) < Number(high);
    return [reading.ok ? formulaText(reading.formula) : amount, ...unit].join(" ");
  }

  /** Gives back what stands in for something unprinted, and remembers that something did. */
  assume<Value>(value: Value): Value {
    this.#isAssumed ||= value !== undefined;
    return value;
  }
}
