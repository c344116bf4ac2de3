/**
 * Most of an action's lists hold an entry or two, and making them is much of its cost. These avoid `map`, which makes a
 * second kind of array once it is optimised, so that V8 would compile the engine again.
 */
import { altered } from "./records.ts";

const NONE: readonly never[] = [];

/** A list to push a few entries onto. `[]` has no room, and makes room for 17 at its first. */
export function shortList<Entry>(): Entry[] {
  return new Array<Entry>();
}

export function including<Entry>(list: readonly Entry[], entry: Entry): readonly Entry[] {
  return list.length ? [...list, entry] : [entry];
}

export function without<Entry>(list: readonly Entry[], entry: Entry): readonly Entry[] {
  if (list.length === 1 && list[0] === entry) return NONE;
  const rest = shortList<Entry>();
  for (const other of list) if (other !== entry) rest.push(other);
  return rest;
}

export function idsOf(list: readonly { readonly id: string }[]): string[] {
  const ids: string[] = [];
  for (const { id } of list) ids.push(id);
  return ids;
}

/** With some fields of one entry changed. */
export function amended<Entry extends { readonly id: string }>(
  list: readonly Entry[],
  id: string,
  change: NoInfer<Partial<Entry>>,
): readonly Entry[] {
  const next = shortList<Entry>();
  for (const entry of list) next.push(entry.id === id ? altered(entry, change) : entry);
  return next;
}
