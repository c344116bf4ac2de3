import { tokensOf } from "../text/words.ts";
import { plainWords } from "../wordings/plain-words.ts";

/** A word without its plural, roughly: enough to tell that `wolves` is `wolf`. */
export function singular(word: string): string {
  return word.replace(/(?<=..)(?:ies|ves|es|s|y|f|e)$/, "").replace(/men$/, "man");
}

/** How a block speaks of its own creature. */
export class OwnWords {
  readonly #stems: ReadonlySet<string>;
  readonly #fullName: RegExp | undefined;

  constructor(name: string) {
    const words = tokensOf(name.replace(/\(.*/, "").split(", ").reverse().join(" ")).filter((word) => !/\d/.test(word));
    this.#stems = new Set(words.map(singular));
    this.#fullName =
      words.length > 1
        ? new RegExp(String.raw`\b${words.map(singular).join("[a-z]{0,3}[ -]")}[a-z]{0,3}\b`, "g")
        : undefined;
  }

  has(word: string): boolean {
    return this.#stems.has(singular(word));
  }

  /** With "it" for its name, so that a frost giant's is not a word about frost. */
  plain(text: string): string {
    const plain = text && plainWords(text);
    return this.#fullName ? plain.replace(this.#fullName, "it") : plain;
  }
}
