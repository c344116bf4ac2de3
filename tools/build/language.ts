import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "./paths.ts";

export interface Strings {
  [key: string]: string | Strings;
}

interface Part {
  [key: string]: string | null | Part;
}

const FOLDER = join(PROJECT_ROOT, "lang");
const read = (name: string): Part => JSON.parse(readFileSync(join(FOLDER, name), "utf8")) as Part;

function merge(strings: Strings, part: Part): Strings {
  const merged = new Map(Object.entries(strings));
  for (const [key, value] of Object.entries(part)) {
    const before = merged.get(key);
    if (value === null) merged.delete(key);
    else merged.set(key, typeof value === "string" ? value : merge(typeof before === "object" ? before : {}, value));
  }
  return Object.fromEntries(merged);
}

/** `en.json`, with each `en.<area>.json` laid over it. A null removes a key. */
export function readLanguage(): Strings {
  const parts = readdirSync(FOLDER).filter((name) => /^en\..+\.json$/.test(name));
  return ["en.json", ...parts].map(read).reduce(merge, {});
}
