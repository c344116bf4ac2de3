import type { NumberField } from "../../text/number-limits.ts";
import { readNumber } from "../../text/number.ts";

/** A lone dash, `Nil` and their like: no value, which is not zero. */
export const NOTHING = /^(?:-{1,2}|n ?\/ ?a|nil|none)?$/i;

/** Words that begin a sentence and seldom stand, capitalised, inside a name or a value. */
export const OPENER =
  /(?<![\p{L}'-])(?:The|An?|These|Th[ie]s|They|Their|There|Its?|He|She|Each|When|If|In|On|At|Behind|Beyond|Inside)(?=\s)/u;

/** A full stop that ends a sentence, unlike that of `ft.`. */
export const STOP = /(?<!\b(?:ft|vs|lbs?|hr|rds?|sq|approx|incl|St|Dr|Mr))[.!?]"?(?=\s|$)/;

/** What Old-School Essentials puts before each of a monster's powers. */
export const BULLET = /[▶►▸]/;
export const BEFORE_BULLET = new RegExp(` (?=${BULLET.source})`, "g");

export function trimEnd(text: string, marks = ",;:."): string {
  let end = text.length;
  while (end > 0 && `${marks} \t\n\f`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Without the separators around it. */
export function trim(text: string): string {
  return trimEnd(text.replace(/^[\s,;:.]+/, ""));
}

/** Mends words that a line's end broke: `Skul- ker`, `Half- Orc`. */
export function rejoin(text: string): string {
  if (!text.includes("- ")) return text;
  return text.replace(/(?<=\p{L})- (?=(\p{L}))/gu, (_, next: string) => (/\p{Lu}/u.test(next) ? "-" : ""));
}

export function unbracketed(text: string): string {
  return text.replace(/^\(([^()]*)\)$/, "$1");
}

export function splitWords(text: string): string[] {
  return text.split(/\s/).filter(Boolean);
}

export const TOKEN = /\d+|\p{L}+/gu;

/** Each number and each word. */
export function tokensOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

/** Reads `+3`, `- 1`, `0,5`, `1/2` and `2-1/2`. */
export function numberOf(text: string | undefined, field: NumberField = {}): number | null {
  const reading = readNumber(text?.replace(/(?<=\d)-(?=\d+ ?\/)/, " ") ?? "", field);
  if (!("value" in reading)) return null;
  // A third must stay exact, to be written as a fraction again.
  const under = Number(/\/ ?(\d+)$/.exec(text ?? "")?.[1]);
  return under ? Math.round(reading.value * under) / under : reading.value;
}

const SPELLED = new Map([
  ..."one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
    .split(" ")
    .map((word, index) => [word, index + 1] as const),
  ...Object.entries({ twenty: 20, thirty: 30, forty: 40, fifty: 50, "a dozen": 12, "two dozen": 24 }),
]);
/** The longest first, so that `two dozen` is not two. */
export const NUMBER_WORDS = [...SPELLED.keys()].sort((a, b) => b.length - a.length).join("|");

export function numberInWords(word: string): number | undefined {
  return SPELLED.get(word.toLowerCase());
}

/** Reads digits in which any mark is for thousands. */
export function wholeOf(digits: string): number {
  return Number(digits.replace(/\D/g, ""));
}
