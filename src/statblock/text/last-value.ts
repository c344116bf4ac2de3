import { outsideBrackets } from "./brackets.ts";
import type { Flat } from "./flatten.ts";
import type { Group } from "./group.ts";
import { PERSON } from "./names.ts";
import type { Mark } from "./scan.ts";
import { BULLET, OPENER, STOP } from "./words.ts";

export const LONGEST_VALUE = 1000;

const NEW_PARAGRAPH = /(?<![,;:]|\b(?:and|or))\f(?!\p{Ll})/u;
const NEW_SENTENCE = new RegExp(`\\s${OPENER.source}|(?<=ft\\.)\\s(?=\\p{Lu})`, "u");
const NEW_LINE = /(?<![,;]|\b(?:and|or))\n(?!HD\b)(?=\p{Lu})/u;
const HEADING_LINE = /(?<![,;]|\b(?:and|or|to))\n(?=\p{Lu}\S{0,30}(?: \p{Lu}\S{0,30}){0,4}\n\p{Lu}\S{0,30} \S)/u;
const CAPITAL_AFTER_DICE = /(?<=[\d)])(?<!\p{L}\s\d{1,3});?\s(?=(?:\d{1,3}\s)?\p{Lu})/u;

/** Where the next name may begin when a value runs straight into it, the likeliest first. */
const NEXT_NAME = [
  /\n(?:\d{1,3}\s)?\p{Lu}[^\n;]{0,100}\n?$/u,
  /(?<=\))\s(?:\d{1,3}\s)?\p{Lu}[^;]{0,60}$/u,
  /(?<=\s\p{Ll}\S{0,30}|^\S{1,30})(?:\s(?:\d{1,3}|\p{Lu}[^\s(]{0,30}|of|the)){1,8}(?:\s?\(_*\))?[\s:([]{0,4}$/u,
  /\s(?:\d{1,3}\s)?\p{Lu}[^;]{0,100}$/u,
  /[\n\f][^\n\f]{1,100}\s?$/,
];

function isFieldPerLine({ layout }: Flat, marks: readonly Mark[]): boolean {
  const startsLine = ({ start }: Mark): boolean => /[^;,][\n\f\t]$/.test(layout.slice(start - 2, start));
  return (
    marks.slice(1).every(startsLine) && marks.some(({ label, valueStart }) => label && layout[valueStart - 1] !== "\n")
  );
}

/** Where a block's last value stops, since no label says so. */
export function lastValueEnd(flat: Flat, { marks, close }: Group, limit: number, blockFollows: boolean): number {
  const { valueStart = 0, valueEnd = null, key } = marks.at(-1) ?? {};
  if (valueEnd !== null) return valueEnd;
  if (close !== undefined && close < limit) return Math.max(valueStart, close);
  const upToLabel = flat.layout.slice(valueStart, Math.min(limit, valueStart + LONGEST_VALUE));
  const text = outsideBrackets(blockFollows ? upToLabel.replace(PERSON, ":") : upToLabel);
  const places = (patterns: RegExp[]): number[] => patterns.map((each) => text.search(each)).filter((at) => at >= 0);
  const stops = places([
    STOP,
    BULLET,
    NEW_PARAGRAPH,
    NEW_SENTENCE,
    ...(isFieldPerLine(flat, marks) ? [NEW_LINE] : []),
    ...(blockFollows ? [HEADING_LINE] : []),
    ...(key === "damage" || key === "attacks" ? [CAPITAL_AFTER_DICE] : []),
  ]);
  const ends = stops.length || !blockFollows ? stops : places(NEXT_NAME).slice(0, 1);
  return valueStart + Math.min(text.length, ...ends);
}
