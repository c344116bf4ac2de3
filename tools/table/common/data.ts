/** Plain JSON-like data, and the few ways in which the table reshapes it. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asList = (value: unknown): Data[] => asArray(value).filter(isData);
export const asText = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : "";

/** Copies arrays and plain objects; instances of classes are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? "";
  let target = object;
  for (const key of keys) {
    const held: unknown = Object.hasOwn(target, key) ? Reflect.get(target, key) : undefined;
    const next = typeof held === "object" && held !== null ? held : {};
    Reflect.set(target, key, next);
    target = next;
  }
  const changed = getProperty(target, last) !== value;
  Reflect.set(target, last, value);
  return changed;
}

export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(data)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(data: Data): Data {
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) =>
      isData(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]): [string, unknown] => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isData(value) ? Object.keys(value).length === 0 : value === undefined || value === null;
}

/** Applies an update in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data, mergeArrays = false): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key.endsWith("__proto__")) continue;
    const held = Object.hasOwn(target, key) ? target[key] : undefined;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isData(value)) target[key] = applyChanges(asData(held), value, mergeArrays);
    else if (mergeArrays && Array.isArray(value)) target[key] = Object.assign(asArray(held), deepClone(value));
    else target[key] = deepClone(value);
  }
  return target;
}

/** The smallest update that turns one object into the other. */
export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) changes[key] = value;
  }
  return changes;
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ID_LETTERS[byte % 62]).join("");
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
