import { bracketPairs } from "./brackets.ts";
import type { Flat } from "./flatten.ts";
import type { Key } from "./labels.ts";
import type { Mark } from "./scan.ts";
import { OPENER, STOP, trimEnd, splitWords } from "./words.ts";

export interface Group {
  readonly marks: readonly Mark[];
  /** The bracket that closes the block, if it stands in brackets. */
  readonly close: number | undefined;
}

interface Link extends Mark {
  readonly index: number;
  /** What the label may not share with another in its block. */
  readonly slot: string;
  /** How much the text before the label looks like a creature's name. */
  readonly heading: number;
  readonly afterProse: boolean;
}

const HEADING = { none: 0, words: 1, capital: 2, newSentence: 3, name: 4, certain: 5 };
const USUAL_FIRST = /^(?:ac|hd|appearing|size|level|climate|frequency)/;
const CORE: readonly Key[] = ["ac", "hd", "hp", "attacks", "damage", "move", "save", "morale", "thac0"];
/** Dice or a class and level, which are no name. */
const BARE_VALUE = /\b(?:\d*d\d+|\p{Lu}\d+)\b/gu;
/** A few words that open a paragraph are a name, even with no capital. */
const NEW_PARAGRAPH = /\f\p{L}[\p{L} '-]{1,40}$/u;
/** A label that is not known, with its value. */
const STRANGE_FIELD = /^\s?\p{L}[\p{L} ./]{1,24}:\s[^:\n\f]+$/u;
const LOOKAHEAD = 40;
const LONGEST_GAP = 400;

function headingOf(gap: string, runsOn: boolean, mayOpen: boolean): number {
  const tail = trimEnd(gap.slice(-LONGEST_GAP), "");
  if (!/\p{L}/u.test(tail.replace(BARE_VALUE, ""))) return HEADING.none;
  if (/[:([]$/.test(tail) || /[\p{L})]:\s[^:;]{1,60};$/u.test(tail)) return HEADING.certain;
  if (!runsOn && !mayOpen && STRANGE_FIELD.test(tail)) return HEADING.words;
  if (NEW_PARAGRAPH.test(tail) && /[ \t]$/.test(gap)) return HEADING.name;
  if (runsOn && /[.\n\f]\s?\p{Lu}[^;]*$/u.test(tail)) return HEADING.newSentence;
  if (/[;,]$/.test(tail)) return runsOn ? HEADING.none : /^\.?\s\p{Lu}/u.test(tail) ? HEADING.capital : HEADING.words;
  if (runsOn) return /\s\p{Lu}\S*$/u.test(tail) ? HEADING.capital : HEADING.none;
  return /\p{Lu}/u.test(tail) ? HEADING.name : HEADING.words;
}

/** Between equally likely names, a block begins at a label that usually comes first. */
function tieBreak(slot: string): number {
  if (slot === "challenge") return 0.75;
  return USUAL_FIRST.test(slot) ? 0.5 : 0;
}

function link({ layout }: Flat, mark: Mark, index: number, previous: Mark | undefined): Link {
  const gap = layout.slice(previous?.valueEnd ?? previous?.valueStart ?? 0, mark.start);
  const runsOn = previous?.valueEnd === null;
  const slot = mark.key === "other" || mark.key === "otherMove" ? mark.label.toLowerCase() : mark.key;
  const proseAt = gap.search(runsOn ? STOP : new RegExp(`${STOP.source}|\\f|${OPENER.source}`, "u"));
  const isProse = proseAt >= 0 && splitWords(gap.slice(proseAt, proseAt + LONGEST_GAP)).length > 2;
  const hasBoxes = layout.slice(mark.valueStart, mark.valueEnd ?? 0).includes("☐");
  const wraps = mark.colon || (runsOn && (mark.label === "" || /[;,]\s$/.test(gap.slice(-2))));
  const afterProse = isProse && !hasBoxes && (!wraps || gap.length > LONGEST_GAP);
  return { ...mark, index, slot, afterProse, heading: headingOf(gap, runsOn, tieBreak(slot) > 0) + tieBreak(slot) };
}

/** Enough labels, close enough together, to be a stat block and not a sentence about one. */
function isBlock(links: readonly Link[]): boolean {
  const has = (...keys: Key[]): boolean => links.some(({ key }) => keys.includes(key));
  const enough = has("ac") && has("hd", "hp", "level", "classLevel");
  if (!enough && !(has("ac", "hd") && CORE.filter((key) => has(key)).length >= 3)) return false;
  return (
    links.some(({ key, valueEnd }) => CORE.includes(key) && valueEnd !== null) &&
    links.slice(1).some(({ heading }) => heading < HEADING.words)
  );
}

/** Whether the labels from here on make a block of their own, after those of `earlier`. */
function startsBlock(links: readonly Link[], first: Link, earlier: readonly Link[]): boolean {
  const ahead = [first];
  for (const next of links.slice(first.index + 1, first.index + LOOKAHEAD)) {
    const betterStart = next.heading > Math.max(first.heading, HEADING.newSentence);
    if (betterStart || ahead.some(({ slot }) => slot === next.slot)) break;
    ahead.push(next);
  }
  const shared = ahead.filter(({ slot }) => earlier.some((other) => other.slot === slot));
  return isBlock(ahead) && (shared.length > 1 || first.heading >= HEADING.name || !isBlock(earlier));
}

/** A label came twice, so a block may have begun since its first time: at the likeliest name. */
function likeliestStart(since: readonly Link[], repeated: Link): Link {
  return since.reduceRight(
    (best, link) => (link.heading >= HEADING.capital && link.heading > best.heading ? link : best),
    repeated,
  );
}

/** A name after a label or two shows that those belonged to the prose. */
function wereStray(current: readonly Link[], next: Link): boolean {
  if (next.heading >= HEADING.certain) return true;
  const opensBlock = current.some(
    ({ key, colon }) => ["ac", "hd", "challenge", "size"].includes(key) || (colon && key === "appearing"),
  );
  return next.heading >= HEADING.newSentence && current.length <= 2 && !opensBlock;
}

/** Sorts labels into blocks. Those that fit none are prose after all, and are left out. */
export function groupMarks(flat: Flat, marks: readonly Mark[]): Group[] {
  const links = marks.map((mark, index) => link(flat, mark, index, marks[index - 1]));
  const pairs = bracketPairs(flat.text);
  const closeOf = ([first]: readonly Link[]): number | undefined =>
    first && (pairs.get(first.start - 1) ?? pairs.get(first.start - 2));
  const groups: Group[] = [];
  let current: Link[] = [];
  const cut = (at: number): void => {
    const done = current.filter(({ index }) => index < at);
    if (isBlock(done)) groups.push({ marks: done, close: closeOf(done) });
    current = current.slice(done.length);
  };

  for (const next of links) {
    const twin = current.findIndex(({ slot }) => slot === next.slot);
    const whole = isBlock(current);
    if (next.start > (closeOf(current) ?? Infinity) || (whole ? next.afterProse : wereStray(current, next))) {
      cut(next.index);
    } else if (twin >= 0) {
      const first = likeliestStart(current.slice(twin + 1), next);
      const earlier = current.filter(({ index }) => index < first.index);
      if (!startsBlock(links, first, earlier)) continue;
      cut(first.index);
    } else if (whole && next.heading >= HEADING.certain && startsBlock(links, next, current)) cut(next.index);
    current.push(next);
  }
  cut(Infinity);
  return groups;
}
