import type { Block } from "../engine/block.ts";
import type { Change } from "../engine/changes.ts";
import type { Clock } from "../engine/clock.ts";
import type { Need, Thrown } from "../engine/dice.ts";
import type { Answered } from "../engine/recorded-dice.ts";
import type { Id } from "../engine/values.ts";
import type { Almanac } from "../rules/model/almanac.ts";
import type { GameEvent, Result } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";
import type { Recording } from "../scenario/record.ts";
import type { Reading } from "./corrections/reading.ts";
import type { Identity } from "./knowledge.ts";
import type { Waypoint } from "./request.ts";
import type { Readers } from "./shown.ts";

export const CARD_FORMAT = 2;

export const CARD_STATES = [
  /** Waiting for the referee, or for the questions of the round before. */
  "queued",
  "asking",
  "proposed",
  "applying",
  "applied",
  "undone",
  "blocked",
  "cancelled",
  /** Its question's moment passed with no answer. */
  "lapsed",
  /** Its author had no right to ask it. */
  "refused",
] as const;
export type CardState = (typeof CARD_STATES)[number];

/** The names that a card needs, kept since it outlives the documents. */
export interface Names {
  /** `actor` is the UUID of a linked token's actor. */
  readonly cast: Readonly<Record<Id, Identity & { readonly treasure?: string; readonly actor?: string }>>;
  readonly items: Readonly<Record<Id, { readonly name: string; readonly img: string; readonly note?: string }>>;
}

/** What a card says was done. A correction replaces all of it, or none. */
export interface Account {
  readonly intent: Intent;
  readonly answers: readonly Answered[];
  readonly events: readonly GameEvent[];
  readonly result?: Result | undefined;
  /** What was really written, and so what Undo reverses. */
  readonly changes: readonly Change[];
  /** What Undo or a correction had to leave alone. */
  readonly kept: readonly Change[];
}

/** Something that the world would not take as it was written. */
export interface Miss {
  readonly on: Id;
  readonly why: "gone" | "refused" | "altered";
  /** The one change that was refused, if the creature's others were made. */
  readonly change?: Change;
}

export interface TimeChange {
  readonly before: Almanac;
  readonly after: Almanac;
  /** Where the world's clock is to be set, unless it is right as it stands. */
  readonly world?: number | undefined;
  /** The conditions whose deadlines were yet to come as it ended. Any other was begun later. */
  readonly running?: readonly Id[] | undefined;
}

/** An action as the referee stores it on a message. Every client draws the card from this. */
export interface Card extends Names, Account {
  readonly format: number;
  /** Goes up with each step, so that a reply to an earlier one is stale. */
  readonly revision: number;
  readonly state: CardState;
  readonly readers?: Readers | undefined;
  /** By caster, the readers of a spell that was begun in private and resolves on this card. */
  readonly privateTo?: Readonly<Record<Id, Readers>> | undefined;
  /** The player who asked for it. */
  readonly player?: string | undefined;
  readonly throws: readonly Thrown[];
  readonly waypoints?: readonly Waypoint[] | undefined;
  /** A turn's event belongs to the round in which it fell, however late it is answered. */
  readonly clock?: Clock | undefined;
  /** When it was played, or first asked its question; null out of combat. Its questions and offers lapse by this. */
  readonly madeAt?: Clock | null | undefined;
  readonly block?: Block | undefined;
  readonly need?: Need | undefined;
  /** While `applying`: the writes under way if they are not `changes`, and the state that follows them. */
  readonly journal?:
    | { readonly changes?: readonly Change[]; readonly time?: TimeChange | undefined; readonly then: CardState }
    | undefined;
  /** What it did to the world's time. */
  readonly time?: TimeChange | undefined;
  /** While an applied card is being corrected or undone: what stands until that is written. */
  readonly was?: Account | undefined;
  /** The last correction asked for, if the rules refused it. */
  readonly declined?: { readonly intent: Intent; readonly block: Block } | undefined;
  readonly missed?: readonly Miss[] | undefined;
  /** What else its Undo put right. */
  readonly aftermath?: readonly GameEvent[] | undefined;
  /** The kinds of offer that have been taken up, each with whose it was, and those whose moment has passed. */
  readonly taken: readonly string[];
  readonly lapsed?: readonly string[] | undefined;
  /** The falls and deaths that it began, and that another card has since taken back. */
  readonly lifted?: readonly Id[] | undefined;
  /** How many actions its creature had already taken this turn. */
  readonly earlierActions?: number | undefined;
  readonly reading?: Reading | undefined;
  /** What a card of format 1 has in place of `reading`. */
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

/** Time cannot be cancelled, so on its cards the GM's Cancel only skips the one question, or throws the one die. */
export function isSkipped({ clock, intent, reading }: Card): boolean {
  return !reading && (clock !== undefined || intent.do === "round" || intent.do === "passTime");
}

export type Offer = Extract<GameEvent, { type: "offered" }>;

export function offerKey({ on, intent }: Offer): string {
  return `${intent.do} ${on}`;
}

/** Those that nobody has taken up, lapsed or not. */
export function untakenOffers({ state, events, taken }: Card): Offer[] {
  if (state !== "applied") return [];
  return events.filter((event) => event.type === "offered").filter((offer) => !taken.includes(offerKey(offer)));
}
