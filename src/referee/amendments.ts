import type { GameEvent } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";

/** Whether the action dealt an amount of its own. What a free attack does to an attacker is not its to change. */
export function dealsAmount(intent: Intent, events: readonly GameEvent[]): boolean {
  const attacker = intent.do === "attack" || intent.do === "maneuver" ? intent.by : null;
  return events.some(
    ({ type, on }) => type === "sundered" || (on !== attacker && (type === "damaged" || type === "healed")),
  );
}
