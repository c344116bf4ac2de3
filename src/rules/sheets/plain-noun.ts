function wordsIn(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/\P{L}+/gu, " ")
    .trim()} `;
}

/** What a thing looks like: the first of these nouns in its name, and the longer of two that end alike. */
export function plainNounIn(name: string, nouns: readonly string[]): string | undefined {
  const words = wordsIn(name);
  const endOf = (noun: string): number => words.indexOf(wordsIn(noun)) + wordsIn(noun).length;
  return nouns
    .filter((noun) => words.includes(wordsIn(noun)))
    .sort((a, b) => endOf(a) - endOf(b) || b.length - a.length)[0];
}
