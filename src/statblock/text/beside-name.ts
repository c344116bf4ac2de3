/** What stands beside a name: how many there are, a remark in brackets, a star. */
import { NUMBER_WORDS, numberInWords, wholeOf } from "./words.ts";

/** The start of a name, which may be `2-headed` or `1st-level`. Before a unit, as in `2 HD`, a number is no count. */
const NAME_START = String.raw`(?!(?:HD|hp|ft|foot|dozen)\b)\p{L}|\d{1,2}(?:st|nd|rd|th|-\p{L})`;
const ROLLED = String.raw`\d{0,2}d\d{1,3}(?:\+\d{1,2})?|\d{1,3}-\d{1,3}`;
/** A count before a name, as dice or as a number. */
export const COUNT = new RegExp(
  String.raw`(?<=^|\s-?)(?:(${ROLLED})|(\d{1,2}[,.]\d{3}|\d{1,7}|${NUMBER_WORDS}))(?:\s?x)?\s(?=${NAME_START})`,
  "giu",
);
const SUFFIX = /\s?(?:\([^()]{0,80}\)|\[[^\][]{0,80}\]|(?<=\s)x\s?\d{1,7}|(?<=\p{L}s),\s\d{1,3}|[*†‡]{1,3})$/u;
const COUNT_AFTER = new RegExp(
  String.raw`^,? ?(?:x ?)?(\d{1,3}(?:[,.' ]\d{3})+|\d+|${NUMBER_WORDS})(?:x?$|[,;] ?| total$)`,
  "i",
);

export function countIn(number: string): number {
  return numberInWords(number) ?? wholeOf(number);
}

export function withoutSuffixes(text: string): { name: string; note: string; count: number | null; starred: boolean } {
  const notes: string[] = [];
  let [name, starred] = [text, false];
  let count: number | null = null;
  for (let suffix = SUFFIX.exec(name); suffix && notes.length < 4; suffix = SUFFIX.exec(name)) {
    name = name.slice(0, suffix.index);
    const inside = suffix[0].replace(/\s/g, " ").replace(/^ ?[([] ?| ?[)\]]$/g, "");
    const [counted, number] = COUNT_AFTER.exec(inside) ?? [];
    if (number) count = countIn(number);
    starred ||= /^ ?[*†‡]/.test(inside);
    notes.unshift(inside.slice(counted?.length ?? 0).replace(/^ ?[*†‡]+/, ""));
  }
  return { name, note: notes.filter(Boolean).join("; "), count, starred };
}
