import { tokensOf } from "../text/words.ts";
import { plainWords } from "../wordings/plain-words.ts";

/** A word without its plural, roughly: enough to tell that `wolves` is `wolf`. */
export function singular(word: string): string {
  return word.replace(/(?<=..)(?:ies|ves|es|s|y|f|e)$/, "").replace(/men$/, "man");
}

/** How a block speaks of its own creature. */
export class OwnWords {
  readonly #stems: ReadonlySet<string>;
  readonly #name: readonly string[];
  #fullName: RegExp | undefined;
  /** A sentence is asked for once to sort it, and again to read it. */
  readonly #plain = new Map<string, string>();

  constructor(name: string) {
    const words = tokensOf(name.replace(/\(.*/, "").split(", ").reverse().join(" ")).filter((word) => !/\d/.test(word));
    this.#name = words.map(singular);
    this.#stems = new Set(this.#name);
  }

  has(word: string): boolean {
    return this.#stems.has(singular(word));
  }

  /** With "it" for its name, so that a frost giant's is not a word about frost. */
  plain(text: string): string {
    const plain = this.#plain.get(text) ?? this.#unnamed(text && plainWords(text));
    this.#plain.set(text, plain);
    return plain;
  }

  #unnamed(plain: string): string {
    // A pattern takes long to compile, and most sentences do without.
    if (this.#name.length < 2 || !this.#name.every((stem) => plain.includes(stem))) return plain;
    this.#fullName ??= new RegExp(String.raw`\b${this.#name.join("[a-z]{0,3}[ -]")}[a-z]{0,3}\b`, "g");
    return plain.replace(this.#fullName, "it");
  }
}
