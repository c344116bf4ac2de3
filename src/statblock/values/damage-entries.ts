import { armOf, isMissile } from "../model/arms.ts";
import { splitOutside } from "../text/brackets.ts";
import { unbracketed } from "../text/words.ts";
import type { PrintedBlow } from "./attack-phrases.ts";
import type { Context } from "./context.ts";
import { takeRepeat } from "./counts.ts";
import { type PrintedDamage, readDamage } from "./damage.ts";

/** One item of a list of damage. */
export interface DamageEntry extends PrintedDamage {
  /** The weapon that is named before the dice, or in brackets after them. */
  readonly weapon: string;
  /** Whether it says that it is for each attack, or for all. */
  readonly shared: boolean;
  /** Whether it is one of several that a multiplier stands for. */
  readonly repeated: boolean;
}

const SLASH_OR_COMMA = /\/(?! ?(?:r(?:ou)?n?d|turn|level|hp|touch|hit))|[,;]| and (?=d?\d|(?:by )?weapon)/gi;
const RIDER = /weapon|poison|paraly|special|save|drain|disease|see |(?<!\+)\d/i;
/** The name in `claws 1-6` or `2 horns (1d8)`, but not the `swallow on` of `swallow on 20`. */
const NAME_FIRST = /^(?:\d )?(?!.*(?:weapon|\b(?:to|on|of|an?) \d))(\p{L}[\p{L} '-]+):? \(?(?=\d*d\d|\d+-\d|\d+\)?$)/iu;

const FOR_EACH = /(?:^| )\(?(?:each(?! round)|ea\b\.?|all|apiece|per (?:attack|hit|blow))(?!\p{L})\)?/iu;

/** In `1-6/1-6 (long bow)` the weapon is named once for both, and in `1-3/1-6 (claw/bite)` each in its turn. */
function shareWeapon(entries: readonly DamageEntry[]): DamageEntry[] {
  const last = entries.at(-1);
  const names = last?.weapon.split(/ ?[/,&] ?| and /) ?? [];
  if (names.length > 1 && names.length === entries.length)
    return entries.map((entry, at) => ({ ...entry, weapon: names[at] ?? "" }));
  const alike = entries.every(
    (entry) => entry === last || (!entry.weapon && !entry.note && entry.damage === last?.damage),
  );
  return entries.map((entry) => (alike && last?.weapon ? { ...entry, weapon: last.weapon, range: last.range } : entry));
}

/** The weapon in the brackets of `1-6 (spear)` or `1-3 plus poison (dart)`, and what is left of the note. */
function weaponAfter(text: string, note: string): Pick<DamageEntry, "weapon" | "note"> {
  const isName = !RIDER.test(note) && (!/\d/.test(note) || (armOf(note) && !/\b(?:to|vs|with|if|for)\b/i.test(note)));
  if (/^[\dd+ -]+\(/i.test(text) && isName) return { weapon: note.replace(/^by /i, ""), note: "" };
  const [, rider = "", last = ""] = /^(.+) \(([\p{L} -]+)\)$/u.exec(note) ?? [];
  return armOf(last)?.build && !RIDER.test(last) ? { weapon: last, note: rider } : { weapon: "", note };
}

export function readEntries(list: string, { format, warn }: Context): DamageEntry[] {
  const entries = splitOutside(list, format === "d20" ? /[,;]| and (?=\D+\d)/g : SLASH_OR_COMMA).flatMap((printed) => {
    const { text, times } = takeRepeat(printed.replace(FOR_EACH, "").trim());
    const [lead = "", leadTimes] = /^(\d) ?x ?(?=\d+[d-]\d)/i.exec(text) ?? [];
    const [named = "", before = ""] = NAME_FIRST.exec(text) ?? [];
    const damage = readDamage(
      text.slice(lead.length + named.length).replace(named.endsWith("(") ? /\)$/ : /^$/, ""),
      warn,
    );
    const { weapon, note } = weaponAfter(text, damage.note);
    const count = times ?? Number(leadTimes ?? 1);
    return Array<DamageEntry>(count).fill({
      ...damage,
      weapon: before || weapon,
      note,
      shared: FOR_EACH.test(printed),
      repeated: count > 1,
    });
  });
  return shareWeapon(entries);
}

export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)(?:ves|ers?|es|s|e|f)$/, ""));
}

/** How many words of the blow's name the text has. A `snakebite` is a bite, and a `stinger` stings. */
export function wordsShared(text: string, { name }: PrintedBlow): number {
  const stems = stemsOf(text);
  return stemsOf(name).filter((own) => stems.some((stem) => own.endsWith(stem))).length;
}

/** `poison bite` is a bite with poison, but `or by weapon` says more than the weapon's name. */
function withoutName(note: string, blow: PrintedBlow): string {
  const words = note.split(" ");
  const isName = (word = ""): boolean => /^\p{L}+$/u.test(word) && wordsShared(word, blow) > 0;
  while (isName(words[0])) words.shift();
  while (isName(words.at(-1)) && !words.some((word) => /^(?:by|or|per)$/i.test(word))) words.pop();
  return unbracketed(words.join(" ").replace(/^(?:\+ ?|plus )/, ""));
}

export function withDamage(blow: PrintedBlow, entry: DamageEntry | undefined, count = blow.count): PrintedBlow {
  if (!entry) return blow;
  const { weapon, damage, printed, threat, multiplier } = entry;
  const name = blow.name || weapon;
  const other = blow.name && !wordsShared(weapon, blow) ? weapon : "";
  const note = [...new Set([withoutName(entry.note, blow), other, blow.note])]
    .filter((part) => part && part !== name)
    .join("; ");
  const range = entry.range ?? blow.range;
  const ranged =
    blow.ranged || (blow.bonuses.length === 0 && (range !== null || isMissile(name, count) || isMissile(other, count)));
  return { ...blow, name, count, damage, printed, note, threat, multiplier, range, ranged };
}
