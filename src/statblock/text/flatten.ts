import { LOST, replaceUndecoded } from "./garbled.ts";

/** A paste with one spelling of each mark, and one character for each run of white space. */
export interface Flat {
  readonly text: string;
  /** The same, but a space is `\t` between table cells, `\n` between lines and `\f` between paragraphs. */
  readonly layout: string;
  /** Where each character stood in the paste. */
  readonly origins: readonly number[];
}

const DROPPED = "\u200b";
const WIDTHS = " \t\n\f";

/** A form that puts every value in square brackets, where a lone `AC [12]` would mean an ascending twin. */
const BOXED_VALUES =
  /(?:(?<=[\p{L}0]):? ?\[[^[\]\n]{1,60}\][\s,;|]{0,4}(?:[\p{L}#%](?:[\p{L} #./]|(?<=AC)0){0,24})?){3,}/gu;

const SPELLINGS: [RegExp, string][] = [
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/, ""],
  [/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/, "-"],
  [/[‘’′`´ʼ]/, "'"],
  [/[“”″„‰]/, '"'],
  [/[×✕]/, "x"],
  [/⁄/, "/"],
  [/[□❑❏❒▢◻⬜\uf06f-\uf072\uf0a8]/, "☐"],
  [/[|•]/, "\t"],
  [/[\r\v\f\u2028\u2029]/, "\n"],
  [/[^\S\t\n]/, " "],
  [/[½⅓¼⅙⅛¾]/, "fraction"],
  [/[\ufb00-\ufb04\uff01-\uff5e]/, "compatible"],
];

function respell(character: string, afterDigit: boolean): string {
  const spelling = SPELLINGS.find(([pattern]) => pattern.test(character))?.[1] ?? character;
  if (spelling === "compatible") return character.normalize("NFKC");
  // Without the space, 1½ would read as eleven halves.
  if (spelling === "fraction") return (afterDigit ? " " : "") + character.normalize("NFKC").replace("⁄", "/");
  return spelling;
}

/** Dice in which a scanner took 1 for l or I, or 0 for O: `ld6`, `2dlO`. No word looks like that. */
const SCANNED_DICE = /(?<![\p{L}\d])(?:[lI]|\d{1,2})d(?:[468]|[1lI][02O]|2[0O])(?![\p{L}\d])/gu;

function withDiceMended(text: string): string {
  return text.replace(SCANNED_DICE, (dice) => dice.replace(/[lI]/g, "1").replace("O", "0"));
}

/** Blanks HTML and Markdown, keeping the length. Stars go only in pairs, so that `HD 3**` survives. */
function withoutMarkup(text: string): string {
  const blank = (markup: string, space = ""): string => space.padEnd(markup.length, DROPPED);
  const unwrap = (_: string, mark: string, inner: string): string => blank(mark) + inner + blank(mark);
  return replaceUndecoded(text, (damaged) => blank(damaged, LOST))
    .replace(/\r\n/g, (end) => blank(end, "\n"))
    .replace(/<\/?(?:br|p|div|li|tr|h\d)\b[^<>]{0,80}>/gi, (tag) => blank(tag, "\n"))
    .replace(/<\/?(?:td|th|table|tbody|ul)\b[^<>]{0,80}>/gi, (tag) => blank(tag, "\t"))
    .replace(/<\/?(?:b|i|em|strong|span)\b[^<>]{0,80}>/gi, (tag) => blank(tag))
    .replace(/&nbsp;/g, (entity) => blank(entity, " "))
    .replace(/(?<![\p{L}\p{N}*])(\*{2,3}|__)([\p{L}\p{N}#](?:[^*_]|\*(?!\*)){0,300}?)\1/gu, unwrap)
    .replace(/(?<![\p{L}\p{N}*_])([*_])(?!AT\b)(\p{L}[^*_]{0,200}[\p{L}:.])\1/gu, unwrap)
    .replace(/:?[-=_]{3,}:?/g, (rule) => blank(rule, " "))
    .replace(/^ {0,8}(?:#{1,6}|>|[-*](?= [\p{L}#\u200b])) /gmu, (mark) => blank(mark))
    .replace(BOXED_VALUES, (run) => run.replaceAll("[", " ").replaceAll("]", "\t"));
}

/** Lines also wrap where no space was: after a slash, inside a range or dice, and next to a bracket. */
function isWrapInside(before: string, after: string): boolean {
  return /[([]$|\S\/$/.test(before) || /[)\],;]/.test(after) || (/\d[+d]$|-$/.test(before) && /\d/.test(after));
}

/** A run of words that need no respelling and hold no place where a line may have wrapped, or else one character. */
const PIECE = /([!-_a-z]+(?:(?<![([/]) [A-Za-z][!-_a-z]*){0,50})|[^]/g;

export function flatten(paste: string): Flat {
  const plain = withDiceMended(withoutMarkup(paste));
  const origins: number[] = [];
  let [layout, lastTwo, width] = ["", "", -1];
  const write = (words: string, at: number): void => {
    const space = width >= 0 && lastTwo && !isWrapInside(lastTwo, words.charAt(0)) ? WIDTHS.charAt(width) : "";
    if (space) origins.push(at);
    for (let next = 0; next < words.length; next++) origins.push(at + next);
    layout += space + words;
    lastTwo = (lastTwo + space + words.slice(-2)).slice(-2);
    width = -1;
  };
  for (const { 0: typed, 1: words, index: at } of plain.matchAll(PIECE)) {
    if (words) write(words, at);
    else
      for (const character of /[ \n]/.test(typed) ? typed : respell(typed, /\d/.test(plain.charAt(at - 1)))) {
        if (!WIDTHS.includes(character)) write(character, at);
        else width = character === "\n" && width >= 2 ? 3 : Math.max(width, WIDTHS.indexOf(character));
      }
  }
  return { text: layout.replace(/[^\S ]/g, " "), layout, origins };
}
