import { outsideBrackets } from "./brackets.ts";
import { COUNT, countIn, withoutSuffixes } from "./beside-name.ts";
import { OPENER, rejoin, STOP, trim, trimEnd, splitWords } from "./words.ts";

export interface Title {
  readonly name: string;
  readonly note: string;
  readonly count: number | null;
  /** A star after the name says that it takes special weapons to harm. */
  readonly starred: boolean;
  readonly guessed: boolean;
  /** Whether it is a title that opens the text, or that stands over one paragraph of description. */
  readonly headed?: boolean;
  /** Where it starts in the text searched, and what stands between it and the block. */
  readonly start: number;
  readonly description: string;
}

/** A d20 module puts sex, race and class between the name and the first label. */
export const PERSON = /:\s([^:;.]{1,80});\s?$/;

/** Others put them on the line under the name, or after a comma. */
const WHO =
  /(?<=\p{L})(?:,\s|[\n\f])((?:male|female|lawful|neutral|chaotic)(?:,?\s(?:male|female|lawful|neutral|chaotic|good|evil|[LNC][GNE]|human|elf|dwarf|halfling|gnome|half-\p{L}+|fighter|cleric|thief|magic-user|M-?U)){1,5}(?:\s\d{1,2})?)[,:]?\s?$/iu;
/** Lines between the name and the first known label, each with a label of its own. */
const STRANGE_LINES = /(?<=[\p{L})*])(?:[\n\f](?!Room|Area)\p{Lu}[\p{L} ./]{1,24}:[ \t][^\n\f:]{1,80}){1,8}[\n\f]$/u;

/** AD&D's `Bran, hm F9` is a human male fighter. */
const INITIALS =
  /(?<=\p{L}),\s((?:[hedg]|h[ae]|1\/2\s?[eo])[mf]\s\p{Lu}\p{L}?\d{1,2}(?:\/\p{Lu}\p{L}?\d{1,2}){0,2})[,:]?\s?$/u;
const MINOR = /^(?:of|the|and|in|at|de|von|van|with|on|from|or|&)$/;
const PLACE = "room|area|level|page|chapter|part|appendix|table|encounter|hex";
const SECTION = new RegExp(
  `\\d|\\b(?:${PLACE}|monsters|encounters|creatures|bestiary|stats|blocks?|notes|npcs)\\b`,
  "i",
);
const PLACE_NUMBER = new RegExp(`\\b(?:${PLACE})\\s$`, "i");
const VERB = /\s(?:is|are|was|were|has|have|lies?|lives?|lurks?|waits?|holds?|contains?|stands?|guarded|by)\s/;
const BOUNDARY = new RegExp(`${STOP.source}|[:;\\f]|\\s-\\s`, "g");
const MOST_WORDS = 8;
const MOST_LETTERS = 160;

function isCapital(word: string): boolean {
  return /^["'(]?[\p{Lu}\d]/u.test(word);
}

function isTitle(text: string): boolean {
  if (text.length > MOST_LETTERS) return false;
  const words = splitWords(rejoin(outsideBrackets(text).replace(/\s/g, " ")));
  const fits = (word: string): boolean => isCapital(word) || MINOR.test(word) || !/\p{L}/u.test(word);
  return words.length <= MOST_WORDS && /\p{Lu}/u.test(text) && words.every(fits);
}

function isName(text: string): boolean {
  if (text.length > MOST_LETTERS) return false;
  if (isTitle(text)) return true;
  const opensSentence = text.search(OPENER) === 0 || /(?:^|(?<!of)\s)(?:an?|the|some|several)\s/.test(text);
  return splitWords(text).length <= 4 && !opensSentence && !VERB.test(text) && !/\s\p{Ll}+\s\p{Lu}/u.test(text);
}

function sentenceStarts(text: string): number[] {
  const outside = outsideBrackets(text);
  const ends = [...outside.matchAll(BOUNDARY)].map(({ 0: found, index }) => index + found.length);
  return [0, ...ends].map((at) => at + (/^(?:[\s,.)\]]|\(_*\))*/.exec(outside.slice(at))?.[0].length ?? 0));
}

/** A line break inside a name is only a wrap, unless what stands above it looks like a section's heading. */
function afterHeading(text: string): number {
  const isShouted = (line: string): boolean => /\p{Lu}{2}/u.test(line) && !/\p{Ll}/u.test(line);
  const breaks = [...text.matchAll(/[\n\t]/g)]
    .map(({ index }) => index)
    .slice(-MOST_WORDS)
    .reverse();
  const found = breaks.find((at) => {
    const [above, below] = [text.slice(0, at), text.slice(at + 1)];
    if (!isCapital(below) || /^\d+$|[,-]$/.test(above)) return false;
    if (text[at] === "\t" || SECTION.test(above) || (isShouted(above) && !isShouted(below))) return true;
    return (
      splitWords(above).join() === splitWords(below).join() ||
      (!isName(text) && isName(below) && !isCapital(splitWords(above).at(-1) ?? ""))
    );
  });
  return found === undefined ? 0 : found + 1;
}

/** Where the name starts in a sentence that ends with it. */
function nameInSentence(text: string): number {
  const words = [...text.matchAll(/\S+/g)].slice(-MOST_WORDS);
  const capitals = words.find(({ 0: word, index }) => index > 0 && isCapital(word) && isTitle(text.slice(index)));
  const article = words.slice(0, -1).findLast(([word]) => /^(?:an?|the|some|several|of|by|are|is)$/i.test(word));
  return capitals?.index ?? (article ? article.index + article[0].length + 1 : (words.at(-1)?.index ?? 0));
}

/** The name that the text ends with, as in `Orcs (6)` or `… wait 7 rafter imps`. */
function lastName(text: string): Title {
  const { name: bare, ...suffixes } = withoutSuffixes(text);
  let start = sentenceStarts(bare).at(-1) ?? 0;
  const counted = [...bare.slice(start).matchAll(COUNT)].findLast(({ 0: found, index }) => {
    const [before, after] = [bare.slice(start, start + index), bare.slice(start + index + found.length)];
    const partOfName = /,\s$/.test(before) && isTitle(before);
    const spelledInName = /^\p{Lu}/u.test(found) && isTitle(after) && !/s$|men$/i.test(after);
    return isName(after) && !PLACE_NUMBER.test(before) && !partOfName && !spelledInName;
  });
  if (counted && suffixes.count === null) {
    const [found, rolled, number = ""] = counted;
    start += counted.index;
    const count = rolled ? null : countIn(number);
    const note = [rolled, suffixes.note].filter(Boolean).join("; ");
    return { ...suffixes, name: bare.slice(start + found.length), note, count, start, guessed: false, description: "" };
  }
  start += afterHeading(bare.slice(start));
  const guessed = !isName(bare.slice(start));
  if (guessed) start += nameInSentence(bare.slice(start));
  return { ...suffixes, name: bare.slice(start), start, guessed, description: "" };
}

/** How much of a sentence is a heading that ran into it. */
function headingLength(sentence: string): number {
  const opener = sentence.slice(1).search(OPENER) + 1;
  const beforeOpener = sentence.slice(0, opener);
  if (opener && isName(beforeOpener.trim())) return opener;
  const breaks = [...sentence.slice(0, 120).matchAll(/\n(?=\p{Lu}|\d[\d/ -]{0,8}(?:'|(?:st|nd|rd|th) ))/gu)].map(
    ({ index }) => index,
  );
  const line = breaks.findLast((at) => isTitle(sentence.slice(0, at))) ?? breaks[0] ?? 0;
  if (isName(sentence.slice(0, line)) && !/^(?:The|An?)$/.test(sentence.slice(0, line)))
    return line || sameLineHeading(sentence);
  return 0;
}

function sameLineHeading(sentence: string): number {
  if (sentence.search(OPENER) === 0) return 0;
  return /^(?:\p{Lu}\S{0,30}\s){1,5}(?=\p{Lu}\p{Ll}*,?\s\p{Ll})/u.exec(sentence)?.[0].length ?? 0;
}

/** The last heading in the text, when a description follows it. */
function nameAboveDescription(text: string): Title | undefined {
  const starts = sentenceStarts(text).filter((start) => start < text.length);
  for (const [index, start] of [...starts.entries()].reverse()) {
    const sentence = text.slice(start, starts[index + 1]);
    const bare = trimEnd(sentence, ":-.");
    const standsAlone = (isTitle(bare) && !bare.endsWith(";")) || (/[:\f]\s?$/.test(sentence) && isName(bare));
    const length = standsAlone ? bare.length : headingLength(sentence);
    if (!length) continue;
    const title = lastName(trimEnd(sentence.slice(0, length), ""));
    const description = text.slice(start + length).replace(/^[\s:.-]+/, "");
    const isParagraph = standsAlone && sentence.endsWith("\f") && !description.trim().includes("\f");
    const headed = (index === 0 || isParagraph) && isTitle(title.name) && !SECTION.test(title.name);
    return { ...title, start: start + title.start, description, headed, guessed: description !== "" };
  }
  return undefined;
}

/** Finds the creature's name in the text before its first label. */
export function findTitle(before: string): Title {
  const strange = PERSON.test(before) ? -1 : before.search(STRANGE_LINES);
  const above = strange > 0 ? findTitle(before.slice(0, strange)) : undefined;
  if (above?.name && !above.description) return { ...above, description: before.slice(strange) };
  const [aside = "", person = ""] = PERSON.exec(before) ?? WHO.exec(before) ?? INITIALS.exec(before) ?? [];
  const text = trimEnd(before.slice(0, before.length - aside.length), ",;:([-");
  const ending = before.slice(text.length);
  const last = lastName(text);
  const described = /[.!?]"?$/.test(text) || (last.guessed && !/[:([]/.test(ending));
  const title = (described ? nameAboveDescription(text) : undefined) ?? last;
  const clean = (words: string): string => rejoin(trim(words).replace(/\s/g, " ")).normalize();
  const name = /\p{L}/u.test(title.name) ? clean(title.name.replace(/^[^\p{L}\d"'(]+/u, "")) : "";
  const note = clean([title.note, person].filter(Boolean).join("; "));
  return { ...title, name, note, start: name ? title.start : before.length };
}
