/**
 * Something that a lower layer needs of a higher one. The lower declares it, and `wiring.ts` fills it.
 * It cannot be a constructor's argument, because a system constructs documents itself.
 */
export class Slot<Value> {
  readonly #description: string;
  #value: Value | undefined;

  constructor(description: string) {
    this.#description = description;
  }

  get isFilled(): boolean {
    return this.#value !== undefined;
  }

  get value(): Value {
    if (this.#value === undefined) throw new Error(`The page has not been given ${this.#description}.`);
    return this.#value;
  }

  fill(value: Value): void {
    this.#value = value;
  }
}
