/** How far each kind of value reaches. Every repeat is bounded, so no match can take long. */

const { raw } = String;

const ASIDE = raw`(?: ?\([^()]{0,160}\))`;
const NONE = raw`-{1,2}(?! ?\d)|n ?/ ?a|nil|none`;
const SIGNED = raw`(?:[+-] ?)?\d{1,3}`;
/** A space marks thousands only where the digits after it cannot be the count of something else. */
export const BIG = raw`(?:[1-9]\d{0,2}(?:[,.']\d{3}){1,2}(?!\d)|[1-9]\d{0,2} \d{3}(?=$|[,;.)\]]| ?\+| (?:NA|TT|AL|ML|xp)\b)|\d{1,7})`;
const DICE = raw`(?:\d{1,3}(?: ?d\d{1,3}| ?- ?\d{1,4})?|d\d{1,3})(?: ?[+x] ?\d{1,3}|-\d{1,2})?`;
const FRACTION = raw`(?:\d{1,2}[ -])?\d ?/ ?\d{1,2}`;
const DECIMAL = raw`\d{1,3}[.,]\d{1,2}(?!\d)`;
export const METRES = raw`m(?:et(?:er|re)s?)?(?!\p{L})`;
export const LENGTH = raw`(?:${FRACTION}|${DECIMAL}|\d{1,3}) ?(?:ft\.?|feet|'|${METRES})`;
export const MORALE_BAND = raw`unreliable|unsteady|average|avg|steady|elite|champion|fanatic|fearless`;
const STARS = raw`(?: ?\*{1,6}(?!AT))?`;

const AC = raw`${SIGNED}(?: ?\[ ?${SIGNED} ?\])?|\[ ?${SIGNED} ?\]`;
const AC_EXTRA = raw`${ASIDE}| ?[†‡]|\*(?!AT)| ?(?:or|/|to) ?(?:AC ?)?(?:${AC})|[,;]? (?:touch|flat- ?footed|ff):? (?:${SIGNED}|-)`;

const HIT_POINTS = raw` ?(?:hp|hit points?)(?!:| ?\d)`;
const HD_TERM = raw`(?:${FRACTION}|\d?\.\d{1,3}|0,\d{1,3}|\d,5(?!,?\d)|\d{1,3})(?: ?d\d{1,3})?|d\d{1,3}`;
const HD = raw`(?:${HD_TERM})${STARS}(?: ?(?:[+/-]|plus|to|or) ?(?:${HD_TERM})){0,8}(?:${HIT_POINTS}| HD(?!:| ?\d))?${STARS}(?: each| ea\b\.?)?`;

const HP_ONE = raw`(?:\d\.\d{3}|\d{1,4})(?: ?x ?\d{1,2}| ?\(x ?\d{1,2}\))?`;
const BOXES = raw`(?: ?☐){1,400}`;
const HP_NEXT = raw`(?:, ?(?:and )?| and | ?/ ?)${HP_ONE}| \d{1,3}(?![.:]|-\d| ?\p{L})|${BOXES}(?: (?:hp:? ?)?\d{1,4}(?= ?☐))?`;

export const MODE = raw`(?:fl(?:y(?:ing)?|ight|ies)?|sw(?:im(?:ming|s)?)?|cl(?:imb(?:ing)?)?|br|burrow(?:ing)?|wb|webs?|jp|jump(?:ing)?|leap|glid(?:e|ing)|water|unarmou?red)(?!\p{L})`;
export const PACE_UNIT = raw`''|['"Ê]|ft\b\.?|feet|inches|${METRES}`;
export const PACE_NUMBER = raw`${DECIMAL}(?= ?${METRES})|\d[,.]\d{3}(?= ?['f])|\d{1,4}`;
export const PACE_TIME = raw`(?: ?/ ?| per | a )(?:round|rnd|rd|turn)\b`;
const PACE = raw`(?:${PACE_NUMBER})(?: ?(?:${PACE_UNIT}))?(?:${PACE_TIME})?`;
const LEG = raw`(?:(?:in )?${MODE}[:.]? ?${PACE}|[/*@]{0,2} ?${PACE}|\(${PACE}\))${ASIDE}{0,3}(?: (?:when |in )?${MODE}(?![:.]? ?\d))?`;
const NEXT_LEG = raw`(?:[,;] ?| ?/ ?| or | )(?=(?:in )?${MODE})(?!CL ?[\dAB]{1,2} ?/)|, (?=${PACE} ${MODE})| ?(?=[/*@])`;

const CLASS = raw`(?:fighter|cleric|thief|magic[- ]{1,2}user|dwarf|elf|halfling|ftr|mu|m-u|[fctmdeh])`;
const CLASS_LEVEL = raw`${CLASS}[ :-]{0,2}\d{1,2}(?:-\d{1,2})?`;
const BONUS = raw`:? ?(?:${SIGNED}|-)\*?${ASIDE}?`;
const FIVE_SAVES = raw`D ?\d{1,2}(?:,? ?[WPRHBS] ?\d{1,2}){4}`;
const THREE_SAVES = raw`Fort(?:itude)?${BONUS}[,;]? Ref(?:lex)?${BONUS}[,;]? Will${BONUS}`;
export const SAVE_AS = raw`${CLASS_LEVEL}(?: ?/ ?${CLASS_LEVEL}){0,2}|NM|NH|normal (?:man|human)|0[- ](?:level )?human`;

export const ABILITY_NAMES = {
  str: "Strength|Str|St|S",
  dex: "Dexterity|Dex|Dx|De|D",
  con: "Constitution|Con|Cn|Co|C",
  int: "Intelligence|Int|In|I",
  wis: "Wisdom|Wis|Wi|Ws|W",
  cha: "Charisma|Cha|Chr|Ch|X",
};
const SCORE = raw`(?:${Object.values(ABILITY_NAMES).join("|")}|Com|Cm)[:=]? ?(?:\d{1,2}(?:/\d{2,3})?(?![d-]\d)|-{1,2}|Ø)\*?${ASIDE}?`;
const ALIGNMENT = raw`(?:(?:always|usually|often|any|true) )?(?:(?:lawful|chaotic|neutral)(?:[ -](?:good|evil|neutral))?|law|chaos|neutrality)|any|unaligned|varies|variable|[LNC][GNE]?`;
const XP = raw`${BIG}(?: ?\+ ?\d{1,3} ?(?:/|per) ?hp)?(?: ?xp(?!:| ?\d))?(?: ?(?:each|ea\b\.?))?${ASIDE}?`;
const SIZE = raw`fine|diminutive|tiny|small|medium(?:- ?sized?)?|large|huge|gargantuan|colossal`;
const TYPE = raw`aberration|animal|(?:magical )?beast|construct|dragon|elemental|(?:demi-)?fey|giant|(?:monstrous )?humanoid|ooze|outsider|plant|shapechanger|undead|vermin|mortal|fairy|bug|fungus|monstrosity`;
const SIZE_TYPE = raw`(?:[LNC][GNE]? )?(?:${SIZE}) (?:${TYPE})(?: ?\([^()\d]{0,120}\))?(?: ?- ?[a-z. -]{4,24}?- ?(?:${ALIGNMENT})(?: alignment)?)?`;
const NPC_CLASS = raw`(?:Ftr|Thf|Clr|Wiz|Sor|Rog|Rgr|Pal|Brd|Bbn|Drd|Mnk|War|Com|Exp|Ari|Adp|Asn|Ill|Fighter|Cleric|Thief|Magic-User|Dwarf|Elf|Halfling|M-?U|[FCTMPRIAEHD]) ?\d{1,2}`;

const SPAN = raw`\d{1,2}(?: ?- ?\d{1,2})?`;
const BANDS = raw`(?:${MORALE_BAND})(?:(?: ?[-/] ?| to )(?:${MORALE_BAND}))?`;

/** A value ends at the end of a word, and never at a lost character that more digits follow. */
function shape(source: string, flags = "i"): RegExp {
  return new RegExp(raw`(?:${source})(?!(?<=[\p{L}\d])[\p{L}\d]|\ufffd ?\d)`, `uy${flags}`);
}

export const CLASS_AND_LEVEL = new RegExp(
  raw`\b(?:NM|${NPC_CLASS}|\d{1,2}(?:st|nd|rd|th)[- ][Ll]evel|(?:[Ll]evel|[Ll]vl) \d{1,2})\b`,
  "g",
);

export const SHAPES = {
  ac: shape(raw`(?:${AC})(?:${AC_EXTRA}){0,10}|no hit roll required|(?:can )?always (?:be )?hit`),
  hd: shape(raw`${HD}(?:${ASIDE}| ?\[[^\][]{0,30}\]){0,2}${STARS}`),
  hp: shape(
    raw`(?:\d{1,2}d\d{1,2}(?: ?[+-] ?\d{1,3})?|\d{1,3}-\d{1,3}|${HP_ONE}(?:${HP_NEXT}){0,120})(?: each| ea\b\.?)?${ASIDE}{0,2}`,
  ),
  level: shape(raw`\d{1,2}${STARS}`),
  move: shape(raw`${LEG}(?:(?:${NEXT_LEG})${LEG}){0,8}|${NONE}`),
  save: shape(raw`(?:${FIVE_SAVES}|${THREE_SAVES}|(?:as )?(?:${SAVE_AS})|\d{1,2}\+?|${NONE})${ASIDE}?`),
  morale: shape(raw`(?:(?:${BANDS},? )?${SPAN}(?: ${BANDS})?|[a-z /-]{3,24}\(${SPAN}\)|${BANDS}|${NONE})${ASIDE}?`),
  thac0: shape(raw`(?:${AC})${ASIDE}?|${NONE}`),
  bonus: shape(raw`(?:${SIGNED}|-)(?: ?/ ?(?:${SIGNED}|-)){0,4}\*?${ASIDE}?`),
  alignment: shape(raw`(?:${ALIGNMENT})(?:(?: or | ?/ ?)(?:${ALIGNMENT})){0,3}${ASIDE}?|${NONE}`),
  xp: shape(raw`${XP}|${NONE}`),
  levelXp: shape(raw`(?:\d{1,2}\+?|[AB]|[IVX]{1,4}|<1) ?/ ?${XP}`),
  challenge: shape(raw`(?:${FRACTION}|0?\.\d{1,3}|0,\d{1,3}|\d{1,2}|[AB])${ASIDE}?`),
  percent: shape(raw`(?:\d{1,3} ?%?|standard|${NONE})${ASIDE}?`),
  appearing: shape(raw`(?:${DICE}${ASIDE}?)(?:,? (?:wild|lair) ${DICE}){0,2}|(?:wild|lair) ${DICE}(?:, lair ${DICE})?`),
  treasure: shape(
    raw`(?:[Nn]one|Nil|-|[IVX]{1,6}|[A-Z])(?: ?x ?\d{1,2})?(?:(?:, | ?\+ ?)(?:[IVX]{1,6}|[A-Z])(?![\p{L}:]| ?\d)){0,8}(?: ?\+ ?${BIG} ?[cseg]p)?${ASIDE}?`,
    "",
  ),
  size: shape(raw`(?:${SIZE_TYPE}|${SIZE}|man- ?sized?|[TSMLHG])${ASIDE}?`),
  abilities: shape(raw`${SCORE}(?:[,;]? ${SCORE}){2,6}`),
  space: shape(raw`${LENGTH}(?: by ${LENGTH})?${ASIDE}?(?:(?: ?/ ?|[;,]? Reach:? )${LENGTH}${ASIDE}?)?`),
};

/** Values that are known by their look, with no label before them. */
export const UNLABELLED = {
  size: shape(raw`${SIZE_TYPE}(?=; (?:HD|AC|hp)\b|[;,.]? (?:(?:Hit Dice|HD):? [\d/ ]{1,6}d\d|Init|Level\b))`),
  save: shape(raw`${THREE_SAVES}|${FIVE_SAVES}${ASIDE}?`, ""),
  abilities: SHAPES.abilities,
  classLevel: shape(
    raw`(?<=[;,:(] ?)(?:NM|${NPC_CLASS}(?: ?/ ?${NPC_CLASS}){0,2})(?=[;,] (?:hp|HP|AC|MV|[#*] ?AT))`,
    "",
  ),
};

const THROW = raw`(?:\d{0,2}d\d{1,3}|\d{1,2}-\d{1,3})(?: ?[+-] ?\d{1,2}(?![d\d]))?`;
const BLOW = raw`${THROW}(?: ?\+ ?\p{Ll}{3,20})?`;
const NAMED_BLOW = raw`(?:\d{1,2} (?:x )?)?(?:\p{L}[\p{L}-]{1,20} ){1,4}\(${THROW}[^()]{0,60}\)`;

/** Values that terse blocks leave bare, which are known only by standing straight after another value. */
export const BARE = {
  attacks: shape(raw`${NAMED_BLOW}(?:(?:,? (?:or|and) |, ?| ?/ ?)${NAMED_BLOW}){0,8}`, ""),
  damage: shape(raw`${BLOW}(?:(?: ?/ ?| or )${BLOW}){0,12}`, ""),
  save: shape(raw`(?:MU|[FCTMDEH])\d{1,2}|NM`, ""),
};
