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
