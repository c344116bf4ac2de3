import type { LabelledValue } from "../text/labelled-value.ts";
import type { Key } from "../text/labels.ts";
import { type Format, FORMATS } from "./types.ts";

/** What a descending AC and its ascending twin add up to; null where AC is printed ascending. */
export const AC_SUM: Record<Format, number | null> = {
  bx: 19,
  ose: 19,
  labyrinthLord: 19,
  swordsWizardry: 19,
  whiteBox: 19,
  adnd: 20,
  basicFantasy: null,
  dolmenwood: null,
  d20: null,
};

type Points = Partial<Record<Format, number>>;

const basic = (points: number): Points => ({ bx: points, ose: points, labyrinthLord: points });
const original = (points: number): Points => ({ swordsWizardry: points, whiteBox: points });

/** Each pattern is tried on `label=value`. None looks at how high the AC is. */
const CLUES: [Key, RegExp, Points][] = [
  ["ac", /\[/, { ose: 4, ...original(4) }],
  ["ac", /touch|flat|natural|Dex|size/i, { d20: 6 }],
  ["ac", /[†‡]|\([ms]\)|=1\d \(1\d\)/, { basicFantasy: 4 }],
  ["ac", /^ARMOR/, { adnd: 1 }],
  ["ac", /^AAC/, { basicFantasy: 2 }],
  ["hd", /\*/, { ...basic(1), basicFantasy: 1 }],
  ["hd", /\(\+\d+\)/, { basicFantasy: 3 }],
  ["hd", /d\d+.*\(\d+ ?hp\)/, { d20: 2 }],
  ["hp", /☐/, { basicFantasy: 3 }],
  ["hp", /=\d+d\d+.*\(/, { dolmenwood: 3 }],
  ["hp", /HD\)/, { d20: 5 }],
  ["level", /^Level/i, { dolmenwood: 1 }],
  ["attacks", /^Att=/, { ose: 1, dolmenwood: 1 }],
  ["attacks", /=\[?\d+ ?x /, { ose: 2 }],
  ["attacks", /^Atk=/i, { ...original(1), d20: 1 }],
  ["attacks", /^ATK=/, { whiteBox: 0.5 }],
  ["attacks", /^# ?At=/, { basicFantasy: 2 }],
  ["attacks", /^[#*] ?AT=/, { bx: 1, labyrinthLord: 1, adnd: 1 }],
  ["attacks", /^No\.? of/i, { basicFantasy: 2, adnd: 2 }],
  ["attacks", /\d (?:melee|ranged)/, { d20: 6 }],
  ["attacks", /\(\+\d+[,)]/, { dolmenwood: 2 }],
  ["damage", /^Dam=/i, { basicFantasy: 2 }],
  ["damage", /^DG=/i, { labyrinthLord: 3 }],
  ["damage", /^Damage ?\//i, { adnd: 5 }],
  [
    "move",
    /=(?:[\d,.]+ ?(?:['Ê]|ft\.?|feet|m)|\d*[369]0|1[258]0|2[147]0) ?\([\d,.]+ ?(?:['Ê]|ft\.?|feet|m)?\)/,
    basic(3),
  ],
  ["move", /^Move in/i, original(9)],
  ["move", /^Movement=\d\d?(?:$|,)|^M(?:V|ovement)=1?\d \(\d+\)/i, { adnd: 2 }],
  ["move", /=\(\d+'\)/, { bx: 3 }],
  ["move", /=\W{0,2}\d\d? ?(?:"|'')/, { adnd: 5 }],
  ["move", /^MV=\d\d?(?:$|,| ?\/)|\b(?:Fl|Sw|Br|Wb|Jp) \d/, { adnd: 2 }],
  ["move", /^Move=\d\d?(?:$| ?[(/])/i, original(2)],
  ["move", /=[1-6]0 ?'(?! ?\()|Unarmored/, { basicFantasy: 2 }],
  ["move", /^Mv=/, { basicFantasy: 1 }],
  ["move", /^Sp.*(?:ft|\d ?m\b)|squares/i, { d20: 4 }],
  ["move", /^Speed=\d+(?! ?ft| ?m\b|,?\d)/i, { dolmenwood: 2 }],
  ["save", /Fort/i, { d20: 8 }],
  ["save", /W ?\d+,? ?P/i, { ose: 6 }],
  ["save", /R ?\d+,? ?H/i, { dolmenwood: 9 }],
  ["save", /=\d+\+?(?:$| ?\()/, original(4)],
  ["save", /=(?!Fort|D ?\d+,? ?[WR]|None|Nil)\p{L}|human/iu, { ...basic(3), basicFantasy: 3 }],
  ["save", /^Sv=/, { basicFantasy: 1 }],
  ["save", /^Save As/i, { basicFantasy: 1, bx: 1 }],
  ["save", /^SAV=/, { whiteBox: 2 }],
  ["save", /=0 Human/i, { labyrinthLord: 1 }],
  ["morale", /^M[lI]=/, { basicFantasy: 2 }],
  ["morale", /=(?:\d|1[0-2])(?!\d)/, { ...basic(1.5), basicFantasy: 1.5, dolmenwood: 1.5 }],
  ["morale", /=(?:1[3-9]|20|[a-z /-]+\(|[a-z]{5}|\d+ ?- ?\d)/i, { adnd: 4 }],
  ["thac0", /\[/, { ose: 4 }],
  ["thac0", /=\d+$/, { adnd: 2, ose: 1, bx: 1 }],
  ["attackBonus", /^BHB/, { whiteBox: 5 }],
  ["attackBonus", /^Base/i, { d20: 4 }],
  ["alignment", /=(?:[LNC][GE]|[LC]N)\b|good|evil/i, { adnd: 2, d20: 2 }],
  ["alignment", /=/, { basicFantasy: -2 }],
  ["xp", /hp/i, { adnd: 4 }],
  ["levelXp", /^C/i, { swordsWizardry: 6, whiteBox: 5 }],
  ["levelXp", /^HDE/i, { whiteBox: 7, swordsWizardry: 4 }],
  ["levelXp", /^Level/i, { adnd: 6 }],
  ["challenge", /^CR|Rating/i, { d20: 5 }],
  ["magicResistance", /=/, { adnd: 3 }],
  ["appearing", /^No\.? ?Enc\.?=/i, { labyrinthLord: 4 }],
  ["appearing", /^NA=/, { ose: 1, bx: 1 }],
  ["treasure", /^H/i, { labyrinthLord: 5 }],
  ["size", /^(?:SZ|Size)=/i, { adnd: 3 }],
  ["size", /^(?:Size\/Type)?=/i, { d20: 3, dolmenwood: 2 }],
  ["special", /^SP=/, { whiteBox: 2 }],
  ["specialAttacks", /=/, { adnd: 1, d20: 1 }],
  ["specialDefenses", /^SD|Def/i, { adnd: 2 }],
  ["initiative", /=/, { d20: 3 }],
  ["fullAttack", /=/, { d20: 5 }],
  ["other", /^(?:Climate|Frequency|Rarity|Activity|Diet|% in|IN=)/i, { adnd: 3 }],
];

const SURE_LEAD = 3;
const LATER_LABELS: readonly Key[] = ["attacks", "damage", "thac0", "save"];

/** The likeliest format. It is sure if every format that would give another AC is well behind. */
export function detectFormat(fields: readonly LabelledValue[]): { format: Format; sure: boolean } {
  const found = CLUES.filter(([key, clue]) =>
    fields.some((field) => field.key === key && clue.test(`${field.label}=${field.text.slice(0, 120)}`)),
  ).map(([, , points]) => points);
  const labelOf = (wanted: Key): string | undefined => fields.find(({ key }) => key === wanted)?.label;
  // Only AD&D prints no saves, and of the two that print "No. of Attacks", Basic Fantasy prints no alignment.
  if (labelOf("save") === undefined) found.push({ adnd: labelOf("damage") ? 1 : 0 });
  else if (/^No\.? of/i.test(labelOf("attacks") ?? "") && !labelOf("alignment")) found.push({ basicFantasy: 6 });
  // The original game moves in inches too, but prints neither a number of attacks nor their damage.
  if (labelOf("move") && !fields.some(({ key }) => LATER_LABELS.includes(key))) found.push(original(3));
  const score = (format: Format): number => found.reduce((sum, points) => sum + (points[format] ?? 0), 0);
  const format = FORMATS.reduce((best, other) => (score(other) > score(best) ? other : best));
  const rivals = FORMATS.filter((other) => AC_SUM[other] !== AC_SUM[format]);
  return { format, sure: rivals.every((rival) => score(format) - score(rival) >= SURE_LEAD) };
}
