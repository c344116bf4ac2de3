import * as v from "valibot";
import { isPlayable } from "../abilities/playable.ts";
import { type FlatEffect, isBlankEffect, usedAbility, weaponAbility } from "../abilities/flat-effect.ts";
import { CONDITION_NAMES, RULEBOOK } from "../game/rulebook.ts";
import { type Ability, AbilitySchema } from "../model/ability.ts";
import { DAMAGE_TYPES } from "../model/defences.ts";
import { wordInPlay } from "./defence-words.ts";
import { wordsOf } from "./fields.ts";
import type { EffectData, ItemSheet } from "./items.ts";

function flatOf({ condition, save, ends, damageType, maxHitDice, dc, ...rest }: EffectData): FlatEffect {
  return {
    ...rest,
    damageType: wordInPlay(damageType, DAMAGE_TYPES),
    condition: condition || null,
    ends: ends ? CONDITION_NAMES.filter((name) => wordsOf(ends).includes(name.toLowerCase())) : [],
    save: save || null,
    dc,
    maxHitDice: maxHitDice === null ? null : Math.max(0, maxHitDice),
  };
}

/** What the flat `effect` of release 1 says. A spell or a potion with nothing else is still used, to no effect. */
function fromEffect(sheet: ItemSheet): Ability[] {
  const { type, system } = sheet;
  if (!("effect" in system)) return [];
  const flat = flatOf(system.effect);
  if (isBlankEffect(flat) && (type === "weapon" || system.abilities.length)) return [];
  const ability =
    type === "weapon" ? weaponAbility(flat) : usedAbility(flat, type === "spell" ? system.targets : "one");
  const { maxLevel } = system.effect;
  return [maxLevel === null ? ability : { ...ability, maxLevel }];
}

/** Null for a stored ability that cannot be played. It stays stored, and its sheet says so. */
export function readAbility(stored: unknown): Ability | null {
  const read = v.safeParse(AbilitySchema, stored);
  return read.success && isPlayable(RULEBOOK, read.output) ? read.output : null;
}

/** An item's abilities as they are written, before any owner's level is put in. */
export function abilitiesOf(sheet: ItemSheet): Ability[] {
  const stored = "abilities" in sheet.system ? sheet.system.abilities : [];
  return [...fromEffect(sheet), ...stored.flatMap((each) => readAbility(each) ?? [])];
}
