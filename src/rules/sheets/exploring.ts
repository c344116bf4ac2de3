/** A character's chances to hear, to find and to force. */
import { baseOf } from "../base/games.ts";
import { type Exploration, EXPLORATIONS } from "../deals/dungeon.ts";
import type { Rules } from "../model/declared.ts";
import type { CHECK_KINDS } from "../model/intent.ts";
import type { AbilityScore } from "../model/stature.ts";
import type { ActorSheet, CharacterData } from "./actors.ts";
import { classSkillsOf } from "./character.ts";
import { classItemIn, classOf } from "./class-of.ts";
import { modifierIn } from "./creature-of.ts";
import { EXPLORING_USES, type ItemSheet } from "./items.ts";

export type Feat = (typeof EXPLORING_USES)[number];

/** What each attempt rolls for. */
export const FEATS: Record<Exploration, readonly Feat[]> = {
  listen: ["listen"],
  search: ["search"],
  forceDoor: ["forceDoor"],
  findTraps: ["roomTraps", "treasureTraps"],
};

/** In a dungeon, a turn's careful walk is three times a round's move. */
export function feetATurn(feetARound: number): number {
  return feetARound * 3;
}

/** For a d20, `value` is the whole bonus. */
export interface Chance {
  readonly kind: (typeof CHECK_KINDS)[number];
  readonly value: number;
}

type Named = ItemSheet & { readonly name?: string };

/** Skills that were made before a skill could name these uses are known by what they are called. */
const USUAL_NAMES: Record<Feat, RegExp> = {
  listen: /^(hear noises?|listen(ing)?( at doors?)?)$/,
  search: /^(search(ing)?|(find|detect) secret doors?)$/,
  roomTraps: /^(find|detect) room traps?$/,
  treasureTraps: /^find(( or | and |\/)remove)?( treasure)? traps?$/,
  forceDoor: /^(force|open) (stuck )?doors?$/,
};

const ABILITIES: Record<Feat, AbilityScore> = {
  listen: "wis",
  search: "int",
  roomTraps: "int",
  treasureTraps: "int",
  forceDoor: "str",
};

/** The highest STR for 1 in 6, for 2 in 6, and so on. */
const DOOR_BANDS = [8, 12, 15, 17];

/** By level. The last serves for the rest. */
const THIEVES: Partial<Record<Feat, Chance["value"][]>> = {
  listen: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5],
  treasureTraps: [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99],
};
const TOP_RANKS = 23;

const KEEN: readonly [RegExp, Record<Rules["base"], readonly Feat[]>][] = [
  [/\bdwar[fv]/i, { classic: ["listen", "roomTraps"], d20: ["roomTraps"] }],
  [/\bel[fv]/i, { classic: ["listen", "search"], d20: ["listen", "search"] }],
  [/\bhalfling/i, { classic: ["listen"], d20: ["listen"] }],
];

function featOf({ use, name = "" }: { readonly use: string; readonly name?: string }): Feat | undefined {
  const called = name.trim().toLowerCase().replace(/\s+/g, " ");
  return EXPLORING_USES.find((feat) => (use ? use === feat : USUAL_NAMES[feat].test(called)));
}

/** The attempt that a skill serves, if it serves one. */
export function attemptWith(skill: Parameters<typeof featOf>[0]): Exploration | undefined {
  const feat = featOf(skill);
  return feat && EXPLORATIONS.find((name) => FEATS[name].includes(feat));
}

function usesD20(rules: Rules): boolean {
  return baseOf(rules).abilityCheck === "d20";
}

/** Where no table says: a thief's by its level, and a demihuman's if the sheet calls it one. */
function byCalling(rules: Rules, data: CharacterData, items: readonly Named[], feat: Feat): Chance | undefined {
  const { basis, tables } = classOf(data, items);
  if (tables[rules.base].levels.length) return undefined;
  const level = Math.max(1, data.level);
  const values = basis === "thief" && THIEVES[feat];
  if (values && usesD20(rules)) return { kind: "d20", value: Math.min(level + 3, TOP_RANKS) };
  if (values) return { kind: feat === "listen" ? "inSix" : "percent", value: values.slice(0, level).at(-1) ?? 0 };
  const isKeen =
    !classItemIn(items) && KEEN.some(([kin, feats]) => kin.test(data.title) && feats[rules.base].includes(feat));
  return isKeen ? { kind: usesD20(rules) ? "d20" : "inSix", value: 2 } : undefined;
}

function skilled(rules: Rules, sheet: ActorSheet, items: readonly Named[], feat: Feat): Chance | undefined {
  const own = items.flatMap((item) => (item.type === "skill" ? { ...item.system, name: item.name ?? "" } : []));
  const isIt = (skill: { use: string; name: string }): boolean => featOf(skill) === feat;
  if (sheet.type !== "character") return own.find(isIt);
  const skills = [...own, ...classSkillsOf(rules, sheet.system, items)];
  return skills.find(isIt) ?? byCalling(rules, sheet.system, items, feat);
}

/** Only those who have the skill find traps on treasure. */
function anybodys(rules: Rules, { system }: ActorSheet, feat: Feat): Chance | undefined {
  if (feat === "treasureTraps") return undefined;
  if (usesD20(rules)) return { kind: "d20", value: 0 };
  const better = feat === "forceDoor" ? DOOR_BANDS.filter((most) => system.abilities.str > most).length : 0;
  return { kind: "inSix", value: 1 + better };
}

/** A skill of its own, or else its class's, or else anybody's. Null if it cannot try. */
export function chanceOf(rules: Rules, sheet: ActorSheet, items: readonly Named[], feat: Feat): Chance | null {
  const chance = skilled(rules, sheet, items, feat) ?? anybodys(rules, sheet, feat);
  if (!chance) return null;
  const { kind, value } = chance;
  return { kind, value: value + (kind === "d20" ? modifierIn(rules, sheet, ABILITIES[feat]) : 0) };
}
