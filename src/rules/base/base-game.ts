import type { Creature } from "../model/creature.ts";
import type { Range, Weapon } from "../model/item.ts";
import type { SaveName, Saves } from "../model/saves.ts";
import type { SizeName } from "../model/stature.ts";
import type { Attainment, ClassName } from "./classes.ts";
import type { AbilityScale } from "./scales.ts";

/** Dice, and the number that their total must meet if there is one. */
export interface Check {
  readonly dice: readonly number[];
  readonly bonus?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

export type Vitality = "well" | "disabled" | "dying" | "stable" | "dead";

export interface Burden {
  /** In pounds. */
  readonly load: number;
  readonly limit: number;
  readonly speed: number;
}

/** What a character's burden depends on. */
export interface Bearer {
  readonly load: number;
  /** Feet a round, unburdened. */
  readonly speed: number;
  /** The score. */
  readonly str: number;
  readonly inHeavyArmor: boolean;
}

/** The game underneath the house rules: everything in which the classic game and d20 differ. */
export interface BaseGame {
  readonly abilityScale: AbilityScale;
  /** Whether an ability check rolls at or under the score, or adds the modifier to a d20. */
  readonly abilityCheck: "ability" | "d20";
  readonly saves: readonly SaveName[];
  /** Whether an effect sets the number that a save must meet. If not, the saver's sheet does. */
  readonly usesDcs: boolean;

  readonly initiativeDie: number;
  readonly rerollsInitiative: boolean;
  initiativeBonus(dex: number, modifier: number): number;
  readonly checksMorale: boolean;

  /** To attack rolls and AC. */
  sizeBonus(size: SizeName): number;
  /** How many attacks a full attack has. */
  attacksAt(attackBonus: number): number;
  /** The distances that a sheet gives for a missile. */
  rangeBands(range: Range): readonly number[];
  /** Null when the target is out of range. */
  rangeModifier(range: Range, kind: Weapon["kind"], feet: number): number | null;
  readonly unarmedDamage: string;
  strengthToDamage(by: Creature, weapon: Weapon): number;
  /** Whether its nature alone keeps it from suffering criticals. */
  hasNoVitals(creature: Creature): boolean;

  vitalityAt(hp: number): Vitality;
  /** What the dying roll each round to become stable; null where nobody is left dying. */
  readonly stabilizing: Check | null;
  /** Null where it always works. */
  firstAid(healSkill: number): Check | null;
  /** The formula for what a day's rest heals. */
  restHealing(level: number): string;

  pickPocket(skill: number): Check;
  /** Whether the turning works, and then how many Hit Dice it turns. */
  turningRolls(cleric: Creature): readonly [Check, Check];
  /** Null for as many as the cleric likes. */
  turningsPerDay(chaModifier: number): number | null;

  attainment(name: ClassName, level: number): Attainment;
  /** How level 0 differs from the first, in any class. */
  readonly untrained: Partial<Pick<Attainment, "attackBonus" | "saves" | "slots">>;
  /** How many levels of spell there are. */
  readonly spellLevels: number;
  /** How many levels a class's table usually has. */
  readonly tableLevels: number;
  readonly hasPrimeRequisites: boolean;
  readonly hasFullFirstHitDie: boolean;
  /** A class's saves, with what the ability modifiers add. */
  withAbilities(saves: Partial<Saves>, modifier: (ability: "con" | "dex" | "wis") => number): Partial<Saves>;
  /** Further spells a day of one spell level, for the casting ability's modifier. */
  bonusSlots(spellLevel: number, modifier: number): number;
  /** Feet a round. */
  readonly usualSpeed: number;
  readonly coinsPerPound: number;
  burden(bearer: Bearer): Burden;
  /** `plus` is the 1 of "4+1". */
  monsterAttackBonus(hitDice: number, plus: number): number;
}
