import { bracketPairs } from "./brackets.ts";
import type { Flat } from "./flatten.ts";
import { type FoundLabel, type Key, labelAt, matchAt } from "./labels.ts";
import { UNLABELLED } from "./shapes.ts";
import { STOP } from "./words.ts";

/** A label and the place of its value. */
export interface Mark {
  readonly key: Key;
  readonly label: string;
  readonly colon: boolean;
  readonly start: number;
  readonly valueStart: number;
  /** Null when the value has no known shape, and so runs on. */
  readonly valueEnd: number | null;
}

const PROSE: readonly Key[] = ["special", "specialAttacks", "specialDefenses", "other"];
const STATS = /\b(?:AC|HD|hp|MV|Move|Save|SV|ML|AL|THAC0|XP|CR)\b|#AT/gi;
const DAMAGE = /\d|d\d|by\b|as\b|weapon|special|none|nil|see\b|-/iy;
/** A description may say "Attacks by ramming". */
const SENTENCE_GOES_ON = /(?:by(?! weapon)|with|from|on|in|only|if|when) /y;
const LONGEST_ASIDE = 200;

/** Brackets hide their labels, as in `(AC 2 when curled)`, unless they hold a whole block. */
function isAside(inside: string): boolean {
  if (inside.length > LONGEST_ASIDE) return false;
  return (inside.match(STATS)?.length ?? 0) < 3 && !(/\bAC\b/.test(inside) && /\b(?:HD|hp)\b/.test(inside));
}

function unlabelledAt(text: string, start: number): Mark | undefined {
  for (const key of ["size", "save", "abilities", "classLevel"] as const) {
    const value = matchAt(UNLABELLED[key], text, start);
    if (value) return { key, label: "", colon: false, start, valueStart: start, valueEnd: start + value.length };
  }
  return undefined;
}

/** Whether a label with no colon is meant as one, from its spelling and what stands before it. */
function isMeant({ text, layout }: Flat, found: FoundLabel, mark: Mark, previous: Mark | undefined): boolean {
  const { key, label, kind, shape } = found;
  const lead = text.slice(Math.max(0, mark.start - 4), mark.start);
  const before = lead.trimEnd().slice(-1);
  const reach = previous?.valueEnd ?? previous?.valueStart ?? 0;
  const follows = mark.start - reach < 5 && /^[\s.,;)]*$/.test(text.slice(reach, mark.start));
  const runsOn = previous?.valueEnd === null;
  const mayBeNewBlock =
    before === ":" || STOP.test(text.slice(Math.max(reach, mark.start - LONGEST_ASIDE), mark.start));
  const inProse = runsOn && PROSE.includes(previous.key) && !mayBeNewBlock;
  const placed = /[;,:([]/.test(before) || layout[mark.start - 1] === "\t" || follows;
  const capital = !/^\p{Ll}/u.test(label);

  if (kind === "headings" || (runsOn && mark.start === reach)) return false;
  if (inProse && !capital) return key === "hp" && before === ";" && mark.valueEnd !== null;
  if (mark.valueEnd !== null) return capital || placed || kind === "short";
  if (shape) return kind === "short" && capital && (placed || previous?.key === "attacks") && !inProse;
  if (kind === "short") return capital || (placed && key !== "special");
  if (key === "damage") {
    // Straight after the attacks it needs no dice: `#AT 8; D paralysis`.
    if (capital && previous?.key === "attacks" && /[;,]/.test(before)) return true;
    if (!matchAt(DAMAGE, text, mark.valueStart) || (label === "d" && mark.valueStart === mark.start + 1)) return false;
    return placed || (capital && previous?.key === "attacks");
  }
  if (!capital || label === "At" || label === "In") return false;
  if (key === "attacks") return (placed || /[.)]/.test(before)) && !matchAt(SENTENCE_GOES_ON, text, mark.valueStart);
  if (key === "melee" || key === "ranged") return !/\d $/.test(lead) && text[mark.valueStart] !== "(";
  return (
    (placed && (before !== "," || !runsOn)) ||
    (runsOn && /[\n\f]/.test(layout.charAt(mark.start - 1)) && before !== ",")
  );
}

function labelledAt(flat: Flat, start: number, previous: Mark | undefined): Mark | undefined {
  const found = labelAt(flat.text, start);
  if (!found) return undefined;
  const { key, label, shape } = found;
  const joint = matchAt(/\.? ?[:=] ?|\.(?= \d) | ?/y, flat.text, start + label.length) ?? "";
  const valueStart = start + label.length + joint.length;
  const value = shape && matchAt(shape, flat.text, valueStart);
  const colon = /[:=]/.test(joint);
  const mark = { key, label, colon, start, valueStart, valueEnd: value ? valueStart + value.length : null };
  const plainLabel = colon && (!/^\p{Ll}/u.test(label) || flat.layout[start - 1] === "\n" || value !== undefined);
  return plainLabel || isMeant(flat, found, mark, previous) ? mark : undefined;
}

/** Finds every label in the paste, in order. */
export function scan(flat: Flat): Mark[] {
  const { text } = flat;
  const pairs = bracketPairs(text);
  const starts = /[([]|(?<![\p{L}\d])[\p{L}#*%]/gu;
  const marks: Mark[] = [];
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const close = pairs.get(match.index);
    if (close !== undefined && isAside(text.slice(match.index, close))) {
      starts.lastIndex = close;
      continue;
    }
    const mark = unlabelledAt(text, match.index) ?? labelledAt(flat, match.index, marks.at(-1));
    if (!mark) continue;
    marks.push(mark);
    starts.lastIndex = mark.valueEnd ?? mark.valueStart;
  }
  return marks;
}
