import { setting } from "../core/settings.ts";
import { MIGRATIONS } from "./steps.ts";

const FORMAT = Math.max(...MIGRATIONS.map(({ format }) => format));

/** A world saved by a later release is left untouched. */
export function isNewerWorld(): boolean {
  return setting("formatVersion") > FORMAT;
}
