import { askedOf } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { cardOf, hasCard } from "../../foundry/cards/card.ts";
import { requestOf } from "../../foundry/cards/request.ts";
import { audienceOf, mayRead } from "../../foundry/core/compat.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { readerOf } from "../../foundry/world/secrets.ts";
import { mayMeet, mayTake } from "../../referee/rights.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { CardStatus } from "./attention.ts";

type Message = ChatMessage.Implementation;
type Offered = Extract<GameEvent, { type: "offered" }>;
type May = (user: User.Implementation) => boolean;

export const VOID: CardStatus = { phase: "void", isMine: false };

function isReader(user: User.Implementation, message: Message): boolean {
  const { whisper, blind } = audienceOf(message);
  return !blind && (!whisper.length || whisper.includes(user.id ?? "") || message.author === user);
}

/** Of the players online who can press it, it falls to the one who plays that creature, or else to all. With none, to the GM. */
function fallsToMe(message: Message, creature: Id, may: May): boolean {
  const able = game.users.filter((user) => user.active && !user.isGM && may(user) && isReader(user, message));
  if (game.user.isGM) return !able.length && may(game.user);
  const actor = findParticipant(creature)?.actor;
  const playing = able.filter(({ character }) => character && character === actor);
  return (playing.length ? playing : able).includes(game.user);
}

/** Nobody need be urged to pay for another save when this one has made them stable. */
function isWorthUrging({ on, intent }: Offered, events: readonly GameEvent[]): boolean {
  const isStable = (event: GameEvent): boolean =>
    event.type === "conditionBegan" && event.on === on && event.condition.name === "stable";
  return intent.do !== "spendCon" || !events.some(isStable);
}

function standingOfRequest(message: Message): CardStatus {
  const request = hasCard(message) ? null : requestOf(message);
  return request?.kind === "act" && !request.attended ? { phase: "open", isMine: game.user.isGM } : VOID;
}

export function cardStatusOf(message: Message): CardStatus {
  if (!mayRead(message)) return VOID;
  const card = cardOf(message);
  if (!card) return standingOfRequest(message);
  const { state, need, events } = card;
  if (state === "asking" && need)
    return { phase: "open", isMine: fallsToMe(message, askedOf(need), (user) => mayMeet(readerOf(user), need)) };
  if (state === "proposed") return { phase: "proposed", isMine: game.user.isGM };
  if (state === "queued" || state === "applying") return { phase: "working", isMine: false };
  if (state !== "applied" && state !== "blocked") return VOID;
  const isMyOffer = (event: GameEvent, index: number): boolean =>
    event.type === "offered" &&
    isWorthUrging(event, events) &&
    fallsToMe(message, event.on, (user) => mayTake(readerOf(user), card, index));
  return { phase: "done", isMine: events.some(isMyOffer) };
}
