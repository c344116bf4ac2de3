import type { Card } from "./card.ts";

/** A hoard is posted for the GMs alone, and any of them can then show it to everyone. */
export function isUnrevealed({ intent, state, readers = "all" }: Card): boolean {
  return intent.do === "hoard" && state === "applied" && readers !== "all";
}
