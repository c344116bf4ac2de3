/** Reads defences as people have written them, into the words that the rules know. */
import { immunityWords } from "../abilities/playable.ts";
import { RULEBOOK } from "../game/rulebook.ts";
import { BYPASSES, DAMAGE_TYPES, WEAPON_DAMAGE_TYPES } from "../model/defences.ts";

export const IMMUNITIES = immunityWords(RULEBOOK);

/** By the words that the rules know, the others that mean them. */
const SYNONYMS: readonly (readonly [readonly string[], RegExp])[] = [
  [["cutting"], /^(?:slash(?:ing)?|edged|blades?|bladed)$/],
  [["piercing"], /^(?:pierce|pointed|stabbing)$/],
  [["blunt"], /^(?:bludgeon(?:ing)?|crush(?:ing)?)$/],
  [["cutting", "piercing"], /^sharp$/],
  [WEAPON_DAMAGE_TYPES, /^(?:all )?weapons$/],
  [["fire"], /^(?:flames?|heat|burning)$/],
  [["cold"], /^(?:frost|ice|freezing)$/],
  [["lightning"], /^electric(?:ity|al)?$/],
  [["sonic"], /^(?:sound|thunder)$/],
  [["poison"], /^(?:poisons|venoms?)$/],
  [["disease"], /^diseases$/],
  [["gas"], /^gas(?:s?es)$/],
  [["gaze"], /^gazes$/],
  [["ghouls"], /^ghoul(?:s?'s?)?(?: paralysis| touch)?$/],
  [["magic"], /^(?:magical|spells?)$/],
  [["missiles"], /^(?:normal|non-?magical|mundane) missiles$/],
  [["paralyzed"], /^paraly(?:sis|[sz]ation|[sz]ed?|[sz]ing)$/],
  [["asleep"], /^sleep(?:ing)?$/],
  [["held"], /^hold(?: person| monster)?$/],
  [["charmed"], /^charms?(?: person| monster)?$/],
  [["panicked"], /^(?:fear|panic|frightened)$/],
  [["blinded"], /^blind(?:ness|ing)?$/],
  [["petrified"], /^(?:petrif(?:y|ication|action)|stoning|turn(?:ing)? to stone)$/],
  [["stunned"], /^stun(?:ning)?$/],
  [["drained"], /^(?:energy |level )?drain$/],
  [["weakened"], /^ability (?:damage|drain)$/],
  [["confused"], /^confusion$/],
  [["feebleminded"], /^feeblemind$/],
  [["cursed"], /^curses?$/],
  [["dead"], /^death$/],
  [["asleep", "charmed", "held", "confused", "feebleminded", "panicked"], /^mind[- ]affecting$/],
];

const LEADING = /^(?:immun(?:e|ity) to|unaffected by|unharmed by)\s+/;
const TRAILING = /(?:[- ]based)?(?:\s+(?:damage|attacks?|weapons?|effects?|spells?))?$/;

export interface WordsRead {
  readonly known: readonly string[];
  /** As they were written. */
  readonly unread: readonly string[];
}

function meaningsOf(word: string, among: readonly string[]): readonly string[] {
  const plain = word
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase()
    .replace(/[\u2010-\u2015]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .replace(/\.$/, "")
    .replace(LEADING, "");
  for (const form of [plain, plain.replace(TRAILING, "")]) {
    const closed = form.replace(/[ -]/g, "");
    const meant = among.includes(closed) ? [closed] : SYNONYMS.find(([, others]) => others.test(form))?.[0];
    if (meant?.every((each) => among.includes(each))) return meant;
  }
  return [];
}

/** Reads "Fire, paralysis and sleep spells". `among` are the words that the list may hold. */
export function readWords(text: string, among: readonly string[]): WordsRead {
  const known = new Set<string>();
  const unread: string[] = [];
  for (const phrase of text.split(/[,;\n]/).map((part) => part.trim().replace(/^(?:and|or)\s+/i, ""))) {
    const meanings = phrase.split(/\s+(?:and|or|&)\s+|\s*\/\s*/i).map((word) => meaningsOf(word, among));
    // Half of "fire and anything hot" would be a guess at the whole.
    if (meanings.every(({ length }) => length)) for (const word of meanings.flat()) known.add(word);
    else if (phrase) unread.push(phrase);
  }
  return { known: [...known], unread };
}

/** What the rules match against. A word of the GM's own still meets a damage type that is written the same. */
export function wordsInPlay(text: string, among: readonly string[]): string[] {
  if (!text) return [];
  const { known, unread } = readWords(text, among);
  return [...known, ...unread.map((word) => word.toLowerCase())];
}

/** One word, such as a damage type: the rules' own if there is just one that it means. */
export function wordInPlay(text: string, among: readonly string[]): string {
  const words = wordsInPlay(text, among);
  return words.length === 1 && words[0] ? words[0] : text.trim().toLowerCase();
}

/** The words that each of a sheet's lists may hold. */
export const DEFENCE_LISTS = {
  immunities: IMMUNITIES,
  halves: DAMAGE_TYPES,
  harmedAlsoBy: DAMAGE_TYPES,
  reductionBypass: BYPASSES,
} as const;

/** A list in the rules' own words, followed by whatever was not understood. */
export function tidied(text: string, among: readonly string[]): string {
  const { known, unread } = readWords(text, among);
  // Only one thing gets past damage reduction, so two would not mean what was written.
  if (among === BYPASSES && known.length + unread.length > 1) return text;
  return [...known, ...unread].join(", ");
}
