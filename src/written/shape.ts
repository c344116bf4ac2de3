import * as v from "valibot";

/** What can be learnt of any of valibot's schemas by looking at it. */
export interface Shape extends v.GenericSchema {
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  /** Of a record. */
  readonly value?: Shape;
  /** A variant's telling field, or the schema of a record's keys. */
  readonly key?: unknown;
  readonly options?: readonly unknown[];
  readonly pipe?: readonly { readonly kind: string }[];
}

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** None, for anything that is not a record. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** The schema that a value must meet once it is there, and is not null. */
export function coreOf(shape: Shape): Shape {
  const last = shape.pipe?.findLast(({ kind }) => kind === "schema") as Shape | undefined;
  const inner = last ?? shape.wrapped;
  return inner ? coreOf(inner) : shape;
}

/** A variant's forms, or else the schema alone. */
export function formsOf(core: Shape): readonly Shape[] {
  return core.type === "variant" ? (core.options as Shape[]) : [core];
}

export function isOptional({ type }: Shape): boolean {
  return type === "optional" || type === "exact_optional" || type === "nullish";
}

/** The value that says least: null, false, 0, nothing, or the first choice. Undefined if the schema has none. */
export function blankOf(shape: Shape): unknown {
  const core = coreOf(shape);
  if (v.is(shape, null)) return null;
  if (core.entries ?? core.value) return {};
  return [false, 0, 1, "", [], core.options?.[0]].find((blank) => v.is(shape, blank));
}

/** Whether it can hold no object, and so no field that is missing or unknown. */
export function isPlain(shape: Shape): boolean {
  const core = coreOf(shape);
  const inner = core.item ?? core.value;
  return inner ? isPlain(inner) : !core.entries && core.type !== "variant";
}
