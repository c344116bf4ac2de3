/** The form of a table of wordings. Every pattern is for text that `plainWords` has respelled. */
import type { Ability } from "../../rules/model/ability.ts";
import type { FamilyName, Power } from "../model/powers.ts";
import type { Format, Reading } from "../model/types.ts";
import type { Facts } from "./facts.ts";

export type Subject = Pick<Reading, "name" | "format" | "attacks" | "nature">;

export interface Setting extends Subject {
  /** Whether the power is printed with an attack's damage. */
  readonly isRider: boolean;
}

export interface Made extends Pick<Power, "weaponTrait"> {
  readonly ability?: Ability;
  readonly perDay?: number | undefined;
  /** The attacks that carry it, where the family knows better than the block's layout. */
  readonly attacks?: readonly number[];
  /** Something is assumed that no unread sentence of colour is likely to deny. */
  readonly isAssumed?: boolean;
  /** Its words say more than is played, so all of them stay as a reminder too. */
  readonly isPartial?: boolean;
}

export interface Family {
  readonly name: FamilyName;
  /** What shows that a heading, a rider or a sentence is about it. */
  readonly about: RegExp;
  /** The name of a listed attack that is really this power. */
  readonly listedAs?: RegExp;
  /** What, under another heading, may change it so much that it cannot be played unread. */
  readonly alteredBy?: RegExp;
  /** What makes an unread sentence of the description matter, where that is less than `RULE_WORDS`. */
  readonly doubtedBy?: RegExp;
  /** Phrases that are understood, cannot be played and change nothing that can. Their sentences stay as a reminder. */
  readonly unplayed?: readonly RegExp[];
  /** Phrases that speak of a save, but are not one. */
  readonly first?: readonly RegExp[];
  /** Phrases that are played, tried in order and before the common ones. Each named group is a fact. */
  readonly phrases?: readonly RegExp[];
  /** Words that may be left over, beside the common ones. */
  readonly words: string;
  readonly make: (facts: Facts, setting: Setting) => Made | null;
}

/** The games that share the Basic and Expert rules' glossary of monsters' powers. */
export const BASIC_GAMES: readonly Format[] = ["bx", "ose", "labyrinthLord"];

export const DICE = String.raw`(?:\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?|\d{1,3}-\d{1,3}|\d{1,3})`;
export const TIME = String.raw`${DICE} (?:round|turn|minute|hour|day)s?`;
export const ENERGY = "fire|flames?|heat|cold|frost|ice|lightning|electricity|electrical|acid|sonic";
export const SCORE = "str|dex|con|int|wis|cha";

/** A pattern that matches whole words only. */
export function phrase(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw`(?<![a-z\d])(?:${String.raw(source, ...parts)})(?![a-z\d])`, "g");
}

/** Without the fields that were not found. */
export function given<Fields extends object>(
  fields: Fields,
): { [Key in keyof Fields]?: Exclude<Fields[Key], undefined> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as ReturnType<
    typeof given<Fields>
  >;
}

export function attacksNamed({ attacks }: Subject, name: RegExp): number[] {
  return attacks.flatMap((attack, at) => (name.test(attack.name.toLowerCase()) ? at : []));
}
