import { SECONDS_PER_DAY, SECONDS_PER_ROUND, SECONDS_PER_TURN } from "../../engine/durations.ts";
import { MOST_SECONDS } from "./declarations.ts";

const UNITS = new Map([
  ["rounds", SECONDS_PER_ROUND],
  ["turns", SECONDS_PER_TURN],
  ["hours", 6 * SECONDS_PER_TURN],
  ["days", SECONDS_PER_DAY],
]);

export type SpanReading =
  | { readonly seconds: number }
  | { readonly fault: "noSpan" | "notWholeRounds" | "spanTooLong" }
  | { readonly fault: "unknownUnit" | "badAmount"; readonly unit: string };

/** Reads `{ hours: 1, turns: 2 }` from a macro, which may give anything at all. */
export function readSpan(span: unknown): SpanReading {
  let seconds = 0;
  for (const [unit, amount] of typeof span === "object" && span ? Object.entries<unknown>({ ...span }) : []) {
    const each = UNITS.get(unit);
    if (!each) return { fault: "unknownUnit", unit };
    if (amount === undefined) continue;
    if (typeof amount !== "number" || !(amount >= 0)) return { fault: "badAmount", unit };
    seconds += amount * each;
  }
  if (!seconds) return { fault: "noSpan" };
  if (seconds > MOST_SECONDS) return { fault: "spanTooLong" };
  const rounds = Math.round(seconds / SECONDS_PER_ROUND);
  const isWhole = rounds > 0 && Math.abs(seconds - rounds * SECONDS_PER_ROUND) < 0.001;
  return isWhole ? { seconds: rounds * SECONDS_PER_ROUND } : { fault: "notWholeRounds" };
}
