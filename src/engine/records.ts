/** `Object`'s own methods forget the types of a record's keys. These keep them. */

export function keysOf<Fields extends object>(record: Fields): (keyof Fields & string)[] {
  return Object.keys(record) as (keyof Fields & string)[];
}

/** One part of each entry, under the entry's key. */
export function pluck<Fields extends Record<keyof Fields, Record<Part, unknown>>, Part extends string>(
  record: Fields,
  part: Part,
): { [Key in keyof Fields]: Fields[Key][Part] } {
  const entries = keysOf(record).map((key) => [key, record[key][part]]);
  return Object.fromEntries(entries) as { [Key in keyof Fields]: Fields[Key][Part] };
}

export function pick<Fields extends object, Key extends keyof Fields>(
  record: Fields,
  keys: readonly Key[],
): Pick<Fields, Key> {
  return Object.fromEntries(keys.map((key) => [key, record[key]])) as Pick<Fields, Key>;
}
