import { NUMBER_WORDS, numberInWords, rejoin } from "../text/words.ts";

/** `One who is hit` and `bitten by one,` count nothing. */
const SOMEONE =
  /\bone(?= (?:who|that|hit|bitten|stung|struck|touched|must)\b(?! (?:points?|di(?:e|ce))))|(?<=\b(?:by|harms?) )one\b(?! [a-z])/g;
const SPELLED = new RegExp(String.raw`\b(?:${NUMBER_WORDS})\b`, "g");

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\bcan't\b/g, "cannot"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [/(?<=[a-z])'s\b|(?<=s)'|\*/g, ""],
  [/\bonce(?= (?:a|per|each|every|daily)\b)/g, "1 times"],
  [/\btwice\b/g, "2 times"],
  [/\bthrice\b/g, "3 times"],
  [/\bsaving (?:throw|roll)s?\b|\bsaves\b/g, "save"],
  [/\bversus\b|\bvs?\.|(?<=save )against\b/g, "vs"],
  [/\bhit points?\b|\bhps\b/g, "hp"],
  [/(?<=\d)(?=hp\b)/g, " "],
  [/(?<=\d) (?:points?|pts?\.?)(?: of)?(?= |$)/g, ""],
  [/\bdmg\b/g, "damage"],
  [/(?<=\d) ?([+-]) (?=\d)|(?<=\dd\d{1,3}) ([+-])(?=\d{1,3}(?! (?:to|on|bonus|save))\b)/g, "$1$2"],
  [/(?<=\d)[ -]?(?:f(?:oo|ee)t\b|ft\b\.?)/g, "'"],
  // An inch of the table is ten feet.
  [/(?<=\d)"/g, "0'"],
  [
    /(?: (?:per|each|every)|(?<=damage|hp|\d) a| ?\/) ?(?:subsequent |following |melee |combat )?(?:round|rnd|rd|r)\b/g,
    " per round",
  ],
  [/(?<=\d) ?(?:times|x)?(?: (?:per|a|each) day| ?\/ ?day| daily)\b/g, " per day"],
  [/\bto-hit\b/g, "to hit"],
  [/(?<=\d)-in-(?=\d)/g, " in "],
  [/\bnon-? ?magic(?:al)?\b/g, "mundane"],
  [/\b(str)ength\b|\b(dex)terity\b|\b(con)stitution\b|\b(int)elligence\b|\b(wis)dom\b|\b(cha)risma\b/g, "$1$2$3$4$5$6"],
  [/(?<=[a-z])-?based\b/g, " based"],
];

/** One spelling for each thing that the games spell in several ways, so that the tables need only that one. */
export function plainWords(text: string): string {
  const lower = rejoin(text)
    .toLowerCase()
    .replace(SOMEONE, "anyone")
    .replace(SPELLED, (word) => String(numberInWords(word)));
  return SPELLINGS.reduce((sofar, [pattern, plain]) => sofar.replace(pattern, plain), lower).trim();
}
