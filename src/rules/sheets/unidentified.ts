import type { ItemSheet } from "./items.ts";

/** Blank unless it is unidentified. */
export function trueNameOf({ system }: ItemSheet): string {
  return "trueName" in system ? system.trueName : "";
}

export function isUnidentified(item: ItemSheet): boolean {
  return trueNameOf(item) !== "";
}
