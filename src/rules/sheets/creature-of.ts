import { standingOf } from "../abilities/standing.ts";
import { baseOf } from "../base/games.ts";
import { abilityModifier } from "../mechanics/ability-scores.ts";
import { levelsDrained } from "../mechanics/drain.ts";
import { traitsOfMovement } from "../mechanics/flight.ts";
import { completeSaves } from "../mechanics/saves.ts";
import type { Condition } from "../model/condition.ts";
import { COMMONER, type Creature, levelOf } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { type Profile, USUAL_PROFILE } from "../model/profile.ts";
import { SAVE_NAMES } from "../model/saves.ts";
import type { AbilityScore } from "../model/stature.ts";
import type { ActorSheet, CharacterData, MonsterData } from "./actors.ts";
import { affairsOf } from "./affairs-of.ts";
import { burdenOf, characterNumbers, classSkillsOf, modifierOf, spellSlots } from "./character.ts";
import { classItemIn, classOf } from "./class-of.ts";
import { skillsIn } from "./class-table.ts";
import { DEFENCE_LISTS, wordInPlay, wordsInPlay } from "./defence-words.ts";
import { countOf, monsterAttackBonus, monsterSaves, monsterXp, ONE_HIT_DIE, readHitDice } from "./hit-dice.ts";
import { itemOf, type Owner } from "./item-of.ts";
import type { ItemData, ItemSheet } from "./items.ts";
import { lessened, untyped, withinSlots } from "./lessened.ts";

/** A skill item's number, or else its class's. */
export function skillFor(
  rules: Rules,
  sheet: ActorSheet,
  items: readonly ItemSheet[],
  use: ItemData<"skill">["use"],
): number | null {
  for (const { type, system } of items) if (type === "skill" && system.use === use) return system.value;
  if (sheet.type !== "character" || !skillsIn(rules, classOf(sheet.system, items)).some((skill) => skill.use === use))
    return null;
  return classSkillsOf(rules, sheet.system, items).find((skill) => skill.use === use)?.value ?? null;
}

export function hasTypedAc(sheet: ActorSheet): boolean {
  return sheet.type === "monster" || sheet.system.typed.ac !== null;
}

export function modifierIn(rules: Rules, { type, system }: ActorSheet, ability: AbilityScore): number {
  return type === "character" ? modifierOf(rules, system, ability) : abilityModifier(rules, system.abilities[ability]);
}

function character(rules: Rules, data: CharacterData, items: readonly ItemSheet[]): Partial<Profile> {
  return {
    ...characterNumbers(rules, data, items),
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

function numbersOf(rules: Rules, sheet: ActorSheet, items: readonly ItemSheet[]): Profile {
  const own = sheet.type === "character" ? character(rules, sheet.system, items) : monster(rules, sheet.system);
  return { ...USUAL_PROFILE, ...own };
}

/** An attack bonus and saves that were typed fall by as much as the tables' would. It is worth no less XP. */
function afterLosses(rules: Rules, whole: ActorSheet, sheet: ActorSheet, items: readonly ItemSheet[]): Profile {
  const had = numbersOf(rules, whole, items);
  if (sheet === whole) return had;
  const [was, now] = [numbersOf(rules, untyped(whole), items), numbersOf(rules, untyped(sheet), items)];
  const saves = { ...had.saves };
  for (const save of SAVE_NAMES) saves[save] += now.saves[save] - was.saves[save];
  const attackBonus = had.attackBonus + now.attackBonus - was.attackBonus;
  return { ...numbersOf(rules, sheet, items), attackBonus, saves, xpValue: had.xpValue };
}

function profileOf(rules: Rules, sheet: ActorSheet, items: readonly ItemSheet[], numbers: Profile): Profile {
  const { size, legs, humanoid, undead, reach, turnResistance, damageStyle, criticalStyle, defences, typed } =
    sheet.system;
  const modifier = (ability: AbilityScore): number => modifierIn(rules, sheet, ability);
  const perDay = typed.turningsPerDay ?? baseOf(rules).turningsPerDay(modifier("cha"));
  return {
    ...numbers,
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
    ride: skillFor(rules, sheet, items, "ride") ?? modifier("dex"),
    healSkill: skillFor(rules, sheet, items, "heal") ?? modifier("wis"),
    traits: [
      ...items.flatMap(({ type, system }) => (type === "trait" && system.trait ? [system.trait] : [])),
      ...(sheet.type === "monster" ? traitsOfMovement(sheet.system.movement) : []),
      ...(sheet.type === "character" && classOf(sheet.system, items).backstab ? (["backstab"] as const) : []),
    ],
    harmedBy: defences.harmedBy,
    leastPlus: Math.max(1, defences.leastPlus),
    harmedAlsoBy: wordsInPlay(defences.harmedAlsoBy, DEFENCE_LISTS.harmedAlsoBy),
    immunities: wordsInPlay(defences.immunities, DEFENCE_LISTS.immunities),
    halves: wordsInPlay(defences.halves, DEFENCE_LISTS.halves),
    reduction: defences.reduction,
    reductionBypass: wordInPlay(defences.reductionBypass, DEFENCE_LISTS.reductionBypass),
  };
}

function castingOf(rules: Rules, sheet: ActorSheet, items: readonly ItemSheet[]): Owner["casting"] {
  const usual = { cleric: modifierIn(rules, sheet, "wis"), magicUser: modifierIn(rules, sheet, "int") };
  const own = sheet.type === "character" ? classOf(sheet.system, items) : null;
  return own?.caster ? { ...usual, [own.caster]: modifierIn(rules, sheet, own.castsBy) } : usual;
}

/** The engine's view of a sheet under these conditions, before its place in a fight is added. */
export function creatureOf(
  rules: Rules,
  id: string,
  whole: ActorSheet,
  sheets: readonly ItemSheet[],
  conditions: readonly Condition[] = [],
): Creature {
  const { hp, abilities, turningsUsed } = whole.system;
  const sheet = lessened(whole, conditions);
  const profile = profileOf(rules, sheet, sheets, afterLosses(rules, whole, sheet, sheets));
  const drained = levelsDrained(conditions);
  const owner: Owner = {
    level: levelOf(profile),
    attackBonus: profile.attackBonus,
    attackLost: drained && numbersOf(rules, whole, sheets).attackBonus - profile.attackBonus,
    casting: castingOf(rules, sheet, sheets),
    acIsTyped: hasTypedAc(sheet),
    items: sheets,
  };
  const ownClass = sheet.type === "character" && classItemIn(sheets);
  const items = sheets.flatMap((item) =>
    item.type === "class" && item !== ownClass ? [] : (itemOf(rules, item, owner) ?? []),
  );
  const scores = Object.fromEntries(
    Object.entries(abilities).filter(([name, score]) => name !== "con" && score !== 10),
  );
  return {
    ...COMMONER,
    id,
    profile: { ...profile, ...standingOf(items), scores, levelsDrained: drained },
    hp: hp.value,
    maxHp: hp.max,
    con: abilities.con,
    xp: whole.type === "character" ? whole.system.xp : 0,
    affairs: whole.type === "character" ? affairsOf(whole.system) : null,
    turningsUsed,
    items:
      drained && sheet.type === "character"
        ? withinSlots(items, sheets, spellSlots(rules, sheet.system, sheets))
        : items,
    conditions,
  };
}
