import { outsideBrackets } from "./brackets.ts";
import type { Flat } from "./flatten.ts";
import type { Key } from "./labels.ts";
import { LONGEST_VALUE } from "./last-value.ts";
import type { Mark } from "./scan.ts";
import { trim } from "./words.ts";

export interface LabelledValue {
  readonly key: Key;
  readonly label: string;
  readonly text: string;
  /** Whether the text has the shape that its label calls for. */
  readonly shaped: boolean;
  /** What followed the value and fits no shape. */
  readonly rest: string;
  /** Whether it had no label, so that its meaning is a guess. */
  readonly bare: boolean;
}

/** The sheet holds any text for these, so a few more words belong to the value. */
const TEXTS: readonly Key[] = ["treasure", "appearing"];
const LISTS: readonly Key[] = ["attacks", "damage", "weapons"];
/** A label that is unknown, or said twice, must not be read as more attacks. */
const STRANGE_LABEL =
  /(?:[\n\f\t]|;\s)(?=\p{Lu}[\p{L} ./]{1,24}:\s)|[;,]\s(?=\p{Lu}{1,5}:?\s?\d|\p{Lu}{2,4}:\s)|\s(?=\p{Lu}{2,4}:\s)/u;

/** All that stood after the label, on one line. */
export function printed({ text, rest }: LabelledValue): string {
  return `${text} ${rest}`.trim().replace(/(?<=\p{L}-) /gu, "");
}

export function labelledValueOf({ text, layout }: Flat, mark: Mark, limit: number): LabelledValue {
  const { key, label, valueStart, valueEnd, bare = false } = mark;
  const runOn = Math.min(limit, valueStart + LONGEST_VALUE);
  const strange = LISTS.includes(key) ? outsideBrackets(layout.slice(valueStart, runOn)).search(STRANGE_LABEL) : -1;
  const isText =
    TEXTS.includes(key) && mark.colon && valueEnd !== null && /^[^:]{0,60}$/.test(text.slice(valueEnd, limit));
  const end = (isText ? limit : valueEnd) ?? (strange > 0 ? valueStart + strange : runOn);
  const rest = trim(text.slice(end, limit));
  return {
    key,
    label,
    text: trim(text.slice(valueStart, end)),
    shaped: valueEnd !== null,
    rest: /[\p{L}\d]/u.test(rest) ? rest : "",
    bare,
  };
}
