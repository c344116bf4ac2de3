/** Which of the compendium's monsters a pasted one looks most like, for its picture. */
import type { Reading } from "./model/types.ts";
import { anyOf } from "./values/nature.ts";

/** Each monster's slug, with the words that call for it. */
export const LOOKS: Readonly<Record<string, string>> = {
  bandit: "bandit brigand thie(?:f|ve) robber thug assassin outlaw",
  "bandit-captain": "captain pirate buccaneer",
  berserker: "berserker barbarian",
  "pit-fighter": "gladiator fighter veteran warrior",
  pikeman: "pikem[ae]n guard soldier mercenar(?:y|ie) watchm[ae]n sergeant",
  "dwarf-guard": "dwar(?:f|ve) gnome duergar",
  "mounted-knight": "knight cavalry horsem[ae]n noble",
  "dark-priest": "priest(?:ess)? cleric acolyte cultist zealot",
  "hedge-wizard": "wizard mage magic-user witch sorcerer necromancer hag crone",
  kobold: "kobold imp",
  goblin: "goblin gremlin",
  orc: "orc",
  hobgoblin: "hobgoblin",
  gnoll: "gnoll hyena",
  "lizard-man": "lizard.?m[ae]n lizard.?folk troglodyte",
  bugbear: "bugbear ape yeti",
  ogre: "ogre",
  minotaur: "minotaur",
  troll: "troll",
  "hill-giant": "giant(?=s?$|,) cyclops ettin",
  "frost-giant": "frost.giant giant,.frost",
  "giant-rat": "rat wererat",
  "giant-bat": "bat stirge",
  wolf: "wol(?:f|ve) dog hound",
  "dire-wolf": "dire.wol(?:f|ve) worg warg",
  boar: "boar wereboar",
  "brown-bear": "bear owlbear werebear",
  "war-horse": "horse warhorse mule pony unicorn pegasus",
  "giant-centipede": "centipede crawler",
  "giant-spider": "spider tarantula",
  "giant-scorpion": "scorpion",
  cobra: "cobra viper",
  python: "python snake serpent",
  "crawling-hand": "crawling.(?:hand|claw)",
  skeleton: "skeleton",
  zombie: "zombie",
  ghoul: "ghoul ghast",
  wight: "wight",
  wraith: "wraith ghost shade shadow phantom",
  mummy: "mumm(?:y|ie)",
  spectre: "spect(?:re|er)",
  banshee: "banshee",
  "barrow-king": "lich",
  vampire: "vampire",
  "grey-ooze": "ooze slime pudding jell(?:y|ie)",
  "gelatinous-cube": "gelatinous.cube",
  "strangling-vine": "vine",
  werewolf: "werewol(?:f|ve)",
  gargoyle: "gargoyle",
  "stone-golem": "golem statue earth.elemental",
  "fire-elemental": "fire.elemental elemental,.fire",
  wyvern: "wyvern",
  "red-dragon": "dragon drake wyrm",
};

const PATTERNS = Object.entries(LOOKS).map(([slug, words]) => ({ slug, pattern: anyOf(words) }));
/** A calling says less of a creature's look than its race: an orc guard is an orc. */
const CALLINGS = [
  "bandit",
  "bandit-captain",
  "berserker",
  "pit-fighter",
  "pikeman",
  "mounted-knight",
  "dark-priest",
  "hedge-wizard",
];
const BY_KIND = { construct: "stone-golem", ooze: "grey-ooze", plant: "strangling-vine", elemental: null };

/** The last word counts, as in `Wolf Spider`, and before a comma, as in `Bat, Vampire`. Null if nothing fits. */
export function lookOf({ name, nature }: Pick<Reading, "name" | "nature">): string | null {
  const head = /,|\sof\s|$/.exec(name)?.index ?? 0;
  const found = PATTERNS.flatMap(({ slug, pattern }) => {
    const match = pattern.exec(name);
    if (!match || (slug === "hill-giant" && !nature.humanoid.value)) return [];
    const rank = (match.index < head ? 2 : 0) + (CALLINGS.includes(slug) ? 0 : 1);
    return { slug, rank, end: match.index + match[0].length, length: match[0].length };
  });
  const [best] = found.toSorted((a, b) => b.rank - a.rank || b.end - a.end || b.length - a.length);
  return best?.slug ?? (nature.undead.value ? "wight" : nature.kind.value && BY_KIND[nature.kind.value]);
}
