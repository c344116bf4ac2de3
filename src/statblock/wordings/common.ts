/** The wordings that every family shares. */
import { tokensOf } from "../text/words.ts";
import { DICE, ENERGY, phrase, TIME } from "./family.ts";

const SAVE = String.raw`death(?: ray)?(?: or poison)?|poison(?: or death)?|doom|(?:magic )?wands?|rays?|paraly[a-z]+(?: or petrif[a-z]+)?|petrif[a-z]+(?: or paraly[a-z]+)?|(?:turn(?:ing)? to )?stone|hold|(?:dragon )?breath(?: weapons?| attacks?)?|blast|spells?(?![a-z-])|magic`;
const D20_SAVE = "fort(?:itude)?|ref(?:lex)?|will";
const SIZE = "human|man|medium|halfling|small|ogre|large";

/** A save's name is not what the power is about. */
export const NAMED_SAVE = phrase`save vs (?<save>${SAVE})`;

export const COMMON_PHRASES = [
  phrase`(?:the|this) save dc is [a-z]{3} based(?: and includes a \+\d racial bonus)?`,
  phrase`(?<unsaved>)(?:with )?no save(?: allowed)?`,
  phrase`(?<=save(?: vs [a-z ]{1,25})?[ ,(:]{1,2})(?:(?:at|with) (?:a )?)?(?:(?:bonus|penalty) of )?(?<modifier>[+-]\d)(?: bonus| penalty)?(?! (?:to|on) (?!the (?:roll|die)))(?: (?:to|on) the (?:roll|die))?`,
  phrase`(?<modifier>[+-]\d)(?: bonus| penalty)? (?:(?:to|on) )?(?:the )?(?=save)save(?<saved>)(?: vs (?<save>${SAVE}))?`,
  phrase`(?:if|unless|on) (?:[a-z]{1,8} ){0,4}(?=save)save(?<saved>)(?: vs (?<save>${SAVE}))?(?: (?:is )?(?:fails|failed|made|succeeds))?(?<!unless (?:[a-z]{1,8} ){0,8}fail(?:s|ed))`,
  NAMED_SAVE,
  phrase`(?<save>${D20_SAVE})(?: save)?(?: negates)?,? \(?dc (?<dc>\d\d?)`,
  phrase`dc (?<dc>\d\d?) (?<save>${D20_SAVE})(?: save)?`,
  phrase`(?<saved>)(?:save )?dc (?<dc>\d\d?)`,
  phrase`(?<saved>)save`,
  phrase`(?<half>)(?:for )?(?:half|1/2)(?: damage)?|(?<halves>)halves`,
  phrase`(?:if|when|whenever|once|each time|every time) (?:(?:a|the|it|its|they|bite|attack|victim|target|is|are) ){0,4}(?:hits?|bites|bitten|stings|stung|struck|touche[sd]|successful)(?! (?:by|with) (?:a |an )?(?:silver|magic))`,
  phrase`(?:can be used |usable )?(?:but no more than |up to )?(?<perDay>\d\d?) per day`,
  phrase`(?<percent>\d\d?)% chance|(?<chances>\d) in (?<outOf>\d\d?) chance`,
  phrase`(?:in|within|after) (?<delay>${TIME})|(?<delayed>${TIME}) later`,
  phrase`(?<lasts>${TIME})`,
  phrase`(?:creatures |those )?larger than (?:an? )?(?<size>${SIZE})(?:s|-sized?)? (?:are|is) (?:unaffected|immune)`,
  phrase`(?:up to )?(?<size>${SIZE})[- ]sized?,? \(?or (?:smaller|less)\)?`,
  phrase`(?<hitDice>\d\d?) (?:hd|hit dice) or (?:less|fewer)`,
  phrase`(?<living>)living(?= (?:creature|being|foe|target|opponent|victim))`,
  phrase`(?<dice>${DICE})(?: hp)?(?: of)?(?: (?:extra|additional|automatic))?(?: (?<energy>${ENERGY}))?(?: damage)?(?! ?['%]| (?:to|on|or|in|times|hd|levels?)\b)(?<![+-]\d{1,3}(?<![d\d][+-]\d{1,3}))`,
];

/** What names a blow, with the name that an attack would have. */
export const BLOWS: Readonly<Record<string, string>> = {
  bite: "bite",
  bites: "bite",
  bitten: "bite",
  sting: "sting",
  stings: "sting",
  stinger: "sting",
  stung: "sting",
  claw: "claw",
  claws: "claw",
  tentacle: "tentacle",
  tentacles: "tentacle",
};

/** Words that add nothing to what a power does. None of them limits it, or denies it. */
export const COMMON_WORDS = new Set([
  ...Object.keys(BLOWS),
  ...tokensOf(`a an the its their his her it they them he she this these that those who which whom of by with to on upon at as for from
    and or be is are been being become becomes will must can may has have do does doing any anyone all each every
    creature creatures monster character characters victim victims target targets opponent opponents foe foes prey
    hit hits hitting struck touch touches touched attack attacks successful successfully make makes succeed succeeds fail fails failed failing
    cause causes causing inflict inflicts inflicting deal deals dealing suffer suffers suffering take takes taking
    negates negated avoid avoids resist also then instantly immediately automatic automatically special
    whoever anybody anything everyone everybody someone somebody person people persons enemy enemies adventurer adventurers pc pcs
    being beings thing whom whose him itself themselves there so thus else otherwise in into out up off able need needs needed roll rolls
    get gets got give gives given go goes going fall falls leave leaves left bring brings carry carries result results effect effects power ability
    blow blows strike strikes land lands landed wound wounds wounded hurt hurts injured scratch scratches scratched caught affect affects affected
    allow allows allowed resists resisted prevent prevents escape last lasts lasting further additional extra very horrible terrible powerful potent
    dreadful vile foul chilling icy mere slightest simply just straight away outright spot use uses used using`),
]);

/** Headings that name a knack of the monster's own. Any other may be a condition, a shape or another creature. */
export const PLAIN_HEADING =
  /^(?:stealthy?|silent|sneaky|camouflaged?|tough|hardy|thick (?:hide|skin)|weakness|weakening|healing|powers?|special)$/;

/** What shows that a sentence which was not understood may be a rule, and is not just colour. */
export const RULE_WORDS =
  /\d|\b(?:only|unless|if|except|but|however|when|while|until|not|no|cannot|never|immune|unaffected|save|instead|chance|half|double|must|once|without|during|none|nor|elves|dwarves|halflings)\b/;
