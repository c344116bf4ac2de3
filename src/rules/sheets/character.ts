import type { Burden } from "../base/base-game.ts";
import type { Attainment } from "../base/classes.ts";
import { baseOf } from "../base/games.ts";
import { isBurntUp } from "../light/kindling.ts";
import { abilityModifier } from "../mechanics/ability-scores.ts";
import { isLit } from "../mechanics/flames.ts";
import { completeSaves } from "../mechanics/saves.ts";
import { COINS } from "../model/coins.ts";
import type { Rules } from "../model/declared.ts";
import type { Saves } from "../model/saves.ts";
import type { AbilityScore } from "../model/stature.ts";
import { type CharacterData, SPELL_LEVELS } from "./actors.ts";
import { classItemIn, classOf, topLevelOf } from "./class-of.ts";
import { type ClassLevel, type ClassSkill, levelIn, skillsIn } from "./class-table.ts";
import { itemOf, NOBODY } from "./item-of.ts";
import type { ItemSheet } from "./items.ts";

const UNARMOURED = 10;

export function modifierOf(rules: Rules, data: CharacterData, ability: AbilityScore): number {
  return data.typed.modifiers[ability] ?? abilityModifier(rules, data.abilities[ability]);
}

/** What a character has of its class at one level. */
export interface Standing extends Attainment, Pick<ClassLevel, "turning" | "skills"> {}

/** A level that was typed past the class's top gives no more than the top. */
export function attainmentOf(
  rules: Rules,
  data: CharacterData,
  items: readonly ItemSheet[],
  level = data.level,
): Standing {
  const ofClass = classOf(data, items);
  const reached = Math.max(1, classItemIn(items) ? Math.min(level, topLevelOf(rules, ofClass)) : level);
  const row = levelIn(rules, ofClass, reached);
  return {
    ...row,
    ...(level < 1 && { ...baseOf(rules).untrained, turning: 0 }),
    hitDie: Math.max(1, data.typed.hitDie ?? row.hitDie),
    nextLevel: data.typed.nextLevel ?? levelIn(rules, ofClass, reached + 1).xp,
  };
}

/** Its class's skills at its level, but for those that a skill of its own stands in for, by its name or its use. */
export function classSkillsOf(
  rules: Rules,
  data: CharacterData,
  items: readonly (ItemSheet & { readonly name?: string })[],
): (ClassSkill & { readonly value: number })[] {
  const { skills } = attainmentOf(rules, data, items);
  const isTyped = ({ name, use }: ClassSkill): boolean =>
    items.some(
      (own) =>
        own.type === "skill" &&
        ((use !== "" && own.system.use === use) || own.name?.trim().toLowerCase() === name.toLowerCase()),
    );
  return skillsIn(rules, classOf(data, items))
    .map((skill, index) => ({ ...skill, value: skills[index] ?? 0 }))
    .filter((skill) => !isTyped(skill));
}

/** Spells a day, for spell levels 1 to 9. */
export function spellSlots(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): number[] {
  const { slots } = attainmentOf(rules, data, items);
  const modifier = modifierOf(rules, data, classOf(data, items).castsBy);
  return SPELL_LEVELS.map((level, index) => {
    const bonus = baseOf(rules).bonusSlots(index + 1, modifier);
    return data.typed.slots[level] ?? (slots[index] ? slots[index] + bonus : 0);
  });
}

/** Feet a round, unburdened. */
export function baseSpeedOf(rules: Rules, data: CharacterData): number {
  return data.speed ?? baseOf(rules).usualSpeed;
}

/** Only the torch that burns has fallen, and its spares are still in the pack. */
function weightOf(rules: Rules, sheet: ItemSheet): number {
  const { system } = sheet;
  if (!("weight" in system)) return 0;
  const fallen = "state" in system && system.state === "dropped" && itemOf(rules, sheet, NOBODY);
  return !fallen || (isLit(fallen) && isBurntUp(fallen)) ? system.weight * system.quantity : 0;
}

export function burdenOf(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): Burden {
  const coins = COINS.reduce((sum, coin) => sum + data.coins[coin], 0) / baseOf(rules).coinsPerPound;
  const goods = items.reduce((sum, item) => sum + weightOf(rules, item), 0);
  const load = data.typed.load ?? Math.round((coins + goods) * 10) / 10;
  const inHeavyArmor = items.some(
    ({ type, system }) => type === "armor" && system.kind === "heavy" && system.state === "worn",
  );
  const burden = baseOf(rules).burden({ load, speed: baseSpeedOf(rules, data), str: data.abilities.str, inHeavyArmor });
  return { ...burden, speed: data.typed.speed ?? burden.speed };
}

function savesOf(rules: Rules, data: CharacterData, { saves }: Attainment): Saves {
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

export function characterNumbers(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): CharacterNumbers {
  const { typed, level } = data;
  const attained = attainmentOf(rules, data, items);
  const dexToAc = modifierOf(rules, data, "dex");
  const unarmoured = UNARMOURED + dexToAc + baseOf(rules).sizeBonus(data.size);
  return {
    attackBonus: typed.attackBonus ?? attained.attackBonus,
    saves: savesOf(rules, data, attained),
    ac: typed.ac ?? unarmoured,
    touchAc: typed.touchAc ?? unarmoured,
    dexToAc,
    initiativeBonus: typed.initiative ?? baseOf(rules).initiativeBonus(data.abilities.dex, dexToAc),
    turningLevel: Math.max(0, typed.turningLevel ?? attained.turning),
    hitDice: Math.max(0.5, level),
    conDice: typed.modifiers.con === null ? attained.hitDice : 0,
  };
}
