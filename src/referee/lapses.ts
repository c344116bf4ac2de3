/** Every question and offer has a moment at which it lapses. */
import { dequal } from "dequal";
import { concernedBy, standingOffer } from "../rules/game/offers.ts";
import type { Intent } from "../rules/model/intent.ts";
import { adjudicate } from "./adjudicate.ts";
import { briefly, type Offer, offerKey, untakenOffers } from "./card.ts";
import type { Desk } from "./desk.ts";
import { OpenCard } from "./open-card.ts";
import { combatOf } from "./order.ts";
import { rulingOn } from "./play-out.ts";
import { surroundingsOf } from "./surroundings.ts";

/** What taking the offer would ask now; null once its moment has passed. */
export function offerNow({ host, card }: OpenCard, { intent }: Offer): Intent | null {
  const { situation } = host.look(concernedBy(intent));
  const clock = situation.clock && { ...situation.clock, begun: briefly(situation.clock).begun };
  return standingOffer(host.rules(), { ...situation, clock }, intent, card.madeAt ?? card.recording?.clock ?? null);
}

/** An offer that lapsed by a mistake stands again when that is undone. */
export async function reviewOffers(open: OpenCard): Promise<void> {
  open.followActors();
  const { card } = open;
  const now = new Map(untakenOffers(card).map((offer) => [offer, offerNow(open, offer)]));
  const lapsed = [...now].flatMap(([offer, intent]) => (intent ? [] : offerKey(offer)));
  const events = card.events.map((event) =>
    event.type === "offered" ? { ...event, intent: now.get(event) ?? event.intent } : event,
  );
  if (!dequal(lapsed, card.lapsed ?? []) || !dequal(events, card.events)) await open.annotate({ lapsed, events });
}

/** An action's question lapses when its combat ends or one begins, or when the rules would now refuse it. */
async function reviewQuestion(open: OpenCard): Promise<void> {
  open.followActors();
  const { card, host } = open;
  if (card.reading) return;
  const { situation } = surroundingsOf(open);
  const ruling = rulingOn(open, situation);
  const isOutOfTime = card.madeAt !== undefined && !card.clock && situation.clock?.combat !== combatOf(card);
  if (ruling.status === "blocked" || isOutOfTime) await open.store({ state: "lapsed", need: undefined });
  else if (ruling.status === "resolved" || !dequal(ruling.need, card.need))
    await adjudicate(open, host.cup(), card.clock ? "approved" : "none");
}

export async function reviewCards(desk: Desk, state: "asking" | "queued" | "applied"): Promise<void> {
  for (const { id } of desk.inHand().filter(({ card }) => card.state === state)) {
    const open = OpenCard.at(desk, id);
    if (open?.card.state !== state) continue;
    if (state === "asking") await reviewQuestion(open);
    else if (state === "applied") await reviewOffers(open);
    else await adjudicate(open, desk.host.cup());
  }
}
