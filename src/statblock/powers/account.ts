/** Holds a sentence against a family's table. It is understood only if no figure and no strange word is left over. */
import { tokensOf } from "../text/words.ts";
import { BLOWS, COMMON_PHRASES, COMMON_WORDS } from "../wordings/common.ts";
import type { Family, Subject } from "../wordings/family.ts";
import { type OwnWords, singular } from "./own-words.ts";

/** No wording is longer, and this keeps the work on any paste in step with its length. */
export const LONGEST_SENTENCE = 400;

export interface Account {
  readonly facts: readonly (readonly [name: string, value: string])[];
  readonly isUnderstood: boolean;
  readonly isPlayed: boolean;
  /** The words left over that name a blow, as an attack would be named. */
  readonly blows: readonly string[];
}

/** A save's name and its time come before a family's own phrases, which would take `poison` or `death` for theirs. */
const SAVES = COMMON_PHRASES.filter(({ source }) => source.includes("save"));
const OTHERS = COMMON_PHRASES.filter((each) => !SAVES.includes(each));

export function attackWords({ attacks }: Subject): Set<string> {
  return new Set(attacks.flatMap(({ name }) => tokensOf(name).filter((word) => !/\d/.test(word))).map(singular));
}

export function accountFor(plain: string, family: Family, own: OwnWords, ofAttacks: ReadonlySet<string>): Account {
  if (plain.length > LONGEST_SENTENCE) return { facts: [], isUnderstood: false, isPlayed: false, blows: [] };
  if (!plain) return { facts: [], isUnderstood: true, isPlayed: true, blows: [] };
  const facts: [string, string][] = [];
  let left = plain;
  const take = (patterns: readonly RegExp[] = []): boolean => {
    const before = left;
    for (const pattern of patterns) {
      if (left.search(pattern) < 0) continue;
      for (const { groups = {} } of left.matchAll(pattern))
        for (const [name, value] of Object.entries<string | undefined>(groups))
          if (value !== undefined) facts.push([name, value]);
      left = left.replace(pattern, "~");
    }
    return left !== before;
  };
  const isPlayed = !take(family.unplayed);
  take(family.first);
  take(SAVES);
  take(family.phrases);
  take(OTHERS);
  const words = tokensOf(left);
  const known = family.words.split(" ");
  const isKnown = (word: string): boolean =>
    COMMON_WORDS.has(word) || known.includes(word) || own.has(word) || ofAttacks.has(singular(word));
  const blows = words.map((word) => singular(Object.hasOwn(BLOWS, word) ? (BLOWS[word] ?? word) : word));
  return {
    facts,
    isPlayed,
    isUnderstood: words.every(isKnown),
    blows: blows.filter((stem, at) => ofAttacks.has(stem) || Object.hasOwn(BLOWS, words[at] ?? "")),
  };
}
