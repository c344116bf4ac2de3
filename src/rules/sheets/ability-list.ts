/** An item's abilities as its sheet lists and changes them. */
import { dequal } from "dequal";
import * as v from "valibot";
import { type Ability, MOST_ABILITIES } from "../model/ability.ts";
import { abilitiesOf, readAbility } from "./abilities-of.ts";
import { ITEM_SHEETS, type ItemSheet } from "./items.ts";

export interface Listed {
  /** As it is, or would be, stored. */
  readonly record: object;
  /** Null if the record cannot be read. */
  readonly ability: Ability | null;
}

const BLANK_EFFECT = v.parse(ITEM_SHEETS.potion, {}).effect;

/** What the flat effect of release 1 says. For a blank spell or potion, that is an ability with no effects. */
export function flatAbilityOf(sheet: ItemSheet): Ability | undefined {
  if (!("effect" in sheet.system)) return undefined;
  const all = abilitiesOf(sheet);
  return all.length > sheet.system.abilities.filter(readAbility).length ? all[0] : undefined;
}

export function listedOf(sheet: ItemSheet): Listed[] {
  const flat = flatAbilityOf(sheet);
  const stored = "abilities" in sheet.system ? sheet.system.abilities : [];
  return [
    ...(flat?.effects.length ? [{ record: flat, ability: flat }] : []),
    ...stored.map((record) => ({ record, ability: readAbility(record) })),
  ];
}

/** With no `was` it adds an ability, and with no `becomes` it removes one. */
export interface AbilityChange {
  /** Its place in the list, and its record, when the change was begun. */
  readonly was?: { readonly at: number; readonly record: object };
  readonly becomes?: Ability;
}

export interface AbilityUpdate {
  readonly abilities: readonly object[];
  readonly effect?: typeof BLANK_EFFECT;
}

/** The one update that makes a change to the item as it is now, which also moves a flat effect into the list. */
export function updateFor(sheet: ItemSheet, { was, becomes }: AbilityChange): AbilityUpdate | "changed" | "full" {
  const records = listedOf(sheet).map(({ record }) => record);
  const isIt = (record: object | undefined): boolean => dequal(record, was?.record);
  const at = !was ? records.length : isIt(records[was.at]) ? was.at : records.findIndex(isIt);
  if (at < 0) return "changed";
  if (!was && records.length >= MOST_ABILITIES) return "full";
  const abilities = records.toSpliced(at, 1, ...(becomes ? [becomes] : []));
  // A flat effect has no limit on its texts. One that is too long for the list would stop playing there.
  const flat = flatAbilityOf(sheet);
  if (at > 0 && flat?.effects.length && !readAbility(flat)) return { abilities: abilities.slice(1) };
  return { abilities, ...("effect" in sheet.system && { effect: BLANK_EFFECT }) };
}
