import type { Id } from "./values.ts";

/** An id is a string of its own wherever it stands in an intent, an event or a change, as a value or as a key. */

function gather(value: unknown, found: Set<string>): void {
  if (typeof value === "string") found.add(value);
  else if (typeof value === "object" && value !== null) for (const part of Object.values(value)) gather(part, found);
}

/** Every string among the values of plain data, at any depth. */
export function stringsIn(value: unknown): Set<string> {
  const found = new Set<string>();
  gather(value, found);
  return found;
}

function renamed(value: unknown, ids: ReadonlyMap<Id, Id>): unknown {
  if (typeof value === "string") return ids.get(value) ?? value;
  if (Array.isArray(value)) return value.map((part) => renamed(part, ids));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [ids.get(key) ?? key, renamed(part, ids)]));
}

/** A copy of plain data in which some ids stand for others. */
export function withIds<Data>(data: Data, ids: ReadonlyMap<Id, Id>): Data {
  return renamed(data, ids) as Data;
}
