/** A lone dash, `Nil` and their like: no value, which is not zero. */
export const NOTHING = /^(?:-{1,2}|n ?\/ ?a|nil|none)?$/i;

/** Words that begin a sentence and seldom stand, capitalised, inside a name or a value. */
export const OPENER =
  /(?<![\p{L}'-])(?:The|An?|These|Th[ie]s|They|Their|There|Its?|He|She|Each|When|If|In|On|At|Behind|Beyond|Inside)(?=\s)/u;

/** A full stop that ends a sentence, unlike that of `ft.`. */
export const STOP = /(?<!\b(?:ft|vs|lbs?|hr|rds?|sq|approx|incl|St|Dr|Mr))[.!?]"?(?=\s|$)/;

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
  return text.replace(/(?<=\p{L})- (?=(\p{L}))/gu, (_, next: string) => (/\p{Lu}/u.test(next) ? "-" : ""));
}

export function unbracketed(text: string): string {
  return text.replace(/^\(([^()]*)\)$/, "$1");
}

export function wordsOf(text: string): string[] {
  return text.split(/\s/).filter(Boolean);
}

/** Reads `+3`, `- 1`, `1,200`, `1/2` and `2-1/2`. */
export function numberOf(text: string | undefined): number | null {
  if (text === undefined || !/\d/.test(text)) return null;
  const [, whole = "0", top, bottom] = /^(?:(\d+)[ -])?(\d+) ?\/ ?([1-9]\d*)$/.exec(text) ?? [];
  const value = top ? Number(whole) + Number(top) / Number(bottom) : Number(text.replace(/[ ,]/g, ""));
  return Number.isFinite(value) ? value + 0 || 0 : null;
}

/** The first number that a pattern captures. */
export function numberIn(text: string, pattern = /([+-]?\d+)/): number | null {
  return numberOf(pattern.exec(text)?.[1]);
}
