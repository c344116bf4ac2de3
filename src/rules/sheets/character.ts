import { type Ability, abilityModifier, initiativeModifier, SIZE_MODIFIER } from "../base/abilities.ts";
import { completeSaves } from "../base/saves.ts";
import type { Rules } from "../game/settings.ts";
import type { Saves } from "../model/creature.ts";
import { type CharacterData, COINS, SPELL_LEVELS } from "./actors.ts";
import { type Attainment, classicAttainment, classicSaves, d20Attainment, entryAt } from "./classes.ts";
import type { ItemSheet } from "./items.ts";

const UNARMOURED = 10;
export const USUAL_SPEED = { classic: 40, d20: 30 };
/** A classic character of level 0. */
const NORMAL_HUMAN = { attackBonus: -1, saves: classicSaves([14, 15, 16, 17, 18]), slots: [] };
const COINS_PER_POUND = { classic: 10, d20: 50 };
/** The most pounds at full, three-quarter, half and quarter speed. */
const CLASSIC_LOADS = [40, 60, 80, 160];
/** A heavy load at STR 10 to 19. Each 10 more multiplies it by 4. */
const D20_LOADS = [100, 115, 130, 150, 175, 200, 230, 260, 300, 350] as const;

export function modifierOf(rules: Rules, data: CharacterData, ability: Ability): number {
  return data.typed.modifiers[ability] ?? abilityModifier(rules, data.abilities[ability]);
}

export function attainmentOf(rules: Rules, data: CharacterData, level = data.level): Attainment {
  const attained = (rules.base === "d20" ? d20Attainment : classicAttainment)(data.class, Math.max(1, level));
  return {
    ...attained,
    ...(rules.base === "classic" && level < 1 && NORMAL_HUMAN),
    hitDie: Math.max(1, data.typed.hitDie ?? attained.hitDie),
    nextLevel: data.typed.nextLevel ?? attained.nextLevel,
  };
}

/** The dice for one level's hit points, which are at least 1. The d20 base gives the first level in full. */
export function hitPointsFormula(rules: Rules, data: CharacterData, level: number): string {
  const { hitDie, hitDice, hpPerLevel } = attainmentOf(rules, data, level);
  if (level > hitDice) return String(hpPerLevel);
  const con = modifierOf(rules, data, "con");
  const die = rules.base === "d20" && level === 1 ? String(hitDie) : `1d${hitDie}`;
  if (con < 0) return `max(1, ${die} - ${-con})`;
  return con ? `${die} + ${con}` : die;
}

/** Spells a day, for spell levels 1 to 9. In the d20 base a high INT or WIS gives more. */
export function spellSlots(rules: Rules, data: CharacterData): number[] {
  const { slots } = attainmentOf(rules, data);
  const modifier = rules.base === "d20" ? modifierOf(rules, data, data.class === "cleric" ? "wis" : "int") : 0;
  return SPELL_LEVELS.map((level, index) => {
    const bonus = Math.max(0, Math.ceil((modifier - index) / 4));
    return data.typed.slots[level] ?? (slots[index] ? slots[index] + bonus : 0);
  });
}

export interface Burden {
  /** In pounds. */
  readonly load: number;
  readonly limit: number;
  readonly speed: number;
}

function d20Limit(str: number): number {
  return str < 10 ? str * 10 : entryAt<number>(D20_LOADS, str % 10) * 4 ** (Math.floor(str / 10) - 1);
}

/** Feet a round, unburdened. */
export function baseSpeedOf(rules: Rules, data: CharacterData): number {
  return data.speed ?? USUAL_SPEED[rules.base];
}

export function burdenOf(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): Burden {
  const coins = COINS.reduce((sum, coin) => sum + data.coins[coin], 0) / COINS_PER_POUND[rules.base];
  const goods = items.reduce(
    (sum, { system }) =>
      sum +
      ("weight" in system && !("state" in system && system.state === "dropped") ? system.weight * system.quantity : 0),
    0,
  );
  const load = data.typed.load ?? Math.round((coins + goods) * 10) / 10;
  const base = baseSpeedOf(rules, data);
  if (rules.base === "classic") {
    const share = CLASSIC_LOADS.filter((most) => load <= most).length / CLASSIC_LOADS.length;
    return {
      load,
      limit: Math.max(...CLASSIC_LOADS),
      speed: data.typed.speed ?? Math.round((base * share) / 5) * 5,
    };
  }
  const limit = d20Limit(data.abilities.str);
  const slowed =
    load > limit / 3 ||
    items.some((item) => item.type === "armor" && item.system.kind === "heavy" && item.system.state === "worn");
  const speed = load > limit ? 0 : slowed ? Math.ceil((base * 2) / 15) * 5 : base;
  return { load, limit, speed: data.typed.speed ?? speed };
}

function savesOf(rules: Rules, data: CharacterData): Saves {
  const { saves } = attainmentOf(rules, data);
  const plus = (ability: Ability): number => modifierOf(rules, data, ability);
  const { fortitude = 0, reflex = 0, will = 0, spells = 0 } = saves;
  const derived =
    rules.base === "d20"
      ? { fortitude: fortitude + plus("con"), reflex: reflex + plus("dex"), will: will + plus("wis") }
      : { ...saves, spells: spells - plus("wis") };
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
  const unarmoured = UNARMOURED + dexToAc - (rules.base === "d20" ? SIZE_MODIFIER[data.size] : 0);
  return {
    attackBonus: typed.attackBonus ?? attained.attackBonus,
    saves: savesOf(rules, data),
    ac: typed.ac ?? unarmoured,
    touchAc: typed.touchAc ?? unarmoured,
    dexToAc,
    initiativeBonus:
      typed.initiative ?? (rules.base === "d20" ? dexToAc : initiativeModifier(rules, data.abilities.dex)),
    turningLevel: Math.max(0, typed.turningLevel ?? (data.class === "cleric" ? level : 0)),
    hitDice: Math.max(0.5, level),
    conDice: typed.modifiers.con === null ? attained.hitDice : 0,
  };
}
