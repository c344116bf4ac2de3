import { splitOutside } from "../text/brackets.ts";
import { unbracketed } from "../text/words.ts";
import { type Blow, MISSILE, takeRepeat } from "./attack-phrases.ts";
import type { Context } from "./context.ts";
import { type Damage, readDamage } from "./damage.ts";

/** One item of a list of damage. */
export interface Entry extends Damage {
  /** The weapon that is named before the dice, or in brackets after them. */
  readonly weapon: string;
}

const SLASH_OR_COMMA = /\/(?! ?(?:r(?:ou)?n?d|turn|level|hp|touch|hit))|[,;]| and (?=d?\d)/gi;
const RIDER = /weapon|poison|paraly|special|save|drain|disease|see |\d/i;

export function readEntries(list: string, { format, warn }: Context): Entry[] {
  return splitOutside(list, format === "d20" ? /[,;]| and (?=\D+\d)/g : SLASH_OR_COMMA).flatMap((printed) => {
    const { text, times } = takeRepeat(printed.replace(/ (?:each|ea\.?)(?! round)\b/i, ""));
    const [lead = "", leadTimes] = /^(\d) ?x ?(?=\d+[d-]\d)/i.exec(text) ?? [];
    const [named = "", before = ""] =
      /^(?:\d )?(?!.*weapon)(\p{L}[\p{L} '-]+):? \(?(?=\d*d\d|\d+-\d|\d+\)?$)/iu.exec(text) ?? [];
    const damage = readDamage(
      text.slice(lead.length + named.length).replace(named.endsWith("(") ? /\)$/ : /^$/, ""),
      warn,
    );
    const bracketed = /^[\dd+ -]+\(/i.test(text) && !RIDER.test(damage.note) ? damage.note : "";
    const entry = { ...damage, weapon: before || bracketed.replace(/^by /i, ""), note: bracketed ? "" : damage.note };
    return Array<Entry>(times ?? Number(leadTimes ?? 1)).fill(entry);
  });
}

function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)(?:ves|ers?|es|s|e|f)$/, ""));
}

/** How many words of the blow's name the text has. A `snakebite` is a bite, and a `stinger` stings. */
export function wordsShared(text: string, { name }: Blow): number {
  const stems = stemsOf(text);
  return stemsOf(name).filter((own) => stems.some((stem) => own.endsWith(stem))).length;
}

/** `poison bite` is a bite with poison, but `or by weapon` says more than the weapon's name. */
function withoutName(note: string, blow: Blow): string {
  const words = note.split(" ");
  const isName = (word = ""): boolean => /^\p{L}+$/u.test(word) && wordsShared(word, blow) > 0;
  while (isName(words[0])) words.shift();
  while (isName(words.at(-1)) && !words.some((word) => /^(?:by|or|per)$/i.test(word))) words.pop();
  return unbracketed(words.join(" ").replace(/^(?:\+ ?|plus )/, ""));
}

export function withDamage(blow: Blow, entry: Entry | undefined, count = blow.count): Blow {
  if (!entry) return blow;
  const { weapon, ...damage } = entry;
  const other = blow.name && !wordsShared(weapon, blow) ? weapon : "";
  const note = [...new Set([withoutName(entry.note, blow), other, blow.note])].filter(Boolean).join("; ");
  return { ...blow, ...damage, name: blow.name || weapon, count, note, ranged: blow.ranged || MISSILE.test(weapon) };
}
