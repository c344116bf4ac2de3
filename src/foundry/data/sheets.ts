import * as v from "valibot";
import { ACTOR_SHEETS, type ActorSheet, type CharacterData, type MonsterData } from "../../rules/sheets/actors.ts";
import type { DeepPartial } from "../../rules/sheets/fields.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../rules/sheets/items.ts";
import { PARTY_SHEET, type PartyData } from "../../rules/sheets/party.ts";

/** Marks an update as the system's own, so that no listener takes it for an edit. */
export const OWN_WRITE = { whatPriceGlory: true } as const;

export function isOwnWrite(options: object): boolean {
  return "whatPriceGlory" in options;
}

/** An actor's stored data, typed and valid. A type that a module added reads as a monster. */
export function sheetOf(actor: Actor.Implementation): ActorSheet {
  const type: string = actor.type;
  return type === "character"
    ? { type, system: v.parse(ACTOR_SHEETS.character, actor.system) }
    : { type: "monster", system: v.parse(ACTOR_SHEETS.monster, actor.system) };
}

export function isCharacter({ type }: { readonly type: string }): boolean {
  return type === "character";
}

export function isParty({ type }: { readonly type: string }): boolean {
  return type === "party";
}

/** Null for any other actor. */
export function partyDataOf(actor: Actor.Implementation): PartyData | null {
  return isParty(actor) ? v.parse(PARTY_SHEET, actor.system) : null;
}

function isItemType(type: string): type is ItemType {
  return Object.hasOwn(ITEM_SHEETS, type);
}

/** A type that a module added reads as gear. */
export function itemSheetOf(item: Item.Implementation): ItemSheet {
  const stored: string = item.type;
  const type = isItemType(stored) ? stored : "gear";
  return { id: item.id ?? "", type, system: v.parse(ITEM_SHEETS[type], item.system) } as ItemSheet;
}

export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

export function itemSheetsOf(actor: Actor.Implementation): ItemSheet[] {
  return sortedItems(actor).map(itemSheetOf);
}

export type ActorPatch = DeepPartial<CharacterData> | DeepPartial<MonsterData>;

/** Writes to an actor as it is: hit points set here raise no damage or healing. */
export async function updateActor(actor: Actor.Implementation, system: ActorPatch): Promise<void> {
  await actor.update({ system }, { ...OWN_WRITE } as object);
}

/** Writes hit points as they were typed, for the referee to take up. `change` is for a number that had a sign. */
export async function typeHitPoints(
  actor: Actor.Implementation,
  { value, change }: { readonly value: number; readonly change?: number },
): Promise<void> {
  await actor.update({ system: { hp: { value } } }, { wpgChange: change } as object);
}

export function typedChangeIn(options: object): number | null {
  return "wpgChange" in options && typeof options.wpgChange === "number" ? Math.trunc(options.wpgChange) : null;
}
