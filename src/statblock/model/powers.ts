import type { Ability } from "../../rules/model/ability.ts";
import type { Trait } from "../../rules/model/profile.ts";

export const FAMILY_NAMES = [
  "breath",
  "gaze",
  "swallow",
  "hug",
  "regeneration",
  "poison",
  "disease",
  "abilityDamage",
  "cling",
  "drain",
  "fear",
  "charm",
  "paralysis",
  "petrification",
  "stun",
  "aura",
  "charge",
  "trample",
  "surprise",
  "saveBonus",
  "extraDamage",
  "defences",
  "feats",
] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];

/** In the words of `DEFENCE_LISTS`. */
export interface Defences {
  readonly harmedBy?: "silver" | "magic";
  readonly leastPlus?: number;
  readonly harmedAlsoBy?: readonly string[];
  readonly immunities?: readonly string[];
  readonly halves?: readonly string[];
  readonly reduction?: number;
  readonly reductionBypass?: string;
  readonly turnResistance?: number;
  readonly traits?: readonly Trait[];
}

/** Words of the block that the GM must play by hand. */
export interface Reminder {
  readonly family: FamilyName | null;
  /** Its heading, if it has one. */
  readonly name: string;
  readonly words: string;
}

/** What some words of the block come to in play. It has one of `ability`, `weaponTrait` and `defences`. */
export interface Power extends Reminder {
  readonly family: FamilyName;
  /** Whether a usual rule stands in for something that the block does not print. */
  readonly assumed: boolean;
  /** The sentences among its words that are not played. */
  readonly unplayed: string;
  /** The attacks that carry it, by their place. With none, it is the creature's own. */
  readonly attacks: readonly number[];
  /** What is listed as an attack, but is this power. */
  readonly replaces: readonly number[];
  /** The parts of those attacks' notes that it plays. */
  readonly riders: readonly string[];
  readonly ability?: Ability;
  readonly perDay?: number;
  readonly weaponTrait?: "charges" | "tramples";
  readonly defences?: Defences;
}

export interface Powers {
  readonly powers: readonly Power[];
  readonly reminders: readonly Reminder[];
}
