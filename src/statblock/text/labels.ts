import { SHAPES } from "./shapes.ts";

interface Label {
  /** Abbreviations, which are labels wherever they stand. */
  readonly short?: string;
  /** Words, which prose may use too. */
  readonly words?: string;
  /** Words that are labels only before a colon. */
  readonly headings?: string;
  /** Without a shape, the value runs on to the next label. */
  readonly shape?: RegExp;
}

const LABELS = {
  ac: { short: "AC|AAC", words: "Armor Class|Armour Class", shape: SHAPES.ac },
  hd: { short: "HD", words: "Hit Dice|Hit Die", shape: SHAPES.hd },
  hp: { short: "hp|hps", words: "Hit Points", shape: SHAPES.hp },
  level: { short: "Lvl", words: "Level", shape: SHAPES.level },
  classLevel: {},
  attacks: {
    short:
      "Atk|Atks|Att|# AT|# ATT|# Atk|# Attacks|*AT|No. of Attacks|No. Attacks|# of Attacks|No. of Att.|No. Att.|# Atks|Attack(s)",
    words: "Attack|Attacks|AT|Number of Attacks",
  },
  weapons: { headings: "Weapon|Weapons" },
  fullAttack: { short: "Full Atk|Atk or Full Atk|Atk/Full Atk|Full Attack" },
  melee: { words: "Melee" },
  ranged: { words: "Ranged" },
  damage: {
    short: "Dam|Dmg|DG|Damage/Attack|Damage/Attacks|Damage/Att.|Damage per Attack|Dmg/Attack|Dmg/Att.|Dam/Att.",
    words: "Damage|D|DM|DA",
  },
  move: {
    short: "MV|Spd",
    words: "Move|Movement|Speed|Movement Rate|Move Rate|Move in Inches|Mov",
    shape: SHAPES.move,
  },
  otherMove: {
    headings: "Fly|Flying|Swim|Swimming|Climb|Climbing|Burrow|Burrowing|Gliding|In Web",
    shape: SHAPES.move,
  },
  save: { short: "SV|SAV|ST", words: "Save|Saves|Save As|Saving Throw|Saving Throws", shape: SHAPES.save },
  morale: { short: "ML", words: "Morale|MI|Mor", shape: SHAPES.morale },
  thac0: { short: "THAC0|THACO|THACØ|To Hit AC 0", shape: SHAPES.thac0 },
  attackBonus: {
    short: "BHB|BAB|AB|Base Atk|Base Attack|Base Attack/Grapple|Base Atk/Grp|Base Attack Bonus",
    words: "Attack Bonus|To Hit",
    shape: SHAPES.bonus,
  },
  grapple: { short: "Grp", words: "Grapple", shape: SHAPES.bonus },
  initiative: { short: "Init", words: "Initiative", shape: SHAPES.bonus },
  alignment: { short: "AL", words: "Alignment|Align", shape: SHAPES.alignment },
  xp: { short: "X.P.|XPV|EXP|X.P. Value", words: "Experience Points|Experience", shape: SHAPES.xp },
  levelXp: { short: "CL/XP|HDE/XP|Challenge Level/XP|Level/X.P.|Level/X.P. Value|Lvl/XP", shape: SHAPES.levelXp },
  challenge: { short: "CR|CL|HDE", words: "Challenge Rating|Challenge Level", shape: SHAPES.challenge },
  magicResistance: { short: "MR", headings: "Magic Resistance", shape: SHAPES.percent },
  appearing: {
    short: "NA|# APP|# Appearing|# Enc.|No. App.|No. Enc.|No. Appearing|No. Encountered",
    words: "Number Appearing|Number Encountered|Encounters|Enc|Appearing",
    shape: SHAPES.appearing,
  },
  treasure: { short: "TT|HC|Hoard Class|Treasure Type", headings: "Treasure", shape: SHAPES.treasure },
  size: { short: "SZ|Size/Type", words: "Size", shape: SHAPES.size },
  abilities: { words: "Abilities", shape: SHAPES.abilities },
  space: { short: "Space/Reach|Face/Reach", words: "Space", shape: SHAPES.space },
  special: { short: "SP", words: "Special|Special Abilities", headings: "Notes" },
  specialAttacks: { short: "SA|Sp. Att.|Sp. Atk.|Special Attacks", headings: "Special Attack" },
  specialDefenses: {
    short: "SD|SQ|Sp. Def.|Special Defenses|Special Defences|Special Qualities",
    headings: "Special Defense|Special Defence",
  },
  other: {
    short: "Atk Options|Combat Gear|Special Actions",
    words: "Senses|Aura|Languages|Immune|Resist|Weakness|DR|SR|IN|INT|Skills|Feats|Possessions|Hoard",
    headings:
      "Skills and Feats|Environment|Organization|Organisation|Advancement|Level Adjustment|Climate/Terrain|Climate|Terrain|Frequency|Rarity|" +
      "Activity Cycle|Active Time|Psionics|Diet|Intelligence|% in Lair|Lair Probability|Psionic Ability|Attack/Defense Modes|Behaviour|Speech|LV|Page",
  },
} satisfies Record<string, Label>;

export type Key = keyof typeof LABELS;

export interface FoundLabel {
  readonly key: Key;
  readonly label: string;
  readonly kind: "short" | "words" | "headings";
  readonly shape: RegExp | undefined;
}

function squash(label: string): string {
  return label.replace(/[ .]/g, "").toLowerCase();
}

const SPELLINGS = (Object.entries(LABELS) as [Key, Label][])
  .flatMap(([key, entry]) =>
    (["short", "words", "headings"] as const).flatMap((kind) =>
      (entry[kind]?.split("|") ?? []).map((label) => ({ key, label, kind, shape: entry.shape })),
    ),
  )
  // The longest wins: `Attack` is the start of `Attack Bonus`.
  .sort((a, b) => b.label.length - a.label.length);

const BY_SPELLING = new Map(SPELLINGS.map((spelling) => [squash(spelling.label), spelling]));
const LOOSELY: Record<string, string> = { " ": " ?", "/": " ?/ ?", ".": "\\.?", "*": "\\*", "(": "\\(", ")": "\\)" };
const ANY_LABEL = new RegExp(
  `(?:${SPELLINGS.map(({ label }) => label.replace(/[ /.*()]/g, (mark) => LOOSELY[mark] ?? mark)).join("|")})(?![a-z'])`,
  "iy",
);

export function hasShape(key: Key): boolean {
  return "shape" in LABELS[key];
}

export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

const SHORTEST_TO_MEND = 7;

/** The spelling itself, and with each letter left out. Two words that share one of these differ by one slip. */
function slipsOf(spelling: string): string[] {
  return [spelling, ...Array.from(spelling, (_, at) => spelling.slice(0, at) + spelling.slice(at + 1))];
}

const BY_SLIP = new Map(
  [...BY_SPELLING]
    .filter(([spelling]) => spelling.length >= SHORTEST_TO_MEND)
    .flatMap(([spelling, label]) => slipsOf(spelling).map((slip) => [slip, label] as const)),
);

/** A long label with one slip in it, before a colon. `Treasurer: AC 9` is a name. */
export function misspeltLabelAt(text: string, at: number): FoundLabel | undefined {
  const label = matchAt(/\p{Lu}[\p{L} ./]{5,24}(?=: ?(?!AC|HD|CR)\S)/uy, text, at);
  const spelling = slipsOf(squash(label ?? ""))
    .map((slip) => BY_SLIP.get(slip))
    .find(Boolean);
  return label && spelling ? { ...spelling, label } : undefined;
}

/** The label spelled at this place, whether or not it is meant as one. */
export function labelAt(text: string, at: number): FoundLabel | undefined {
  const label = matchAt(ANY_LABEL, text, at) ?? "";
  const spelling = BY_SPELLING.get(squash(label));
  return spelling && { ...spelling, label };
}
