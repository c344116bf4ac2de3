/** Reads the words after the `#` of a typed roll: `attack`, `attack the orc with dagger`, `extra damage`. */

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface RollMark {
  readonly mark: "attack" | "damage" | "extra damage";
  /** Null for no weapon. It is absent if the words name none. */
  readonly weapon?: string | null;
  /** Those of the targets that the words name, or else all of them. */
  readonly targets: readonly string[];
}

const MARKS = ["attack", "damage", "extra damage"] as const;
const FILLERS = ["a", "an", "the", "my", "at", "on", "to", "vs", "against"];
const NO_WEAPON = ["no weapon", "nothing", "none"];
const NEAR_MISS = /\b(?:at+ac?k\w*|atks?|hit|dam+[ae]?ges?|damaging|dmg|dam)\b/;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

function meant(words: readonly string[]): string[] {
  return words.filter((word) => !FILLERS.includes(word));
}

/** Those with just that name, or failing them those whose name has all the words. */
function called(words: readonly string[], things: readonly Named[]): Named[] {
  const fitting = things.filter(({ name }) => words.length && words.every((word) => wordsOf(name).includes(word)));
  const exact = fitting.filter(({ name }) => meant(wordsOf(name)).length === words.length);
  return exact.length ? exact : fitting;
}

/** Undefined unless the words fit one kind of weapon. */
function weaponCalled(words: readonly string[], weapons: readonly Named[]): string | null | undefined {
  if (NO_WEAPON.includes(words.join(" "))) return null;
  const [first, ...others] = called(words, weapons);
  return others.every(({ name }) => name === first?.name) ? first?.id : undefined;
}

function readDetails(
  words: readonly string[],
  weapons: readonly Named[],
  all: readonly Named[],
): Omit<RollMark, "mark"> | null {
  const split = words.includes("with") ? words.indexOf("with") : words.length;
  const whom = meant(words.slice(0, split));
  const targets = (whom.length ? called(whom, all) : all).map(({ id }) => id);
  const isAimed = !whom.length || targets.length > 0;
  if (split === words.length && isAimed) return { targets };
  const weapon = weaponCalled(split < words.length ? meant(words.slice(split + 1)) : whom, weapons);
  if (weapon === undefined) return null;
  if (split === words.length) return { weapon, targets: all.map(({ id }) => id) };
  return isAimed ? { weapon, targets } : null;
}

/**
 * Null for a roll that is about something else. A roll is taken up only if every word is accounted for:
 * `fire damage`, or `attack the ogre` with an orc targeted, is a near miss.
 */
export function readMark(
  flavor: string,
  weapons: readonly Named[],
  targets: readonly Named[],
): RollMark | "nearMiss" | null {
  const words = wordsOf(flavor.replace(/<[^<>]*>|&#?\w+;/g, " "));
  const text = `${words.join(" ")} `;
  const mark = MARKS.find((name) => text.startsWith(`${name} `));
  const details = mark && readDetails(words.slice(mark.split(" ").length), weapons, targets);
  if (details) return { mark, ...details };
  return NEAR_MISS.test(text.replace(/\bhit (?:points?|die|dice)\b/g, "")) ? "nearMiss" : null;
}
