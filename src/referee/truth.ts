/** Brings a card into line with what its writes really did. */
import { type Change, factOf, hitPointsMoved } from "../engine/changes.ts";
import type { Id } from "../engine/values.ts";
import type { GameEvent } from "../rules/model/events.ts";
import type { Card, Miss } from "./card.ts";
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
  if ("item" in change) return "item" in event && event.item === change.item;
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

/** For a creature that took none of its writes, or not as they were asked, the earlier account stands with what was made. */
function partlyMade({ was, changes, events }: Card, { made, missed }: Written): Pick<Card, "changes" | "events"> {
  const isStopped = ({ on }: { on: Id }): boolean => missed.some((miss) => miss.on === on && !miss.change);
  const isUnmade = (change: Change): boolean =>
    missed.some((miss) => miss.change && factOf(miss.change) === factOf(change));
  const altered = missed.filter(({ why }) => why === "altered").map(({ on }) => on);
  const standing = [...(was?.changes ?? []), ...made].filter(isStopped);
  const hasBeenSpared = events.some((event) => event.type === "died" && isStopped(event));
  const isOfADeath = (event: GameEvent): boolean =>
    event.type === "moraleDue" || (event.type === "offered" && event.gmOnly);
  const isUntrue = (event: GameEvent): boolean =>
    isStopped(event) || missed.some((miss) => tellsOf(event, miss)) || (hasBeenSpared && isOfADeath(event));
  return {
    changes: [
      ...changes.filter((change) => !isStopped(change) && !isUnmade(change)),
      ...(was?.changes.filter(isUnmade) ?? []),
      ...standing,
    ],
    events: [
      ...events.filter((event) => isRoll(event) || !isUntrue(event)),
      ...(was?.events.filter((event) => !isRoll(event) && isStopped(event) && !altered.includes(event.on)) ?? []),
      ...altered.flatMap((on) => hitPointEvents(standing, made, on)),
    ],
  };
}

/** What an `applying` card becomes, once its writes have been tried. */
export function asItHappened(card: Card, written: Written): Partial<Card> {
  const { was, journal, kept, events } = card;
  const { made, missed, isVoid } = written;
  const done = { state: journal?.then ?? "applied", journal: undefined, was: undefined };
  if (!missed.length) return done;
  const told = { ...done, missed: [...(card.missed ?? []), ...missed] };
  const refused = missed.filter(({ why }) => why !== "gone");
  if (was && (isVoid || (!made.length && refused.length)))
    return { ...told, ...was, state: "applied", aftermath: undefined };
  if (isVoid) return { ...told, state: "cancelled" };
  if (done.state !== "undone") return { ...told, ...partlyMade(card, written) };
  // An Undo that could not reach someone's hit points leaves the card applied, for them alone.
  if (refused.some(({ change }) => !change))
    return {
      ...told,
      ...partlyMade({ ...card, changes: [], events: events.filter(isRoll) }, written),
      state: "applied",
    };
  return { ...told, kept: [...kept, ...refused.flatMap(({ change }) => change ?? [])] };
}
