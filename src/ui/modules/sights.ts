/** What of a card may be acted out on everyone's map. */
import type { Id } from "../../engine/values.ts";
import { castersOf } from "../../referee/private-spells.ts";
import { knowledgeIn, NEWCOMER, readsWhole, type Telling } from "../../referee/shown.ts";
import type { GameEvent } from "../../rules/model/events.ts";

/** One blow, spell, power or potion. */
export interface Sight {
  readonly by: Id;
  /** Null for a bare hand. */
  readonly item: Id | null;
  readonly targets: readonly Id[];
  readonly missed: readonly Id[];
}

/** The events of one, from that which begins it, with that one's place on the card. */
interface Passage {
  readonly index: number;
  readonly first: GameEvent;
  readonly rest: GameEvent[];
}

const ABILITIES: readonly GameEvent["type"][] = ["spellResolved", "abilityUsed"];
const REACHED: readonly GameEvent["type"][] = [
  "saveRolled",
  "damaged",
  "healed",
  "conditionBegan",
  "conditionEnded",
  "unaffected",
  "passedOver",
];

function isTouch(event: GameEvent, { first }: Passage): boolean {
  return event.type === "attackRolled" && !event.item && event.on === first.on && ABILITIES.includes(first.type);
}

function passagesOf(events: readonly GameEvent[]): Passage[] {
  const passages: Passage[] = [];
  for (const [index, event] of events.entries()) {
    const last = passages.at(-1);
    const begins = [...ABILITIES, "attackRolled", "drank"].includes(event.type) && !(last && isTouch(event, last));
    if (begins) passages.push({ index, first: event, rest: [] });
    else last?.rest.push(event);
  }
  return passages;
}

function missedIn(events: readonly GameEvent[]): Id[] {
  return events.flatMap((event) =>
    event.type === "attackRolled" && (event.verdict === "miss" || event.verdict === "fumble")
      ? (event.other ?? [])
      : [],
  );
}

function sightOf({ first, rest }: Passage): Sight | null {
  const { on } = first;
  if (first.type === "attackRolled")
    return first.other ? { by: on, item: first.item, targets: [first.other], missed: missedIn([first]) } : null;
  if (!("item" in first) || typeof first.item !== "string") return null;
  if (first.type === "drank") return { by: first.other ?? on, item: first.item, targets: [on], missed: [] };
  const missed = missedIn(rest);
  const reached = new Set([...missed, ...rest.flatMap((event) => (REACHED.includes(event.type) ? event.on : []))]);
  // Casting has its own effects on the caster, so they count only if nobody else was reached.
  if (reached.size > 1) reached.delete(on);
  return { by: on, item: first.item, targets: [...reached], missed };
}

/** An animation is seen by all, so it shows only what a player who owns nothing could read. */
export function sightsOf(card: Telling): Sight[] {
  const casters = castersOf(card.events);
  const isSeen = (id: Id): boolean => knowledgeIn(card, NEWCOMER, id).presence;
  return passagesOf(card.events).flatMap((passage) => {
    const sight = readsWhole(card, NEWCOMER, casters[passage.index] ?? null) && sightOf(passage);
    if (!sight || !isSeen(sight.by)) return [];
    const targets = sight.targets.filter(isSeen);
    const isAtTheUnseen = passage.first.type === "attackRolled" && !targets.length;
    return isAtTheUnseen ? [] : { ...sight, targets, missed: sight.missed.filter(isSeen) };
  });
}
