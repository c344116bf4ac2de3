import { setting } from "../core/settings.ts";

/** That of the last step, which only the referee loads. */
export const FORMAT = 2;

/** The format since which a card's message has a GM as its author. */
export const GM_AUTHORS_SINCE = 2;

/** A world saved by a later release is left untouched. */
export function isNewerWorld(): boolean {
  return setting("formatVersion") > FORMAT;
}
