import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFields } from "../../src/written/shape.ts";
import { PROJECT_ROOT } from "../shared/paths.ts";

const LANGUAGE_FILE = "lang/en.json";
const strings: unknown = JSON.parse(readFileSync(join(PROJECT_ROOT, LANGUAGE_FILE), "utf8"));

/** The system's own English for a key such as `Condition.prone`, so that packs and cards use the same words. */
export function word(key: string): string {
  const found = `WPG.${key}`.split(".").reduce((within, part) => (isFields(within) ? within[part] : null), strings);
  if (typeof found !== "string") throw new Error(`${LANGUAGE_FILE} has no WPG.${key}`);
  return found;
}
