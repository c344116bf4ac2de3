import { outsideBrackets } from "./brackets.ts";
import { type Flat, flatten } from "./flatten.ts";
import { type Group, group } from "./group.ts";
import type { Key } from "./labels.ts";
import { findTitle, type Title } from "./names.ts";
import { type Mark, scan } from "./scan.ts";
import { OPENER, STOP, trim, trimEnd } from "./words.ts";

export interface Field {
  readonly key: Key;
  readonly label: string;
  readonly text: string;
  /** Whether the text has the shape that its label calls for. */
  readonly shaped: boolean;
  /** What followed the value and fits no shape. */
  readonly rest: string;
}

/** One creature's part of the paste, cut into fields but not yet understood. */
export interface Block {
  readonly title: Title;
  readonly fields: readonly Field[];
  readonly leftover: readonly string[];
  readonly source: string;
  /** How many creatures stood side by side in its table. */
  readonly columns: number;
}

const LONGEST_VALUE = 1000;
const LONGEST_DESCRIPTION = 1500;

function isFieldPerLine({ layout }: Flat, marks: readonly Mark[]): boolean {
  return marks.slice(1).every(({ start }) => /[^;,][\n\f\t]$/.test(layout.slice(start - 2, start)));
}

/** Where a block's last value stops, when no label says so. */
function lastValueEnd(flat: Flat, { marks, close }: Group, limit: number, blockFollows: boolean): number {
  const { valueStart = 0, valueEnd = null, key } = marks.at(-1) ?? {};
  if (valueEnd !== null) return valueEnd;
  if (close !== undefined && close < limit) return Math.max(valueStart, close);
  const text = flat.layout.slice(valueStart, Math.min(limit, valueStart + LONGEST_VALUE));
  const outside = outsideBrackets(text);
  const stops = [
    STOP,
    /(?<![,;:]|\b(?:and|or))\f(?!\p{Ll})/u,
    /(?<=ft\.)\s(?=\p{Lu})/u,
    new RegExp(`\\s${OPENER.source}`, "u"),
  ];
  if (isFieldPerLine(flat, marks)) stops.push(/(?<![,;]|\b(?:and|or))\n(?=\p{Lu})/u);
  if (key === "damage" || key === "attacks") stops.push(/(?<=[\d)]);?\s(?=(?:\d+\s)?\p{Lu})/u);
  const found = stops.map((stop) => outside.search(stop)).filter((at) => at >= 0);
  if (found.length || !blockFollows) return valueStart + Math.min(text.length, ...found);
  // The value runs straight into the next name.
  const name = /\s(?:\d{1,3}\s)?\p{Lu}[^;]{0,100}$/u;
  const line = outside.search(/\n(?:\d{1,3}\s)?\p{Lu}[^\n;]{0,100}\n?$/u);
  const lowerCaseEnd = outside.search(
    /(?<=\s\p{Ll}\S{0,30}|^\S{1,30})(?:\s(?:\d{1,3}|\p{Lu}\S{0,30}|of|the)){1,8}(?:\s?\(_*\))?\*?[\s:([]*$/u,
  );
  return (
    valueStart +
    ([line, lowerCaseEnd, outside.search(name), outside.indexOf("\n")].find((at) => at >= 0) ?? text.length)
  );
}

function fieldOf({ text }: Flat, { key, label, valueStart, valueEnd }: Mark, limit: number): Field {
  const end = valueEnd ?? Math.min(limit, valueStart + LONGEST_VALUE);
  const value = text.slice(valueStart, end);
  const rest = trim(text.slice(end, limit));
  return { key, label, text: trim(value), shaped: valueEnd !== null, rest: /[\p{L}\d]/u.test(rest) ? rest : "" };
}

function prose(text: string): string[] {
  const words = trimEnd(text.replace(/^[\s.,;:)\]]+/, ""), ",;:([").replace(/\s/g, " ");
  return /[\p{L}\d]/u.test(words) ? [words] : [];
}

/** Cuts a paste into blocks, each with its name and the prose that follows it. */
export function findBlocks(paste: string): Block[] {
  const flat = flatten(paste);
  const groups = group(flat, scan(flat));
  const firstLabel = (index: number): number => groups[index]?.marks[0]?.start ?? flat.text.length;
  const ends = groups.map((each, index) => lastValueEnd(flat, each, firstLabel(index + 1), index + 1 < groups.length));
  const titles = groups.map((_, index) => {
    const from = Math.max(ends[index - 1] ?? 0, firstLabel(index) - LONGEST_DESCRIPTION);
    const title = findTitle(flat.layout.slice(from, firstLabel(index)));
    return { ...title, start: from + title.start };
  });

  return titles.map((title, index) => {
    const { marks = [], close = 0 } = groups[index] ?? {};
    const end = ends[index] ?? 0;
    const next = titles[index + 1]?.start ?? flat.text.length;
    const last = Math.min(next - 1, Math.max(close, flat.text[end] === "." ? end : end - 1));
    return {
      title,
      columns: 1,
      fields: marks.map((mark, at) => fieldOf(flat, mark, marks[at + 1]?.start ?? end)),
      leftover: [index ? "" : flat.text.slice(0, title.start), title.description, flat.text.slice(end, next)].flatMap(
        prose,
      ),
      source: sourceOf(paste, flat.origins[title.start] ?? 0, (flat.origins[last] ?? 0) + 1),
    };
  });
}

/** Takes in the bold marks that open the name, so that the source reads the same on its own. */
function sourceOf(paste: string, start: number, end: number): string {
  const marks = /[*_]*$/.exec(paste.slice(Math.max(0, start - 3), start))?.[0] ?? "";
  return paste.slice(start - marks.length, end).trim();
}
