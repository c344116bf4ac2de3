/**
 * A creature's lists are replaced, never edited, and most hold one entry or none. These make the next list without a
 * closure or spare room. `map` would make a second kind of array once optimised, and V8 would compile the engine again.
 */
import { altered } from "./records.ts";

const NONE: readonly never[] = [];

export function including<Entry>(list: readonly Entry[], entry: Entry): readonly Entry[] {
  return list.length ? [...list, entry] : [entry];
}

export function without<Entry>(list: readonly Entry[], entry: Entry): readonly Entry[] {
  if (list.length === 1 && list[0] === entry) return NONE;
  const rest: Entry[] = [];
  for (const other of list) if (other !== entry) rest.push(other);
  return rest;
}

/** With some fields of one entry changed. */
export function amended<Entry extends { readonly id: string }>(
  list: readonly Entry[],
  id: string,
  change: NoInfer<Partial<Entry>>,
): readonly Entry[] {
  const next: Entry[] = [];
  for (const entry of list) next.push(entry.id === id ? altered(entry, change) : entry);
  return next;
}
