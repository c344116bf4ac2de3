/** Brings a card into line with what its writes really did. */
import type { Change } from "../engine/changes.ts";
import type { Id } from "../engine/values.ts";
import type { GameEvent } from "../rules/model/events.ts";
import type { Card, Miss } from "./card.ts";
import { factOf, hitPointsMoved } from "../engine/changes.ts";
import type { Written } from "./writing.ts";

/** A die fell as it fell, whatever came of it. */
function isRoll({ type }: GameEvent): boolean {
  return /rolled$/i.test(type);
}

function hitPointEvents(net: readonly Change[], made: readonly Change[], on: Id): GameEvent[] {
  const shift = hitPointsMoved(net, on);
  const written = made.find((change) => change.on === on && change.of === "creature" && change.field === "hp");
  if (!shift || !written) return [];
  const hp = Number(written.after);
  return shift > 0
    ? [{ type: "healed", on, amount: shift, hp }]
    : [{ type: "damaged", on, amount: -shift, dealt: -shift, resisted: [], hp }];
}

const TOLD_BY_FIELD: Partial<Record<string, readonly GameEvent["type"][]>> = {
  at: ["pushed", "dragged", "followed"],
  engaging: ["engaged", "released"],
};

function tellsOf(event: GameEvent, { change }: Miss): boolean {
  if (!change || isRoll(event)) return false;
  if (change.of === "item" || change.of === "owner") return "item" in event && event.item === change.item;
  if (event.on !== change.on) return false;
  if (change.of === "creature") return TOLD_BY_FIELD[change.field]?.includes(event.type) ?? false;
  return "condition" in event
    ? event.condition.id === change.id
    : event.type === "died" && change.after?.name === "dead";
}

/** A card that is played again can do nothing new to those who have been deleted since. */
export function withoutTheGone({ events, kept, was }: Card, isGone: (id: Id) => boolean): Partial<Card> {
  const befallsTheGone = (event: GameEvent): boolean => !isRoll(event) && isGone(event.on);
  const gone = [...new Set(events.filter(befallsTheGone).map(({ on }) => on))];
  if (!gone.length) return {};
  return {
    events: [...events.filter((event) => !befallsTheGone(event)), ...(was?.events.filter(befallsTheGone) ?? [])],
    kept: kept.filter(({ on }) => !gone.includes(on)),
    missed: gone.map((on) => ({ on, why: "gone" })),
  };
}

/** What an `applying` card becomes, once its writes have been tried. */
export function asItHappened(card: Card, { made, missed }: Written): Partial<Card> {
  const { was, journal, kept } = card;
  const allMissed = missed.length ? [...(card.missed ?? []), ...missed] : card.missed;
  const done = { state: journal?.then ?? "applied", journal: undefined, was: undefined, missed: allMissed };
  if (!missed.length) return done;
  const unmade = missed.filter(({ why }) => why !== "gone");
  if (was && !made.length && unmade.length) return { ...done, ...was, state: "applied", aftermath: undefined };

  const stopped = new Set(missed.filter(({ change }) => !change).map(({ on }) => on));
  const isUndo = done.state === "undone";
  const singly = missed.flatMap(({ change }) => change ?? []);
  if (isUndo && !unmade.some(({ change }) => !change)) return { ...done, kept: [...kept, ...singly] };

  const isStopped = ({ on }: { on: Id }): boolean => stopped.has(on);
  const altered = missed.filter(({ why }) => why === "altered").map(({ on }) => on);
  const standing = [...(was?.changes ?? []), ...made].filter(isStopped);
  const isUnmade = (change: Change): boolean => singly.some((other) => factOf(other) === factOf(change));
  const hasBeenSpared = card.events.some((event) => event.type === "died" && isStopped(event));
  const isTrue = (event: GameEvent): boolean =>
    !isUndo &&
    !isStopped(event) &&
    !missed.some((miss) => tellsOf(event, miss)) &&
    !(hasBeenSpared && (event.type === "moraleDue" || (event.type === "offered" && event.gmOnly)));
  return {
    ...done,
    state: "applied",
    changes: [
      ...(isUndo ? [] : card.changes).filter((change) => !isStopped(change) && !isUnmade(change)),
      ...(was?.changes.filter(isUnmade) ?? []),
      ...standing,
    ],
    events: [
      ...card.events.filter((event) => isRoll(event) || isTrue(event)),
      ...(was?.events.filter((event) => !isRoll(event) && isStopped(event) && !altered.includes(event.on)) ?? []),
      ...altered.flatMap((on) => hitPointEvents(standing, made, on)),
    ],
  };
}
