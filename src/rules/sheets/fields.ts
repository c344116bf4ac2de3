import * as v from "valibot";
import { Real } from "../../engine/values.ts";

/**
 * The parts of a sheet's stored data. Each has a default, which also stands in for any stored value that is not valid,
 * so that no document is ever unreadable. Foundry's data models are built from these.
 */

type Field<Value> = v.GenericSchema<unknown, Value>;
const Rounded = v.pipe(Real, v.transform(Math.trunc));

export function text(initial = ""): Field<string> {
  return v.fallback(v.string(), initial);
}

export function flag(initial = false): Field<boolean> {
  return v.fallback(v.boolean(), initial);
}

export function whole(initial = 0): Field<number> {
  return v.fallback(Rounded, initial);
}

export function count(initial = 0): Field<number> {
  return v.fallback(v.pipe(Rounded, v.toMinValue(0)), initial);
}

export function amount(initial = 0): Field<number> {
  return v.fallback(v.pipe(Real, v.toMinValue(0)), initial);
}

/** A number that may be left blank, such as one typed over a derived value. */
export function optionalWhole(): Field<number | null> {
  return v.fallback(v.nullable(Rounded), null);
}

/** A moment of the world's time, which under a calendar is far beyond any other number's limit. */
export function optionalMoment(): Field<number | null> {
  return v.fallback(v.nullable(v.pipe(v.number(), v.finite())), null);
}

export function optionalAmount(): Field<number | null> {
  return v.fallback(v.nullable(v.pipe(Real, v.toMinValue(0))), null);
}

/** Records that are kept as they are, for their reader to judge. */
export function records(): Field<readonly Readonly<Record<string, unknown>>[]> {
  return v.fallback(v.array(v.record(v.string(), v.unknown())), []);
}

export function choice<const Option extends string>(
  options: readonly Option[],
  initial: NoInfer<Option>,
): Field<Option> {
  return v.fallback(v.picklist(options), initial);
}

export function group<Entries extends Record<string, Field<unknown>>>(
  entries: Entries,
): Field<{ [Key in keyof Entries]: v.InferOutput<Entries[Key]> }> {
  const object = v.object(entries);
  // The entries' own defaults fill in whatever is missing.
  const schema: v.GenericSchema = v.fallback(object, v.parse(object, {}));
  return schema as Field<{ [Key in keyof Entries]: v.InferOutput<Entries[Key]> }>;
}

export function each<const Key extends string, Value>(
  keys: readonly Key[],
  field: Field<Value>,
): NoInfer<Record<Key, Field<Value>>> {
  return Object.fromEntries(keys.map((key) => [key, field])) as Record<Key, Field<Value>>;
}

export type DeepPartial<Data> = { [Key in keyof Data]?: Data[Key] extends object ? DeepPartial<Data[Key]> : Data[Key] };

/** Reads a list typed as "fire, cold". */
export function wordsOf(list: string): string[] {
  return list
    .split(/[,;]/)
    .map((word) => word.trim().toLowerCase())
    .filter(Boolean);
}
