import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import { fitted } from "../../rules/mechanics/bearing.ts";
import type { Condition } from "../../rules/model/condition.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { ACTOR_SHEETS, type ActorSheet } from "../../rules/sheets/actors.ts";
import { creatureOf } from "../../rules/sheets/creature-of.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../rules/sheets/items.ts";
import { unnumbered } from "../../text/token-number.ts";
import { kindsIn, type Member, SIDE_NAMES, type SideName } from "../fights/encounter.ts";
import type { Unplayed } from "../fights/unplayed.ts";

/** What a creature and its things are called. The engine knows only their ids. */
interface Names {
  readonly name: string;
  readonly img: string;
  readonly items: Readonly<Record<Id, string>>;
  /** By item, words that only a GM can act on. */
  readonly reminders?: Readonly<Record<Id, string>>;
}

export interface Entrant extends Names {
  readonly creature: Creature;
}

export interface Billing extends Names {
  /** Its name without a number, for all who are like it. */
  readonly kind: string;
}

/** Each side's creatures, in the encounter's order. */
export type Cast = Readonly<Record<SideName, readonly Billing[]>>;

export interface ItemSource {
  readonly name: string;
  readonly type: ItemType;
  readonly system: object;
}

/** An actor that is in no world. Whatever its data leaves out has the sheet's default. */
export interface ActorSource {
  readonly name: string;
  readonly img: string;
  readonly type: ActorSheet["type"];
  readonly system: unknown;
  readonly items: readonly ItemSource[];
  readonly conditions?: readonly Condition[];
}

export function sheetOfSource({ type, system }: ItemSource, id: Id): ItemSheet {
  return { id, type, system: v.parse(ITEM_SHEETS[type], system) } as ItemSheet;
}

export function remindersIn(sheets: readonly ItemSheet[]): Record<Id, string> {
  return Object.fromEntries(
    sheets.flatMap(({ id, type, system }) => (type === "weapon" && system.reminder ? [[id, system.reminder]] : [])),
  );
}

export function entrantOfSource(rules: Rules, { name, img, type, system, items, conditions }: ActorSource): Entrant {
  const idOf = (index: number): Id => `item-${index}`;
  const sheet = { type, system: v.parse(ACTOR_SHEETS[type], system) } as ActorSheet;
  const sheets = items.map((item, index) => sheetOfSource(item, idOf(index)));
  const creature = creatureOf(rules, "entrant", sheet, sheets, conditions);
  return {
    name,
    img,
    items: Object.fromEntries(items.map((item, index) => [idOf(index), item.name])),
    reminders: remindersIn(sheets),
    creature: { ...creature, items: fitted(creature) },
  };
}

/** Those who share a name are numbered, on whichever side they are. */
export function castOf(sides: Readonly<Record<SideName, readonly Entrant[]>>): Cast {
  const names = SIDE_NAMES.flatMap((side) => sides[side].map(({ name }) => name));
  const taken = new Set(names);
  const numbered = (name: string): string => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  };
  const billed = (side: SideName): Billing[] => {
    const kinds = kindsIn(sides[side].map(({ creature }) => creature));
    return sides[side].map(({ name, img, items, reminders = {} }, index) => {
      const isOneOfSeveral = kinds.indexOf(index) !== kinds.lastIndexOf(index) || kinds[index] !== index;
      const kind = isOneOfSeveral ? unnumbered(name) : name;
      return { name: numbered(name), kind, img, items, reminders };
    });
  };
  return { party: billed("party"), foes: billed("foes") };
}

/** Null for a bare hand, or no item at all. */
export function itemNameOf(cast: Cast, { side, index }: Member, item: Id | null): string | null {
  return cast[side][index]?.items[item ?? ""] ?? null;
}

/** All that is not played, with the weapons whose reminders the engine never sees. */
export function withReminders(unplayed: readonly Unplayed[], cast: Cast): Unplayed[] {
  const reminded = SIDE_NAMES.flatMap((side) =>
    cast[side].flatMap(({ kind, reminders = {} }, index) =>
      cast[side].findIndex((other) => other.kind === kind) === index
        ? Object.keys(reminders).map((item): Unplayed => ({
            side,
            index,
            item,
            ability: reminders[item] ?? "",
            reason: "described",
          }))
        : [],
    ),
  );
  return [...unplayed, ...reminded];
}

/** By the ids that they have in a fight. */
export function billingsById(cast: Cast): Map<Id, Billing> {
  return new Map(SIDE_NAMES.flatMap((side) => cast[side].map((billing, index) => [`${side}${index}`, billing])));
}
