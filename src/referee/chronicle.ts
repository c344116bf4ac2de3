/** Keeps characters' stories in step with the cards. */
import type { Change } from "../engine/changes.ts";
import type { Id } from "../engine/values.ts";
import type { Card } from "./card.ts";
import type { Host } from "./host.ts";
import { DOWN, entriesOf } from "./story-entries.ts";
import type { Entry } from "./story.ts";

/** A correction may have turned the card from anyone whom it has ever named, so each of them is written. */
export function chronicle(host: Host, id: string, card: Card): Promise<void> {
  const bodyOf = (creature: Id): string | undefined => host.bodyOf(creature) ?? card.cast[creature]?.actor;
  const cast = Object.keys(card.cast);
  const pages = new Map<string, Entry[]>(cast.flatMap((creature) => bodyOf(creature) ?? []).map((body) => [body, []]));
  for (const [creature, entry] of entriesOf(card)) pages.get(bodyOf(creature) ?? "")?.push(entry);
  return host.chronicle(id, pages, cast);
}

/** A fall that one card told and another has taken back, or put back. */
export interface Lifting {
  readonly card: string;
  readonly condition: Id;
  readonly isLifted: boolean;
}

/** One who is healed or raised was still felled. One who is on its feet because the harm was taken back never was. */
export function liftingsIn(host: Host, { journal, events }: Card, made: readonly Change[]): Lifting[] {
  return made.flatMap((change) => {
    if (change.of !== "condition" || (change.before && change.after)) return [];
    const { on, id, before, after } = change;
    const name = (before ?? after)?.name;
    if (!name || !DOWN.includes(name)) return [];
    // A condition's id begins with that of the card that began it.
    const [card = ""] = id.split(/[.-]/);
    if (after) return { card, condition: id, isLifted: false };
    const is = (type: "raised" | "healed"): boolean => events.some((event) => event.on === on && event.type === type);
    const isTakenBack = name === "dead" ? !is("raised") : journal?.changes !== undefined && !is("healed");
    const isUp = host.creature(on)?.conditions.every((condition) => !DOWN.includes(condition.name)) === true;
    return isTakenBack && isUp ? { card, condition: id, isLifted: true } : [];
  });
}

/** Null if the card knows it already. */
export function liftedAfter({ lifted = [] }: Card, { condition, isLifted }: Lifting): readonly Id[] | null {
  if (lifted.includes(condition) === isLifted) return null;
  return isLifted ? [...lifted, condition] : lifted.filter((id) => id !== condition);
}
