import { splitColumns } from "./columns.ts";
import { type Flat, flatten } from "./flatten.ts";
import { group } from "./group.ts";
import type { Key } from "./labels.ts";
import { lastValueEnd, LONGEST_VALUE } from "./last-value.ts";
import { findTitle, type Title } from "./names.ts";
import { type Mark, scan } from "./scan.ts";
import { trim, trimEnd } from "./words.ts";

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

const LONGEST_DESCRIPTION = 1500;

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

  return titles.flatMap((title, index) => {
    const { marks = [], close = 0 } = groups[index] ?? {};
    const end = ends[index] ?? 0;
    const columns = splitColumns(flat.layout, marks, end);
    if (columns.length) return columns.flatMap(findBlocks).map((block) => ({ ...block, columns: columns.length }));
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
