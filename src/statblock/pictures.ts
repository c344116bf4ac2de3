/** Which of the compendium's monsters a pasted one looks most like, for its picture. */
import type { Reading } from "./model/types.ts";
import { anyOf } from "./values/nature.ts";

/** Those that only their own name calls for, either way round: `Stone Giant` or `Giant, Stone`. */
const NAMESAKES = `white-ape rock-baboon vampire-bat black-bear polar-bear cave-bear camel mountain-lion panther lion
  tiger elephant mastodon rhinoceros elk giant-ferret giant-weasel giant-shrew giant-hawk roc mule
  wood-golem bone-golem amber-golem bronze-golem white-dragon black-dragon green-dragon blue-dragon
  gold-dragon sea-dragon hydra air-elemental earth-elemental water-elemental invisible-stalker djinni
  efreeti flame-salamander frost-salamander stone-giant fire-giant cloud-giant storm-giant cyclops
  troglodyte thoul wererat wereboar weretiger werebear devil-swine basilisk blink-dog centaur chimera
  cockatrice doppelganger dryad gorgon griffon harpy hellhound hippogriff manticore medusa nixie
  owlbear pegasus pixie rust-monster shadow sprite unicorn warp-beast green-slime ochre-jelly
  black-pudding yellow-mould shrieker treant merman pit-viper sea-snake crocodile giant-toad
  pterodactyl pteranodon stegosaurus triceratops tyrannosaurus driver-ant killer-bee fire-beetle
  oil-beetle tiger-beetle cave-locust carcass-crawler robber-fly insect-swarm giant-leech rhagodessa
  crab-spider tarantella stirge caecilia purple-worm giant-crab killer-whale giant-octopus giant-squid
  sea-serpent`.split(/\s+/);

function namesOf(slug: string): string {
  const words = slug.split("-");
  return `${words.join(".")} ${words.toReversed().join(",.")}`;
}

/** Each monster's slug, with the words that call for it. */
export const LOOKS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(NAMESAKES.map((slug) => [slug, namesOf(slug)])),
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
  "lizard-man": "lizard.?m[ae]n lizard.?folk",
  bugbear: "bugbear ape yeti",
  ogre: "ogre",
  minotaur: "minotaur",
  troll: "troll",
  "hill-giant": "giant(?=s?$|,) ettin",
  "frost-giant": "frost.giant giant,.frost",
  "giant-rat": "rat",
  "giant-bat": "bat",
  wolf: "wol(?:f|ve) dog hound",
  "dire-wolf": "dire.wol(?:f|ve) worg warg",
  boar: "boar",
  "brown-bear": "bear",
  "war-horse": "horse warhorse pony",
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
  wraith: "wraith ghost shade phantom",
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
  "stone-golem": "golem statue",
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
