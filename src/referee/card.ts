import type { Block } from "../engine/block.ts";
import type { Change } from "../engine/changes.ts";
import type { Clock } from "../engine/clock.ts";
import type { Need, Thrown } from "../engine/dice.ts";
import type { Answered } from "../engine/recorded-dice.ts";
import type { Id } from "../engine/values.ts";
import type { GameEvent, Result } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";
import type { Recording } from "../scenario/record.ts";
import type { Identity } from "./knowledge.ts";
import type { Waypoint } from "./request.ts";
import type { Readers } from "./shown.ts";

export const CARD_FORMAT = 1;

export type CardState =
  /** To be resolved, or resolved again. */
  | "queued"
  | "asking"
  | "proposed"
  | "applying"
  | "applied"
  | "undone"
  | "blocked"
  | "cancelled"
  /** Its author had no right to ask it. */
  | "refused";

/** The names that a card needs, kept since it outlives the documents. */
export interface Names {
  /** `actor` is the UUID of a linked token's actor. */
  readonly cast: Readonly<Record<Id, Identity & { readonly treasure?: string; readonly actor?: string }>>;
  readonly items: Readonly<Record<Id, { readonly name: string; readonly img: string; readonly note?: string }>>;
}

/** An action as the referee stores it on a message. Every client draws the card from this. */
export interface Card extends Names {
  readonly format: number;
  /** Goes up with each write. */
  readonly revision: number;
  readonly state: CardState;
  readonly intent: Intent;
  readonly readers?: Readers | undefined;
  readonly throws: readonly Thrown[];
  readonly answers: readonly Answered[];
  readonly waypoints?: readonly Waypoint[] | undefined;
  /** A turn's event belongs to the round in which it fell, however late it is answered. */
  readonly clock?: Clock | undefined;
  readonly events: readonly GameEvent[];
  readonly result?: Result | undefined;
  readonly block?: Block | undefined;
  readonly need?: Need | undefined;
  /** What Undo reverses. */
  readonly changes: readonly Change[];
  /** While `applying`: the writes under way, and the state that follows them. */
  readonly journal?: { readonly changes?: readonly Change[]; readonly then: CardState } | undefined;
  /** What Undo had to leave alone. */
  readonly kept: readonly Change[];
  /** The kinds of offer that have been taken up, each with whose it was. */
  readonly taken: readonly string[];
  /** How many actions its creature had already taken this turn. */
  readonly earlierActions?: number | undefined;
  readonly recording?: Recording | undefined;
}

export function newCard(start: Pick<Card, "intent"> & Partial<Card>): Card {
  return {
    format: CARD_FORMAT,
    revision: 0,
    state: "queued",
    throws: [],
    answers: [],
    events: [],
    changes: [],
    kept: [],
    taken: [],
    cast: {},
    items: {},
    ...start,
  };
}

export function offerKey({ on, intent }: Extract<GameEvent, { type: "offered" }>): string {
  return `${intent.do} ${on}`;
}
