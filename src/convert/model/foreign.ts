/** An actor of any of the three systems, in one form: ascending AC, pounds, gold pieces and plain text. Null is "not given". */
import type { Coins } from "../../rules/model/coins.ts";
import type { AbilityScore } from "../../rules/model/stature.ts";
import type { ClassicSaves, Format, Range } from "../../statblock/model/types.ts";
import type { Fact, Remarks } from "./remarks.ts";
import type { Stored } from "./stored.ts";

export interface Described {
  readonly name: string;
  readonly img: string;
  readonly text: string;
  readonly facts: readonly Fact[];
}

export interface ForeignGoods extends Described {
  readonly quantity: number;
  /** Of each. */
  readonly weight: number;
  readonly cost: number;
  /** Null in a system that does not say. */
  readonly equipped: boolean | null;
}

export interface ForeignWeapon extends ForeignGoods {
  readonly type: "weapon";
  readonly damage: string;
  readonly bonus: number;
  readonly bonusHurts: boolean;
  readonly melee: boolean;
  readonly missile: boolean;
  readonly range: Range | null;
  readonly twoHanded: boolean;
  readonly charges?: boolean;
  /** A flask that bursts on what it is thrown at. */
  readonly splashes?: boolean;
  /** What else a monster's hit does. */
  readonly rider: string;
  readonly save: string;
  readonly blows: number | null;
  /** Those with the same word strike together. */
  readonly routine: string;
}

export interface ForeignArmour extends ForeignGoods {
  readonly type: "armor";
  readonly kind: "light" | "heavy" | "shield" | null;
  /** What it adds to AC, with any plus. */
  readonly bonus: number | null;
}

export interface ForeignGear extends ForeignGoods {
  readonly type: "gear";
  readonly valuable: boolean;
  /** The quantity of a full one, where that is counted down: 6 torches, or a lantern's 24 turns. */
  readonly full?: number;
}

export interface ForeignSpell extends Described {
  readonly type: "spell";
  readonly level: number | null;
  readonly caster: string;
  readonly prepared: number;
  readonly left: number;
  readonly range: string;
}

export interface ForeignAbility extends Described {
  readonly type: "ability";
  readonly save: string;
  /** The dice, and the most that succeeds. */
  readonly roll: string;
  readonly atMost: number | null;
}

export type ForeignItem = ForeignWeapon | ForeignArmour | ForeignGear | ForeignSpell | ForeignAbility;

export interface ForeignCreature {
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly ac: number | null;
  readonly attackBonus: number | null;
  readonly saves: Readonly<Record<keyof ClassicSaves, number | null>>;
  readonly initiative: number;
  readonly missileBonus: number;
  readonly xp: number | null;
  readonly alignment: string;
  /** As it was typed. */
  readonly movement: string;
  /** Feet a round, where the system stores a number. */
  readonly speed: number | null;
  readonly notes: string;
  readonly coins: Partial<Coins>;
  readonly items: readonly ForeignItem[];
}

export interface ForeignMonster extends ForeignCreature {
  /** As a stat block has them, with any stars. */
  readonly hitDice: string;
  /** The maxima that a sheet is left with when its tokens roll their own. */
  readonly idleHp: readonly number[];
  readonly morale: string;
  readonly meleeBonus: number;
  readonly appearing: string;
  readonly treasure: string;
  readonly special: string;
}

export interface ForeignCharacter extends ForeignCreature {
  readonly className: string;
  readonly race: string;
  readonly level: number | null;
  readonly hitDie: number | null;
  readonly nextLevel: number | null;
  readonly scores: Readonly<Record<AbilityScore, number | null>>;
  /** Only where they are typed by hand. */
  readonly modifiers: Readonly<Partial<Record<AbilityScore, number>>>;
  /** To all its weapons, beyond what STR gives. */
  readonly damageBonus: number;
  /** Spells a day, from the first level. */
  readonly slots: readonly number[];
  /** Whether its load slows it, or its speed is typed. */
  readonly isSlowedByLoad: boolean;
  readonly retainer: { readonly loyalty: number | null; readonly share: number | null } | null;
}

export type SystemName = Extract<Format, "ose" | "basicFantasy" | "swordsWizardry">;

/** How one system's documents are recognised and read. */
export interface ForeignSystem {
  readonly name: SystemName;
  readonly ids: readonly string[];
  readonly monsterType: string;
  readonly unarmouredAc: number;
  /** Whether an actor's fields look like this system's. */
  readonly fits: (system: Stored) => boolean;
  readonly character: (actor: Stored, remarks: Remarks) => ForeignCharacter;
  readonly monster: (actor: Stored, remarks: Remarks) => ForeignMonster;
}
