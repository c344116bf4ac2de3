/** Release 1 ignored any unknown field in the engine's own records, so one is refused only if it may be meant to count. */
import { type Fields, isOptional, type Shape } from "./shape.ts";
import { fieldNamesIn, nearestName } from "./suggest.ts";

const REMARK = /^(?:(?:note|comment|remark)s?|description|source|author|why|[^a-z].*)$/i;
/** Fields of some records, and mere captions in the rest. */
const CAPTIONS = ["name", "label", "id", "type", "kind"];

export function isRemarkName(name: string): boolean {
  return REMARK.test(name);
}

/** It is harmless if it can neither stand for a field that was left out, nor be one that belongs elsewhere. */
export function isHarmless(name: string, given: Fields, { type, entries = {} }: Shape, root: Shape): boolean {
  if (type !== "object") return false;
  const absent = Object.entries(entries).filter(([key]) => given[key] === undefined);
  const absentNames = absent.map(([key]) => key);
  if (nearestName(name, absentNames) !== undefined) return false;
  if (isRemarkName(name) || CAPTIONS.includes(name)) return true;
  return absent.every(([, entry]) => isOptional(entry)) && !fieldNamesIn(root).has(name);
}
