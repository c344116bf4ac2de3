import type { NumberField } from "../../text/number-limits.ts";
import { numberOf } from "../text/words.ts";

/** The whole match and then each group, or nothing. */
type Match = readonly (string | undefined)[];

/**
 * A field's text as it is being read. A reader gets a part only by taking it out, so that whatever is left at the end
 * is known not to have been used.
 */
export class Value {
  readonly label: string;
  readonly text: string;
  #left: string;
  #declined = "";
  #kept = false;
  readonly #readable: boolean;

  /** Nothing can be taken from a value that is not readable. */
  constructor(label: string, text: string, readable = true) {
    this.label = label;
    this.text = text;
    this.#left = text;
    this.#readable = readable;
  }

  get unused(): string {
    return `${this.#declined} ${this.#left}`.trim();
  }

  /** Whether some of it was understood, but has no place on the sheet other than the notes. */
  get kept(): boolean {
    return this.#kept;
  }

  /** Takes the first match if `wanted` agrees. `^` is the start of what is left. */
  take(pattern: RegExp, wanted: (match: Match) => boolean = () => true): Match {
    const match = this.#readable ? pattern.exec(this.#left) : null;
    if (!match?.[0] || !wanted(match)) return [];
    this.#left = `${this.#left.slice(0, match.index)} ${this.#left.slice(match.index + match[0].length)}`.trim();
    return match;
  }

  /** Takes every match of a global pattern that `wanted` agrees to. */
  takeAll(pattern: RegExp, wanted: (found: string) => boolean = () => true): Match[] {
    if (!this.#readable) return [];
    const matches = [...this.#left.matchAll(pattern)].filter(([found]) => wanted(found));
    for (const { 0: found, index } of matches.toReversed())
      this.#left = `${this.#left.slice(0, index)} ${this.#left.slice(index + found.length)}`;
    this.#left = this.#left.trim();
    return matches;
  }

  /** Takes a match whose first group is a number. */
  number(pattern: RegExp, field?: NumberField): number | null {
    return numberOf(this.take(pattern, ([, digits]) => numberOf(digits, field) !== null)[1], field);
  }

  /** Takes a match that goes to the notes. */
  keep(pattern: RegExp, wanted?: (match: Match) => boolean): Match {
    const match = this.take(pattern, wanted);
    this.#kept ||= match.length > 0;
    return match;
  }

  /** Sends it to the notes too, since the sheet shows it in another form. */
  note(): void {
    this.#kept = true;
  }

  /** Takes all of it, readable or not, for a place on the sheet that holds any text. */
  whole(): string {
    this.#left = "";
    return this.text;
  }

  /** Gives back a part that was taken and then proved of no use. */
  decline(part: string): void {
    this.#declined += ` ${part}`;
  }
}
