/** What a field of the ability editor is, and the shorthand in which its tables are written. */
import type { TRIGGERS } from "../../rules/model/ability.ts";
import type { SaveName } from "../../rules/model/saves.ts";
import type { NumberField } from "../../text/number-limits.ts";
import { FEET, named } from "../../text/units.ts";

export type Trigger = (typeof TRIGGERS)[number];

/** A number stays one until it is typed over. */
export type Value = string | number | boolean | readonly string[];
export type Values = Readonly<Partial<Record<string, Value>>>;

/** What the editor knows of the item and of the world. */
export interface Setting {
  readonly isOnWeapon: boolean;
  readonly triggers: readonly Trigger[];
  readonly saves: readonly SaveName[];
  readonly usesDcs: boolean;
  /** Turns an ascending AC into the number that this world types, and back again. */
  readonly typedAc: (value: number) => number;
}

/** What a field may depend on. */
export interface Around extends Setting {
  /** The fields before it that are offered and filled in. */
  readonly held: Values;
  /** For an effect: the ability, or the condition, that it belongs to. */
  readonly parent: Values;
}

export type Place = "what" | "whom" | "save" | "when" | "limits" | "nature" | "main" | "grants" | "finer" | "later";

export type ListName =
  | "trigger"
  | "takes"
  | "shape"
  | "sides"
  | "affects"
  | "size"
  | "budget"
  | "magic"
  | "nature"
  | "save"
  | "onSave"
  | "score"
  | "damage"
  | "conditions"
  | "immunities";

export interface Field {
  readonly path: string;
  /** Of its label, if not the last part of its path. */
  readonly name?: string;
  readonly place: Place;
  /** A `group` is a tick box for a record that may be empty. */
  readonly kind: "text" | "dice" | "time" | "number" | "ac" | "tick" | "group" | "one" | "many";
  readonly accepts?: NumberField;
  readonly list?: ListName;
  /** A blank one leaves the field out. With none, a list offers all of its words. */
  readonly options?: (around: Around) => readonly string[];
  /** A field that cannot be left out has one. */
  readonly initial?: string | number;
  /** The field without which it cannot be stored. */
  readonly needs?: string;
  readonly suits?: (around: Around) => boolean;
  readonly span?: "two" | "all";
}

export type Details = Partial<Field>;

export const WHOLE = { kind: "number", accepts: { whole: true } } as const;
export const DISTANCE = { kind: "number", accepts: { units: FEET } } as const;
export const HIT_DICE = { kind: "number", accepts: { units: named("hd") } } as const;
export const TICK = { kind: "tick", span: "two" } as const;

export function one(list: ListName, options: readonly string[]): Details {
  return { kind: "one", list, options: () => options };
}

export function placed(place: Place, fields: Record<string, Details>, suitsAll?: Field["suits"]): Field[] {
  return Object.entries(fields).map(([path, { suits, ...details }]) => ({
    path,
    place,
    kind: "text",
    ...details,
    suits: (around) => (suitsAll?.(around) ?? true) && (suits?.(around) ?? true),
  }));
}

export function saveFields(path: string): Record<string, Details> {
  const needs = `${path}.save`;
  return {
    [needs]: { kind: "one", list: "save", options: ({ saves }) => ["", ...saves], span: "two" },
    [`${path}.modifier`]: { ...WHOLE, needs },
    [`${path}.dc`]: { ...WHOLE, needs, suits: ({ usesDcs }) => usesDcs },
  };
}
