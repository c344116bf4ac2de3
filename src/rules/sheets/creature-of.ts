import { baseOf } from "../base/games.ts";
import { abilityModifier, type AbilityScore } from "../mechanics/ability-scores.ts";
import { traitsOfMovement } from "../mechanics/flight.ts";
import { completeSaves } from "../mechanics/saves.ts";
import { COMMONER, type Creature, levelOf } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { type Profile, USUAL_PROFILE } from "../model/profile.ts";
import type { ActorSheet, CharacterData, MonsterData } from "./actors.ts";
import { burdenOf, characterNumbers, modifierOf } from "./character.ts";
import { wordsOf } from "./fields.ts";
import { countOf, monsterAttackBonus, monsterSaves, monsterXp, ONE_HIT_DIE, readHitDice } from "./hit-dice.ts";
import { itemOf, type Owner } from "./item-of.ts";
import type { ItemData, ItemSheet } from "./items.ts";

export function skillFor(items: readonly ItemSheet[], use: ItemData<"skill">["use"]): number | null {
  for (const { type, system } of items) if (type === "skill" && system.use === use) return system.value;
  return null;
}

export function hasTypedAc(sheet: ActorSheet): boolean {
  return sheet.type === "monster" || sheet.system.typed.ac !== null;
}

function character(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): Partial<Profile> {
  return {
    ...characterNumbers(rules, data),
    rank: "pc",
    speed: Math.max(0, burdenOf(rules, data, items).speed),
  };
}

function monster(rules: Rules, data: MonsterData): Partial<Profile> {
  const { typed, rank, ac, dexToAc, morale, engagementLimit, speed } = data;
  const base = baseOf(rules);
  const { dex } = data.abilities;
  const hitDice = readHitDice(data.hitDice) ?? ONE_HIT_DIE;
  const touchAc = Math.min(ac, USUAL_PROFILE.ac + dexToAc + base.sizeBonus(data.size));
  return {
    rank,
    ac,
    dexToAc,
    morale,
    engagementLimit,
    speed,
    touchAc: typed.touchAc ?? touchAc,
    hitDice: countOf(hitDice),
    attackBonus: typed.attackBonus ?? monsterAttackBonus(rules, hitDice),
    saves: completeSaves(typed.saves, monsterSaves(hitDice)),
    xpValue: Math.max(0, typed.xp ?? monsterXp(hitDice)),
    initiativeBonus: typed.initiative ?? base.initiativeBonus(dex, abilityModifier(rules, dex)),
    turningLevel: Math.max(0, typed.turningLevel ?? 0),
  };
}

/** The engine's view of a sheet, before its conditions and its place in a fight are added. */
export function creatureOf(rules: Rules, id: string, sheet: ActorSheet, items: readonly ItemSheet[]): Creature {
  const {
    hp,
    abilities,
    size,
    legs,
    humanoid,
    undead,
    reach,
    turnResistance,
    turningsUsed,
    damageStyle,
    criticalStyle,
    defences,
    typed,
  } = sheet.system;
  const modifier = (ability: AbilityScore): number =>
    sheet.type === "character" ? modifierOf(rules, sheet.system, ability) : abilityModifier(rules, abilities[ability]);
  const perDay = typed.turningsPerDay ?? baseOf(rules).turningsPerDay(modifier("cha"));
  const profile: Profile = {
    ...USUAL_PROFILE,
    ...(sheet.type === "character" ? character(rules, sheet.system, items) : monster(rules, sheet.system)),
    size,
    legs,
    humanoid,
    undead,
    reach,
    turnResistance,
    damageStyle,
    criticalStyle,
    cmb: typed.cmb,
    str: modifier("str"),
    dex: modifier("dex"),
    cha: modifier("cha"),
    turningsPerDay: perDay === null ? null : Math.max(0, perDay),
    opportunitiesPerRound: sheet.system.opportunities,
    ride: skillFor(items, "ride") ?? modifier("dex"),
    healSkill: skillFor(items, "heal") ?? modifier("wis"),
    traits: [
      ...items.flatMap(({ type, system }) => (type === "trait" && system.trait ? [system.trait] : [])),
      ...(sheet.type === "monster" ? traitsOfMovement(sheet.system.movement) : []),
    ],
    harmedBy: defences.harmedBy,
    immunities: wordsOf(defences.immunities),
    halves: wordsOf(defences.halves),
    reduction: defences.reduction,
    reductionBypass: defences.reductionBypass.trim().toLowerCase(),
  };
  const owner: Owner = {
    level: levelOf(profile),
    attackBonus: profile.attackBonus,
    casting: { cleric: modifier("wis"), magicUser: modifier("int") },
    acIsTyped: hasTypedAc(sheet),
    items,
  };
  return {
    ...COMMONER,
    id,
    profile,
    hp: hp.value,
    maxHp: hp.max,
    con: abilities.con,
    xp: sheet.type === "character" ? sheet.system.xp : 0,
    turningsUsed,
    items: items.flatMap((item) => itemOf(rules, item, owner) ?? []),
  };
}
