import { cardOf, hasCard, isGmWritten } from "../../foundry/cards/card.ts";
import { namesIn } from "../../foundry/cards/names.ts";
import { requestOf } from "../../foundry/cards/request.ts";
import { t } from "../../foundry/core/i18n.ts";
import { facesOf } from "../../foundry/dice/rolls.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { type Card, newCard } from "../../referee/card.ts";
import type { ActRequest } from "../../referee/request.ts";
import { namedBy } from "../../rules/model/intent.ts";
import type { CardView } from "../contexts/card.ts";
import { viewOf } from "./card-view.ts";
import { diceOf, line } from "./parts.ts";
import { Viewer } from "./viewer.ts";

function bare(state: "untrusted" | "unreadable" | "replying"): CardView {
  return { img: "", title: "", subtitle: "", state, parts: [], notices: [t(`State.${state}`)], choices: [], tools: [] };
}

/** Until the referee has spoken, nothing of the dice shows; but with no GM online they are there to be read. */
function pending({ intent, throws, attended }: ActRequest): CardView {
  const view = viewOf(newCard({ intent, ...namesIn(intent, readSnapshot(namedBy(intent))) }));
  if (attended) return view;
  const parts = throws.map(({ faces }) => line(t("Card.thrown"), "plain", { dice: diceOf(faces) }));
  return { ...view, state: "waiting", parts, notices: [t("State.waiting")] };
}

/** A damage roll typed in chat reaches the rules as a number, so its dice are read from the message. */
function withTypedDamage(view: CardView, card: Card, [roll]: readonly Roll[]): CardView {
  const { intent } = card;
  if (intent.do !== "damage" || !roll || !new Viewer(card).shown.isWhole) return view;
  const dice = diceOf(roll.dice.flatMap(facesOf));
  const typed = line(t("Card.damageRolled", { formula: roll.formula }), "plain", {
    dice,
    figure: String(intent.amount),
  });
  return { ...view, parts: [typed, ...view.parts] };
}

/** How one of our messages looks to this user. */
export function messageView(message: ChatMessage.Implementation): CardView {
  const card = cardOf(message);
  // The events are shown once their changes are made, so that the card and the bars move together.
  if (card?.state === "applying" && !card.journal?.changes)
    return viewOf({ ...card, state: "queued", revision: 0, events: [] });
  if (card) return withTypedDamage(viewOf(card), card, message.rolls);
  if (hasCard(message)) return bare(isGmWritten(message) ? "unreadable" : "untrusted");
  const request = requestOf(message);
  if (!request) return bare("unreadable");
  return request.kind === "act" ? pending(request) : bare("replying");
}
