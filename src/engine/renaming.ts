import type { Id } from "./values.ts";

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
