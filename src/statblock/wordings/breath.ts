import type { Ability, Area, Effect } from "../../rules/model/ability.ts";
import type { Facts } from "./facts.ts";
import { BASIC_GAMES, DICE, ENERGY, type Family, given, phrase, type Setting } from "./family.ts";
import { energyIn, isHalved, outcomeOf, OUTCOMES, saveOf } from "./shapes.ts";

/** The basic games' dragons. A gold one has two breaths, so nothing is assumed of it. */
const COLOURS: readonly (readonly [RegExp, { shape: string; length: number; energy: string }])[] = [
  [/\bwhite\b/i, { shape: "cone", length: 80, energy: "cold" }],
  [/\bblack\b/i, { shape: "line", length: 60, energy: "acid" }],
  [/\bgreen\b/i, { shape: "cloud", length: 50, energy: "gas" }],
  [/\bblue\b/i, { shape: "line", length: 100, energy: "lightning" }],
  [/\bred\b/i, { shape: "cone", length: 90, energy: "fire" }],
];
const DRAGON_WIDTHS: Readonly<Record<string, number>> = { cone: 30, line: 5, cloud: 40 };
const DRAGON_USES = 3;

function isBasicDragon({ name, format }: Setting): boolean {
  return /\bdragons?\b(?! turtle)/i.test(name) && BASIC_GAMES.includes(format);
}

/** Undefined if it has no shape, and null if its shape cannot be drawn. A cloud is a broad line. */
function areaOf(facts: Facts, setting: Setting, usual?: { shape: string; length: number }): Area | null | undefined {
  const [cone, line, cloud, cloudLength] = ["cone", "line", "cloud", "cloudLength"].map((name) => facts.number(name));
  const shape = facts.word("shape") ?? facts.assume(usual?.shape);
  if (!shape) return undefined;
  const size =
    facts.number("length") ??
    (shape === "cloud" ? cloudLength : undefined) ??
    facts.assume(usual?.shape === shape ? usual.length : undefined);
  const width =
    facts.number("width") ??
    { cone, line, cloud }[shape] ??
    facts.assume(isBasicDragon(setting) ? DRAGON_WIDTHS[shape] : undefined);
  if (!size || (shape === "cloud" && !width)) return null;
  return { shape: shape === "cone" ? "cone" : "line", size, ...given({ width }) };
}

function harming(facts: Facts, setting: Setting, energy: string | undefined): Effect | null {
  const isByHitPoints = facts.has("hitPoints");
  const formula = isByHitPoints
    ? "@hp"
    : (facts.dice("dice") ?? facts.assume(isBasicDragon(setting) ? "@hp" : undefined));
  if (!formula) return null;
  const isNegated = facts.has("negates") || facts.has("unsaved");
  const onSave = isHalved(facts) ? "half" : isNegated ? undefined : facts.assume("half");
  return { type: "damage", formula, ...given({ damageType: energy === "gas" ? "poison" : energy, onSave } as const) };
}

export const BREATH: Family = {
  name: "breath",
  about: /(?<!hold |for |holds its |water[ -])\bbreath(?:es?)?\b(?! (?:under)?water| air)/,
  listedAs: /\bbreath/,
  unplayed: [
    phrase`1 times (?:every ${DICE} rounds|per (?:turn|hour|minute))|every ${DICE} rounds`,
    phrase`\d in \d chance per round`,
    phrase`unharmed by (?:its )?own breath`,
  ],
  phrases: [
    phrase`cloud: (?<cloudLength>\d+)' long, (?<cloud>\d+)' wide, \d+' high`,
    phrase`cone: \d+' wide at the mouth, (?<cone>\d+)' wide at (?:the )?far end`,
    phrase`line: (?<line>\d+)' wide along (?:its )?whole length`,
    phrase`shapes of breath weapon|[a-c]\.(?= |$)|\d+' (?:high|tall)|\d' wide at (?:the|its) mouth`,
    phrase`(?<hitPoints>)(?:damage )?(?:equal to|equals|=|as) (?:[a-z]{1,10} ){0,3}(?:current|present|remaining) hp`,
    phrase`(?<length>\d+)' ?(?:long )?(?:x|by) ?(?<width>\d+)'`,
    phrase`(?<width>\d+)'[ -](?:wide|across)(?: at (?:the|its) (?:far )?(?:end|base))?`,
    phrase`(?<length>\d+)'(?:[ -]long)?(?! range| radius| diameter)`,
    phrase`(?<shape>cone|line|cloud)(?:-shaped)?`,
    phrase`(?<energy>${ENERGY})`,
    phrase`(?<gas>)(?:(?:chlorine|poison|poisonous) )?gas`,
    phrase`(?<single>)(?:1|a single) (?:target|victim|opponent)`,
    phrase`(?<negates>)(?:negates|to avoid)`,
    ...OUTCOMES,
  ],
  words: "breath breathe breathes breathing weapon caught in within area damage used use uses out end",
  make(facts, setting) {
    const usual = isBasicDragon(setting) ? COLOURS.find(([colour]) => colour.test(setting.name))?.[1] : undefined;
    const area = areaOf(facts, setting, usual);
    const save = saveOf(facts, setting, "breath", true);
    const outcome = outcomeOf(facts);
    const printed = facts.has("gas") ? "gas" : outcome ? undefined : energyIn(facts.word("energy"));
    const energy = printed ?? (outcome ? undefined : facts.assume(usual?.energy));
    if (outcome) facts.has("negates");
    const effect = outcome ?? harming(facts, setting, energy);
    // A dragon's breath has a shape and a kind, so one with neither has not been understood.
    if (!effect || !save || area === null || (isBasicDragon(setting) && !area)) return null;
    const whom: Partial<Ability> = area ? { area } : { takes: facts.has("single") ? "one" : "many" };
    return {
      ability: { trigger: "use", ...(energy === "gas" && { nature: "gas" }), ...whom, ...save, effects: [effect] },
      perDay: facts.number("perDay") ?? facts.assume(isBasicDragon(setting) ? DRAGON_USES : undefined),
    };
  },
};
