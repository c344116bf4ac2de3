import type { WEAPON_KINDS } from "../../rules/model/item.ts";
import type { SizeName } from "../../rules/model/stature.ts";
import type { AbilityScore } from "../../rules/model/stature.ts";
import type { Powers } from "./powers.ts";
import type { Warning } from "./warnings.ts";

export const FORMATS = [
  "bx",
  "ose",
  "labyrinthLord",
  "swordsWizardry",
  "whiteBox",
  "basicFantasy",
  "dolmenwood",
  "adnd",
  "d20",
] as const;
export type Format = (typeof FORMATS)[number];

export const KINDS = ["construct", "ooze", "plant", "elemental"] as const;
export type Kind = (typeof KINDS)[number];
export const NEEDS = ["silver", "magic"] as const;
export type MoveMode = "land" | "fly" | "swim" | "climb" | "burrow" | "web" | "jump" | "unarmored";
export type ClassicSaves = Record<"death" | "wands" | "paralysis" | "breath" | "spells", number>;
export type SaveBonuses = Record<"fortitude" | "reflex" | "will", number | null>;

export type AttackKind = (typeof WEAPON_KINDS)[number];
/** In feet. */
export type Range = Record<"short" | "medium" | "long", number>;

export interface Attack {
  /** Empty when the block names none. */
  readonly name: string;
  readonly count: number;
  /** Dice or a flat number, such as `1d6+1`. */
  readonly damage: string | null;
  /** The damage as the block gives it, such as `2-7 + poison`. */
  readonly printed: string;
  /** Riders, such as `poison` or `or by weapon`. */
  readonly note: string;
  /** The printed bonus to hit, with one more for each iterative attack. */
  readonly bonuses: readonly number[];
  readonly kind: AttackKind;
  readonly ranged: boolean;
  /** As printed, or else as the weapon of that name has it. */
  readonly range: Range | null;
  readonly touch: boolean;
  /** The lowest roll that threatens a critical, and its multiplier. */
  readonly threat: number | null;
  readonly multiplier: number | null;
  /** Attacks with the same number are made together; each number is an alternative. */
  readonly routine: number;
}

export interface Speed {
  readonly mode: MoveMode;
  readonly printed: number;
  /** Inches are game scale, marked or not. */
  readonly unit: "feet" | "inches";
  readonly feetPerRound: number;
  readonly note: string;
}

export interface Guess<Value> {
  readonly value: Value;
  /** False when the block itself says so. */
  readonly guessed: boolean;
}

export interface Nature {
  readonly size: Guess<SizeName>;
  readonly humanoid: Guess<boolean>;
  readonly undead: Guess<boolean>;
  readonly legs: Guess<number>;
  readonly kind: Guess<Kind | null>;
  /** What a weapon must be to harm it; magic serves for silver too. */
  readonly needs: Guess<(typeof NEEDS)[number] | null>;
}

export interface ArmorClass {
  /** Always ascending. */
  readonly ac: number | null;
  /** The descending number, if one was printed. */
  readonly descendingAc: number | null;
  readonly touchAc: number | null;
  readonly flatFootedAc: number | null;
  readonly unarmoredAc: number | null;
}

export interface PrintedHitDice {
  /** How many dice: 4 for `4+1`, 1 for `1-1`, and 0.5 for `1/2` or for hit points in place of dice. */
  readonly hitDice: number | null;
  readonly hitDiceModifier: number;
  /** The die's sides, if printed. */
  readonly hitDie: number | null;
  readonly hitDiceStars: number;
  /** What to roll for hit points, such as `4d8+1`. */
  readonly hpFormula: string | null;
}

export interface PrintedSaves {
  /** One target for every save. */
  readonly save: number | null;
  readonly saves: ClassicSaves | null;
  readonly saveBonuses: SaveBonuses | null;
  /** A class and level, such as `F2`. */
  readonly saveAs: string;
}

export interface Details {
  readonly thac0: number | null;
  /** Printed, or worked out from a printed THAC0. */
  readonly attackBonus: number | null;
  readonly grapple: number | null;
  readonly initiative: number | null;
  /** On the 2 to 12 scale. */
  readonly morale: number | null;
  readonly xp: number | null;
  readonly xpPerHp: number | null;
  /** Challenge level or rating. */
  readonly challenge: string;
  readonly magicResistance: number | null;
  readonly space: number | null;
  readonly reach: number | null;
  /** Null is "no score". */
  readonly abilities: Record<AbilityScore, number | null> | null;
  readonly alignment: string;
  /** As printed; `speeds` has it read. */
  readonly movement: string;
  readonly appearing: string;
  readonly treasure: string;
  readonly special: string;
  readonly specialAttacks: string;
  readonly specialDefenses: string;
}

/** One stat block, read. Whatever it does not print is null or empty. */
export interface Reading extends ArmorClass, PrintedHitDice, PrintedSaves, Details, Powers {
  readonly name: string;
  /** What stands beside the name, such as `Ftr3`. */
  readonly nameNote: string;
  readonly count: number;
  readonly format: Format;
  readonly detectedFormat: Format;
  /** One number for each creature whose hit points are printed. */
  readonly hp: readonly number[];
  readonly attacks: readonly Attack[];
  /** The d20 alternative to the full attack. */
  readonly singleAttacks: readonly Attack[];
  readonly speeds: readonly Speed[];
  readonly nature: Nature;
  /** Every field as printed, in order. */
  readonly fields: readonly { readonly label: string; readonly text: string }[];
  /** Each field that was not wholly used, as printed. */
  readonly notes: readonly string[];
  /** Prose around the block. */
  readonly leftover: readonly string[];
  readonly warnings: readonly Warning[];
  /** This block's own part of the paste, unchanged. */
  readonly source: string;
}

export interface ReadOptions {
  /** Read every block in this format. */
  readonly format?: Format | undefined;
  /** A format for single creatures, by their place in the result. It wins over `format`. */
  readonly formats?: Readonly<Record<number, Format | undefined>>;
}

export type Refusal =
  | { problem: "noStatBlock" }
  | { problem: "tooLong" | "tooManyBlocks"; limit: number }
  | { problem: "undecoded"; character: string };
export type ReadResult = { ok: true; creatures: Reading[] } | ({ ok: false } & Refusal);
