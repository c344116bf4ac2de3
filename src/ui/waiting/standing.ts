import { audienceOf, mayRead } from "../../foundry/compat.ts";
import { cardOf, hasCard } from "../../foundry/requests/card.ts";
import { requestOf } from "../../foundry/requests/request.ts";
import { mayMeet, mayTake } from "../../foundry/requests/rights.ts";
import type { Standing } from "./attention.ts";

type Message = ChatMessage.Implementation;
type May = (user: User.Implementation) => boolean;

export const VOID: Standing = { stage: "void", isMine: false };

function isReader(user: User.Implementation, message: Message): boolean {
  const { whisper, blind } = audienceOf(message);
  return !blind && (!whisper.length || whisper.includes(user.id ?? "") || message.author === user);
}

/** A GM may press for anyone, but it falls to them only when no player is there who can. */
function fallsToMe(message: Message, may: May): boolean {
  const isPlayerWhoCan: May = (user) => user.active && !user.isGM && may(user) && isReader(user, message);
  return may(game.user) && !(game.user.isGM && game.users.some(isPlayerWhoCan));
}

function standingOfRequest(message: Message): Standing {
  const request = hasCard(message) ? null : requestOf(message);
  return request?.kind === "act" && !request.attended ? { stage: "open", isMine: game.user.isGM } : VOID;
}

export function standingOf(message: Message): Standing {
  if (!mayRead(message)) return VOID;
  const card = cardOf(message);
  if (!card) return standingOfRequest(message);
  const { state, need, events } = card;
  if (state === "asking" && need) return { stage: "open", isMine: fallsToMe(message, (user) => mayMeet(user, need)) };
  if (state === "proposed") return { stage: "open", isMine: game.user.isGM };
  if (state === "queued" || state === "applying") return { stage: "working", isMine: false };
  if (state !== "applied" && state !== "blocked") return VOID;
  const isMyOffer = ({ type }: { type: string }, index: number): boolean =>
    type === "offered" && fallsToMe(message, (user) => mayTake(user, card, index));
  return { stage: "done", isMine: events.some(isMyOffer) };
}
