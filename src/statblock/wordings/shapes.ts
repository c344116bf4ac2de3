/** The parts of an ability that the families have in common, made from the facts. */
import type { Ability, EffectOf } from "../../rules/model/ability.ts";
import { DAMAGE_TYPES } from "../../rules/model/defences.ts";
import type { SaveName } from "../../rules/model/saves.ts";
import type { SizeName } from "../../rules/model/stature.ts";
import { wordInPlay } from "../../rules/sheets/defence-words.ts";
import type { Facts } from "./facts.ts";
import { given, phrase, type Subject } from "./family.ts";

const SAVES: readonly (readonly [RegExp, SaveName])[] = [
  [/^(?:death|poison|doom)/, "death"],
  [/wand|^ray/, "wands"],
  [/^(?:paraly|petrif|hold)|stone/, "paralysis"],
  [/breath|blast/, "breath"],
  [/^(?:spell|magic)/, "spells"],
  [/^fort/, "fortitude"],
  [/^ref/, "reflex"],
  [/^will/, "will"],
];

const D20_SAVES: Partial<Record<SaveName, SaveName>> = { breath: "reflex", spells: "will" };

const SIZES: Readonly<Record<string, SizeName>> = {
  halfling: "small",
  small: "small",
  human: "medium",
  man: "medium",
  medium: "medium",
  ogre: "large",
  large: "large",
};

/** Each group is named for its condition. */
export const OUTCOMES = [
  phrase`(?<paralyzed>)paraly[a-z]+`,
  phrase`(?<petrified>)(?:petrif[a-z]+|turn(?:s|ed|ing)? (?:[a-z]{1,9} )?(?:in)?to stone)(?: permanently)?`,
  phrase`(?<dead>)(?:dies?|(?:drops?|falls?) dead|death|killed|kills|slain|lethal|deadly|fatal)`,
  phrase`(?<asleep>)(?:(?:falls? )?(?:asleep|unconscious(?:ness)?)|sleep)`,
  phrase`(?<stunned>)stun(?:s|ned|ning)?`,
  phrase`(?<blinded>)blind(?:s|ed|ing|ness)?`,
  phrase`(?<charmed>)charm(?:s|ed|ing)?`,
  phrase`(?<confused>)confus(?:es|ed|ion)`,
  phrase`(?<panicked>)(?:fear|terror|flees?|panic(?:ked)?)(?: in (?:fear|terror|panic))?`,
];
const TIMED = ["paralyzed", "asleep", "stunned", "blinded", "confused", "panicked"];
const LASTING = ["petrified", "dead", "charmed"];

/** Null unless there is just one, with a duration if it needs one. */
export function outcomeOf(facts: Facts): EffectOf<"condition"> | null {
  const [condition, other] = [...TIMED, ...LASTING].filter((name) => facts.has(name));
  const lasts = condition === "dead" ? undefined : facts.dice("lasts");
  if (!condition || other || (TIMED.includes(condition) && !lasts)) return null;
  return { type: "condition", condition, ...given({ lasts }) };
}

/**
 * The save as an ability's field. `usual` is meant by a bare "save", and stands in for none at all if `isImplied`.
 * Null where the d20 game prints no DC, since each monster has its own.
 */
export function saveOf(
  facts: Facts,
  { format }: Subject,
  usual: SaveName,
  isImplied = false,
): Pick<Ability, "save"> | null {
  if (facts.has("unsaved")) return {};
  const [printed, isCalled] = [facts.word("save"), facts.has("saved")];
  if (printed === undefined && !isCalled && !isImplied) return {};
  const dc = facts.number("dc");
  if (format === "d20" && dc === undefined) return null;
  const meant = format === "d20" ? (D20_SAVES[usual] ?? "fortitude") : usual;
  const save = SAVES.find(([words]) => words.test(printed ?? ""))?.[1] ?? (isCalled ? meant : facts.assume(meant));
  return { save: { save, ...given({ modifier: facts.number("modifier"), dc }) } };
}

/** Whom it can affect. */
export function limitsOf(facts: Facts): Pick<Ability, "maxSize" | "maxHitDice" | "affects"> {
  return given({
    maxSize: SIZES[facts.word("size") ?? ""],
    maxHitDice: facts.number("hitDice"),
    affects: facts.has("living") ? ("living" as const) : undefined,
  });
}

/** For what comes with a hit. */
export function onHit(facts: Facts): Omit<Ability, "effects"> {
  const outOf = facts.number("outOf");
  const chance = outOf ? Math.round((100 * (facts.number("chances") ?? 0)) / outOf) : facts.number("percent");
  return { trigger: "hit", ...(chance !== undefined && { when: { chance } }), ...limitsOf(facts) };
}

export function energyIn(word: string | undefined): string | undefined {
  return word && wordInPlay(word, DAMAGE_TYPES);
}

export function harmOf(facts: Facts): NonNullable<EffectOf<"condition">["each"]> | null {
  const formula = facts.dice("dice");
  return formula ? { formula, ...given({ damageType: energyIn(facts.word("energy")) }) } : null;
}

export function isHalved(facts: Facts): boolean {
  return [facts.has("half"), facts.has("halves")].includes(true);
}

export function delayOf(facts: Facts): string | undefined {
  return facts.dice("delay") ?? facts.dice("delayed");
}
