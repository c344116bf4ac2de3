/** English endings, the particular before the general. A name that fits none is left as it is. */
const SINGULARS: readonly [RegExp, string][] = [
  [/(ss|us|is|os|ops)$/i, "$1"],
  [/(m)en$/i, "$1an"],
  [/(wol|el|dwar|thie|hal)ves$/i, "$1f"],
  [/(zomb|pix|nix|faer|brown|gen|kelp|selk)ies$/i, "$1ie"],
  [/ies$/, "y"],
  [/(ch|sh|ss|x|\bhero)es$/i, "$1"],
  [/(?<!us|is)es$/, "e"],
  [/(?<=\p{L}{2})(?<!e)s$/u, ""],
];

/** One of "Orcs" is an "Orc", and one of "Knights of Ash" a "Knight of Ash". */
export function oneOf(name: string): string {
  const [head = "", ...rest] = name.split(/(?=[ -](?:of|at|in|with)[ -]|,)/);
  const [ending, singular] = SINGULARS.find(([pattern]) => pattern.test(head)) ?? [/$/, ""];
  return head.replace(ending, singular) + rest.join("");
}
