import type { Burden } from "../base/base-game.ts";
import type { Attainment } from "../base/classes.ts";
import { baseOf } from "../base/games.ts";
import { abilityModifier } from "../mechanics/ability-scores.ts";
import { completeSaves } from "../mechanics/saves.ts";
import { COINS } from "../model/coins.ts";
import type { Rules } from "../model/declared.ts";
import type { Saves } from "../model/saves.ts";
import type { AbilityScore } from "../model/stature.ts";
import { type CharacterData, SPELL_LEVELS } from "./actors.ts";
import type { ItemSheet } from "./items.ts";

const UNARMOURED = 10;

export function modifierOf(rules: Rules, data: CharacterData, ability: AbilityScore): number {
  return data.typed.modifiers[ability] ?? abilityModifier(rules, data.abilities[ability]);
}

export function attainmentOf(rules: Rules, data: CharacterData, level = data.level): Attainment {
  const attained = baseOf(rules).attainment(data.class, level);
  return {
    ...attained,
    hitDie: Math.max(1, data.typed.hitDie ?? attained.hitDie),
    nextLevel: data.typed.nextLevel ?? attained.nextLevel,
  };
}

/** The dice for one level's hit points, which are at least 1. */
export function hitPointsFormula(rules: Rules, data: CharacterData, level: number): string {
  const { hitDie, hitDice, hpPerLevel } = attainmentOf(rules, data, level);
  if (level > hitDice) return String(hpPerLevel);
  const con = modifierOf(rules, data, "con");
  const die = baseOf(rules).levelHitDie(hitDie, level);
  if (con < 0) return `max(1, ${die} - ${-con})`;
  return con ? `${die} + ${con}` : die;
}

/** Spells a day, for spell levels 1 to 9. */
export function spellSlots(rules: Rules, data: CharacterData): number[] {
  const { slots } = attainmentOf(rules, data);
  const modifier = modifierOf(rules, data, data.class === "cleric" ? "wis" : "int");
  return SPELL_LEVELS.map((level, index) => {
    const bonus = baseOf(rules).bonusSlots(index + 1, modifier);
    return data.typed.slots[level] ?? (slots[index] ? slots[index] + bonus : 0);
  });
}

/** Feet a round, unburdened. */
export function baseSpeedOf(rules: Rules, data: CharacterData): number {
  return data.speed ?? baseOf(rules).usualSpeed;
}

export function burdenOf(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): Burden {
  const coins = COINS.reduce((sum, coin) => sum + data.coins[coin], 0) / baseOf(rules).coinsPerPound;
  const goods = items.reduce(
    (sum, { system }) =>
      sum +
      ("weight" in system && !("state" in system && system.state === "dropped") ? system.weight * system.quantity : 0),
    0,
  );
  const load = data.typed.load ?? Math.round((coins + goods) * 10) / 10;
  const inHeavyArmor = items.some(
    ({ type, system }) => type === "armor" && system.kind === "heavy" && system.state === "worn",
  );
  const burden = baseOf(rules).burden({ load, speed: baseSpeedOf(rules, data), str: data.abilities.str, inHeavyArmor });
  return { ...burden, speed: data.typed.speed ?? burden.speed };
}

function savesOf(rules: Rules, data: CharacterData): Saves {
  const { saves } = attainmentOf(rules, data);
  const derived = baseOf(rules).withAbilities(saves, (ability) => modifierOf(rules, data, ability));
  return completeSaves(data.typed.saves, derived);
}

export interface CharacterNumbers {
  readonly attackBonus: number;
  readonly saves: Saves;
  /** Before armour and shield. */
  readonly ac: number;
  readonly touchAc: number;
  readonly dexToAc: number;
  readonly initiativeBonus: number;
  readonly turningLevel: number;
  readonly hitDice: number;
  readonly conDice: number;
}

export function characterNumbers(rules: Rules, data: CharacterData): CharacterNumbers {
  const { typed, level } = data;
  const attained = attainmentOf(rules, data);
  const dexToAc = modifierOf(rules, data, "dex");
  const unarmoured = UNARMOURED + dexToAc + baseOf(rules).sizeBonus(data.size);
  return {
    attackBonus: typed.attackBonus ?? attained.attackBonus,
    saves: savesOf(rules, data),
    ac: typed.ac ?? unarmoured,
    touchAc: typed.touchAc ?? unarmoured,
    dexToAc,
    initiativeBonus: typed.initiative ?? baseOf(rules).initiativeBonus(data.abilities.dex, dexToAc),
    turningLevel: Math.max(0, typed.turningLevel ?? (data.class === "cleric" ? level : 0)),
    hitDice: Math.max(0.5, level),
    conDice: typed.modifiers.con === null ? attained.hitDice : 0,
  };
}
