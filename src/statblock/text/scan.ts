import { bracketPairs } from "./brackets.ts";
import type { Flat } from "./flatten.ts";
import { type FoundLabel, type Key, labelAt, matchAt, misspeltLabelAt } from "./labels.ts";
import { UNLABELLED } from "./shapes.ts";
import { BULLET, STOP } from "./words.ts";

/** A label and the place of its value. */
export interface Mark {
  readonly key: Key;
  readonly label: string;
  readonly colon: boolean;
  readonly start: number;
  readonly valueStart: number;
  /** Null when the value has no known shape, and so runs on. */
  readonly valueEnd: number | null;
  /** Whether its meaning is a guess from its place. */
  readonly bare?: boolean;
}

const PROSE: readonly Key[] = ["special", "specialAttacks", "specialDefenses", "other"];
const STATS = /\b(?:AC|HD|hp|MV|Move|Save|SV|ML|AL|THAC0|XP|CR)\b|#AT/gi;
const DAMAGE = /\d|d\d|by\b|as\b|weapon|special|none|nil|see\b|-/iy;
/** A description may say "Attacks by ramming". */
const SENTENCE_GOES_ON = /(?:by(?! weapon)|with|from|on|in|only|if|when) /y;
const LONGEST_ASIDE = 200;
/** The headings that a full entry of AD&D opens with. */
const OPENS_ENTRY = /^(?:climate|frequency|rarity)/i;
/** `Giant Fly: AC 6` and `Dancing Weapon: HD 2` begin with names. */
const MAY_END_NAME: readonly Key[] = ["weapons", "otherMove", "other"];
const BLOCK_OPENS = /: ?(?:AC|HD|CR|hp|Armou?r Class|Hit Dice)\b/iy;
const REVERSED = /([;,:(] ?)\d{1,3}(?:[+/-]\d)?\** $/;
const MORE_DAMAGE = /(?:(?!\bAC\b).){0,160}?[;,] (?:D|Dmg|Dam)\b/y;

/** Brackets hide their labels, as in `(AC 2 when curled)`, unless they hold a whole block. */
function isAside(inside: string): boolean {
  if (inside.length > LONGEST_ASIDE) return false;
  return (inside.match(STATS)?.length ?? 0) < 3 && !(/\bAC\b/.test(inside) && /\b(?:HD|hp)\b/.test(inside));
}

/** In `AC 4; D1; hp 6` the D is a dwarf's level. After the attacks or the Hit Dice it is damage. */
function isDamageOfOne(text: string, start: number, previous: Mark | undefined): boolean {
  const [, space] = /^D( ?)\d/.exec(text.slice(start, start + 3)) ?? [];
  if (space === undefined) return false;
  if (previous?.key === "attacks") return true;
  const diceGiven = /\bHD\b[^:.]*$/.test(text.slice(Math.max(0, start - 60), start));
  return (diceGiven || space !== "") && matchAt(MORE_DAMAGE, text, start) === undefined;
}

function unlabelledAt(text: string, start: number, previous: Mark | undefined): Mark | undefined {
  for (const key of ["size", "save", "abilities", "classLevel"] as const) {
    const value = matchAt(UNLABELLED[key], text, start);
    if (value && !(key === "classLevel" && isDamageOfOne(text, start, previous)))
      return { key, label: "", colon: false, start, valueStart: start, valueEnd: start + value.length };
  }
  return undefined;
}

function startsLine({ layout }: Flat, at: number): boolean {
  return /^[\n\f]?$/.test(layout.charAt(at - 1));
}

/** Whether a heading with no colon is one of a column of labels, each on its own line. */
function isInColumn(flat: Flat, mark: Mark, previous: Mark | undefined): boolean {
  if (!startsLine(flat, mark.start) || !/^[\p{Lu}%]/u.test(mark.label)) return false;
  const isName =
    mark.key === "weapons" ||
    (mark.key === "treasure" &&
      /^\p{Lu}\p{Ll}+\s(?:Armou?r|AC|H)/u.test(flat.text.slice(mark.valueStart, mark.valueStart + 30)));
  if (isName || mark.key === "otherMove") return !isName && mark.valueEnd !== null && previous !== undefined;
  if (OPENS_ENTRY.test(mark.label)) return true;
  if (!previous?.label || previous.colon || !startsLine(flat, previous.start)) return false;
  return mark.start - previous.start < LONGEST_ASIDE && !STOP.test(flat.text.slice(previous.valueStart, mark.start));
}

/** Whether a label only says the last one again inside its value, as in `AC 6, or AC 2 when curled`. */
function isEcho({ text }: Flat, mark: Mark, previous: Mark | undefined): boolean {
  if (mark.colon || mark.key !== previous?.key || previous.valueEnd === null) return false;
  return mark.start - previous.valueEnd < 30 && /^[\p{Ll} ,/]*$/u.test(text.slice(previous.valueEnd, mark.start));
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

  // `Immunity: Immune to fire.` is a sentence.
  if (key === "other" && before === ":" && text.startsWith("to ", mark.valueStart)) return false;
  if (kind === "headings") return key === "treasure" && capital && mark.valueEnd !== null && before === ";";
  if (runsOn && mark.start === reach) return false;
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

/** What stands between a label and its value: a colon, a slip for one, or the label again, as in `Armor Class: AC 6`. */
function jointAt(text: string, start: number, { key, label, kind, shape }: FoundLabel): string {
  const end = start + label.length;
  const joint = matchAt(/\.? ?[:=] ?|\.(?= \d) | ?/y, text, end) ?? "";
  const at = end + joint.length;
  const again = labelAt(text, at);
  const opensField = shape && kind === "short" && /[;,:] ?$/.test(text.slice(Math.max(0, start - 2), start));
  const slip = opensField ? (matchAt(/[;.] ?/y, text, at) ?? "") : "";
  const isEcho = again?.key === key && (shape !== undefined || again.label.length > 1);
  const more = isEcho ? again.label + (matchAt(/:? ?/y, text, at + again.label.length) ?? "") : slip;
  return more && matchAt(shape ?? /\d/y, text, at + more.length) ? joint + more : joint;
}

/** A value before its label, as in `(1 HD, AC 6, 4 hp)`. */
function reversedAt({ text }: Flat, at: number, previous: Mark | undefined): Mark | undefined {
  const label = matchAt(/(?:HD|hp)(?=[,;)])/y, text, at);
  const [lead = "", opener] = (label && REVERSED.exec(text.slice(Math.max(0, at - 12), at))) || [];
  if (!label || !opener) return undefined;
  const start = at - lead.length + opener.length;
  const isFree = previous?.valueEnd === null ? opener.startsWith("(") : start >= (previous?.valueEnd ?? 0);
  const key = label === "HD" ? "hd" : "hp";
  return isFree ? { key, label, colon: false, start, valueStart: start, valueEnd: at + label.length } : undefined;
}

function labelledAt(flat: Flat, start: number, previous: Mark | undefined): Mark | undefined {
  const mayBeMisspelt = startsLine(flat, start) || flat.layout[start - 1] === "\t";
  const spelled = labelAt(flat.text, start);
  const hasColon = spelled && matchAt(/\.? ?:/y, flat.text, start + spelled.label.length);
  const found = (mayBeMisspelt && !hasColon ? misspeltLabelAt(flat.text, start) : undefined) ?? spelled;
  if (!found) return undefined;
  const { key, label, shape } = found;
  if (MAY_END_NAME.includes(key) && matchAt(BLOCK_OPENS, flat.text, start + label.length)) return undefined;
  const joint = jointAt(flat.text, start, found);
  const valueStart = start + label.length + joint.length;
  const value = shape && matchAt(shape, flat.text, valueStart);
  const colon = /[:=]/.test(joint);
  const mark = { key, label, colon, start, valueStart, valueEnd: value ? valueStart + value.length : null };
  const plainLabel = colon && (!/^\p{Ll}/u.test(label) || flat.layout[start - 1] === "\n" || value !== undefined);
  if (plainLabel || (found.kind === "headings" && isInColumn(flat, mark, previous))) return mark;
  return !isEcho(flat, mark, previous) && isMeant(flat, found, mark, previous) ? mark : undefined;
}

const OPENERS: readonly Key[] = ["ac", "hd", "hp", "level", "classLevel", "challenge", "size", "appearing"];
const POWER_HEADING = /(?!AC|HD|Armou?r Class|Hit Dice)[\p{L} '-]{1,40}:/uy;

/** `▶ Morale:` heads a power, unless the block's own fields have bullets too. */
function powerHeadingAt({ text }: Flat, at: number, previous: Mark | undefined): string | undefined {
  const isBulleted = (start: number): boolean => BULLET.test(text.slice(Math.max(0, start - 2), start));
  return previous && isBulleted(at) && !isBulleted(previous.start) ? matchAt(POWER_HEADING, text, at) : undefined;
}

/** Finds every label in the paste, in order. */
export function scan(flat: Flat): Mark[] {
  const { text } = flat;
  const pairs = bracketPairs(text);
  const starts = /[([]|(?<![\p{L}\d])[\p{L}#*%]/gu;
  const marks: Mark[] = [];
  let isAmongPowers = false;
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const close = pairs.get(match.index);
    if (close !== undefined && isAside(text.slice(match.index, close))) {
      starts.lastIndex = close;
      continue;
    }
    const heading = powerHeadingAt(flat, match.index, marks.at(-1));
    if (heading) {
      isAmongPowers = true;
      starts.lastIndex = match.index + heading.length;
      continue;
    }
    const mark =
      unlabelledAt(text, match.index, marks.at(-1)) ??
      reversedAt(flat, match.index, marks.at(-1)) ??
      labelledAt(flat, match.index, marks.at(-1));
    // A power may give the attacks and movement of another shape. Only what can open a block ends the powers.
    if (!mark || (isAmongPowers && !mark.colon && (mark.valueEnd === null || !OPENERS.includes(mark.key)))) continue;
    isAmongPowers = false;
    marks.push(mark);
    starts.lastIndex = mark.valueEnd ?? mark.valueStart;
  }
  return marks;
}
